#pragma once

#include "srd/omissions.h"

namespace foe::srd {

/// Reads a monster's resistances, vulnerabilities and immunities to damage and to conditions.
void readDefences(const Value& monster, Unit& unit, Omissions& omissions);

}  // namespace foe::srd
