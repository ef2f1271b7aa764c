#pragma once

#include "log/step.h"

namespace foe {

class Brain;

/// What someone would have a unit do, from whatever position.
struct Wish {
    ActionKind kind = ActionKind::Wait;
    /// Of the ability or the item.
    std::string id;
    /// Nobody for any.
    UnitId target = kNobody;

    /// Whether an intent is that action, on whatever target.
    bool names(const Intent& intent) const;
    /// An area counts for every unit that it touches.
    bool fits(const Intent& intent, std::span<const Outcome> outcomes, UnitId actor) const;
    /// The position of the best option of the last decision that fits, if a rule has left any.
    std::optional<std::size_t> bestIn(Brain& brain) const;

    /// Aimed at the target, with its index if the pack has it.
    Intent intentIn(const Pack& pack) const;
    /// With the id that the ability or the item has in a pack.
    Wish in(const Pack& pack) const;

    bool operator==(const Wish&) const = default;
};

Wish wishOf(const Step& step, const Intent& intent);

/// "Mend → Knight"
std::string describe(const Wish& wish, const Pack& pack, const Situation& situation);

/// Every action that a unit of the step has, as far as the step tells, each with no target.
std::vector<Wish> actionsOf(const Step& step, UnitId id);

/// From an id or a name, as someone types it; `target` may be empty. Throws `Failure`.
Wish parseWish(const Step& step, const std::string& action, const std::string& target);

/// From its number, its name or its asset's id. Throws `Failure` unless just one unit is meant.
UnitId parseUnit(const Step& step, const std::string& text);

}  // namespace foe
