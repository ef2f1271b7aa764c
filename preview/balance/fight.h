#pragma once

#include "assets/pack.h"
#include "brain/situation.h"

namespace foe {

/// A fight that is ready to be played any number of times.
struct Fight {
    PackPtr pack;
    Situation opening;
};

/// The seed of a batch's battle, counted from 1. It does not depend on the batch's size or threads.
constexpr std::uint64_t battleSeed(std::uint64_t batchSeed, std::uint64_t battle) {
    return deriveSeed(batchSeed, battle);
}

}  // namespace foe
