#pragma once

#include <compare>
#include <map>
#include <span>

#include "assets/ability.h"
#include "assets/arena.h"
#include "assets/combat_role.h"
#include "assets/encounter.h"
#include "assets/field.h"
#include "assets/item.h"
#include "assets/pin.h"
#include "assets/profile.h"
#include "assets/registry.h"
#include "assets/ruleset.h"
#include "assets/settings.h"
#include "assets/sheet_record.h"
#include "assets/state_tree.h"
#include "assets/status.h"
#include "assets/unit.h"

namespace foe {

/// Everything that a project holds, by id.
struct Assets {
    Settings settings;
    std::map<std::string, Ruleset> rulesets;
    std::map<std::string, Profile> profiles;
    std::map<std::string, Unit> units;
    std::map<std::string, Ability> abilities;
    std::map<std::string, Status> statuses;
    std::map<std::string, Item> items;
    std::map<std::string, CombatRole> roles;
    std::map<std::string, Registry> registries;
    std::map<std::string, Arena> arenas;
    std::map<std::string, Encounter> encounters;
    std::map<std::string, StateTree> stateTrees;
    std::map<std::string, Archetype> archetypes;
    std::map<std::string, Pin> pins;
    std::map<std::string, SheetRecord> sheets;

    /// The ruleset that the settings name, or an empty one if there is none by that id.
    const Ruleset& ruleset() const;
};

/// Numbered as `Domain`. There is exactly one asset of the kind `Settings`.
enum class AssetKind : std::uint8_t {
    Ruleset,
    Profile,
    Unit,
    Ability,
    Status,
    Item,
    CombatRole,
    Registry,
    Arena,
    Encounter,
    StateTree,
    Archetype,
    Pin,
    Sheet,
    Settings
};

/// Whether games get assets of this kind.
constexpr bool isShipped(AssetKind kind) {
    return kind != AssetKind::Pin && kind != AssetKind::Sheet;
}

/// Names one asset.
struct AssetKey {
    AssetKind kind = AssetKind::Settings;
    std::string id;

    auto operator<=>(const AssetKey&) const = default;
};

/// The key of the project's settings.
inline AssetKey settingsKey() {
    return {AssetKind::Settings, "project"};
}

/// What generic code needs to know about a kind of asset.
struct KindInfo {
    AssetKind kind;
    /// For a sentence: "ability".
    std::string singular;
    /// Its row in `assetsTable()`. The row's key, such as "abilities", is also its folder.
    const Field* row;
    /// The table of one asset.
    const Type* type;
};

/// Every kind, in the order of `AssetKind`.
std::span<const KindInfo> assetKinds();
const KindInfo& infoOf(AssetKind kind);

/// The table of `Assets` itself, which is the layout of a pack.
const Type& assetsTable();

/// The file that holds an asset, relative to the project: `profiles/hunter.json`.
std::string fileOf(const AssetKey& key);

/// The asset's struct, of the type that its kind's table describes; null if there is none.
const void* findAsset(const Assets& assets, const AssetKey& key);
/// Replaces the asset with a default one, or adds that, and returns its struct.
void* resetAsset(Assets& assets, const AssetKey& key);
void eraseAsset(Assets& assets, const AssetKey& key);

/// Every key, the settings included, in order.
std::vector<AssetKey> keysOf(const Assets& assets);

/// An asset's name, or else one made from its id.
std::string displayName(const Assets& assets, const AssetKey& key);

/// The ids that an asset had before it was renamed.
std::span<const std::string> aliasesOf(const Assets& assets, const AssetKey& key);

}  // namespace foe
