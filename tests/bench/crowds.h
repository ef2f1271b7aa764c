#pragma once

namespace foe::bench {

/// The targets are against this many of the baseline's decisions.
inline constexpr double kDecisionsAFrame = 32;

/// Frames of action battles, through the C API. Each reports `ns` for a 32nd of a frame.
void registerCrowds();

}  // namespace foe::bench
