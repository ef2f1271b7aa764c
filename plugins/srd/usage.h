#pragma once

#include "assets/unit.h"
#include "srd/action.h"

namespace foe::srd {

/// How often an action can be used.
struct Usage {
    /// Each battle; at 0 there is no limit.
    int uses = 0;
    /// It recharges on `faces` of the `sides` of a die.
    int faces = 1;
    int sides = 1;
};

/// Reads an action's `usage`. Gives nothing, and says why, if it cannot be read.
std::optional<Usage> readUsage(const Value& usage, const std::string& name, Omissions& omissions);

/// Limits the alternatives of one action. Several share the limit through the unit's pool.
void applyUsage(const Usage& usage, const std::string& name, std::vector<Move>& moves, Unit& unit,
                Omissions& omissions);

/// Whether an ability cannot be used on every turn.
bool isLimited(const Ability& ability);

}  // namespace foe::srd
