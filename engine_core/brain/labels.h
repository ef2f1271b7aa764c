#pragma once

#include <string>

#include "assets/pack.h"
#include "brain/situation.h"

/// Names for people, made only when a decision is recorded or shown.
namespace foe {

/// A unit's name, or "Unit 7" if it has none.
std::string unitName(const Situation& situation, UnitId id);

/// The id of an intent's ability or item; empty if it has none. `list` holds a game's own, and may
/// be null. The text lives as long as both.
const std::string& actionId(const Pack& pack, const Intent& intent, const OptionList* list);

/// "Fireball", "Potion", "Guard".
std::string actionName(const Pack& pack, const Intent& intent, const OptionList* list = nullptr);

/// As `describe`, but naming the status that blocks an ability, or the resource that it lacks.
std::string refusalText(const Pack& pack, const Combatant& unit, const Intent& intent,
                        Refusal refusal);

/// The game's own label if it gave one; else "Fireball → Knight" or "Quake → front row".
std::string optionLabel(const Pack& pack, const Situation& situation, const OptionList& list,
                        const Option& option);

/// The ability that an intent uses, directly or through an item; null if the pack has none for it.
const AbilityRule* abilityOf(const Pack& pack, const Intent& intent);

}  // namespace foe
