#pragma once

#include "assets/asset.h"
#include "assets/duration.h"

namespace foe {

/// Units that join a side in mid-battle.
struct Summon {
    std::string unit;
    int count = 1;
    Duration duration;
    double health = 0;
};

table::Typed<Summon> summonTable();

}  // namespace foe
