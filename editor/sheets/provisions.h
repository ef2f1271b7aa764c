#pragma once

#include "sheets/sheet_import.h"

namespace foe::sheets {

/// The id of the attack that units get when no column gives abilities.
inline constexpr const char* kBasicAttack = "basic_attack";

/// Adds to a plan what its assets need and the sheet does not give, and a note of each: names in
/// the ruleset, an attack for units that would have none, and a side for what only heals.
void provide(const Project& project, const Reading& reading, SheetPlan& plan);

}  // namespace foe::sheets
