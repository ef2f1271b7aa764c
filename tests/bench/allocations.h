#pragma once

#include <cstdint>

namespace foe::bench {

/// How often this thread has called `operator new`, which a program that links this replaces.
std::uint64_t allocationsSoFar();

}  // namespace foe::bench
