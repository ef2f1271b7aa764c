#pragma once

#include "srd/omissions.h"

namespace foe::srd {

/// Adds a monster's unit and abilities to the assets. Returns false, and lists why, if it has no
/// usable hit points or armour class.
bool addMonster(const Value& monster, const std::string& id, Assets& assets, Omissions& omissions);

}  // namespace foe::srd
