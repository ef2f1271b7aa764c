#pragma once

#include <algorithm>
#include <array>
#include <optional>

#include "assets/assets.h"

/// The names that the importer and the `d20` template agree on.
namespace foe::srd {

/// Each is a key of the file and an attribute of the ruleset.
inline constexpr std::array<std::string_view, 6> kScores{
    "strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"};

/// Each is an element of the ruleset.
inline constexpr std::array<std::string_view, 13> kDamageTypes{
    "acid",     "bludgeoning", "cold",    "fire",    "force",    "lightning", "necrotic",
    "piercing", "poison",      "psychic", "radiant", "slashing", "thunder"};

/// The damage types that have a second element, for magical weapons.
inline constexpr std::array<std::string_view, 3> kWeaponTypes{"bludgeoning", "piercing",
                                                              "slashing"};

/// Each is a status of the project.
inline constexpr std::array<std::string_view, 9> kConditions{
    "blinded", "frightened", "paralyzed", "petrified",  "poisoned",
    "prone",   "restrained", "stunned",   "unconscious"};

/// The resource that alternatives with one limit spend, and how much of it returns each turn.
inline constexpr const char* kSharedPool = "shared_uses";
inline constexpr const char* kSharedRegain = "shared_regain";

/// Whether a word is one of some names.
template <class Names>
bool isAmong(std::string_view word, const Names& names) {
    return std::ranges::find(names, word) != names.end();
}

/// The attribute that holds a saving throw bonus: `dexterity` and `dex` both give `dex_save`.
std::string saveAttribute(std::string_view score);

/// The element of a damage type.
std::string elementOf(std::string_view type, bool magical);

/// Why monsters cannot join the project, or nothing if they can.
std::optional<std::string> projectFault(const Assets& project);

}  // namespace foe::srd
