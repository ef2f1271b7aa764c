#pragma once

#include "balance/fight.h"

/// What the benchmarks decide on. Each is made from the sample project and a fixed seed.
namespace foe::bench {

/// The options that the two decision benchmarks must have at least.
inline constexpr std::size_t kOptions = 384;
/// Larger decisions would not compare with the baseline's.
inline constexpr std::size_t kMostOptions = 512;

/// `mirror`, in one of its modes.
Fight mirror(Mode mode);

/// Situations of a game with its own rules: 4 v 4, and `kOptions` options of four abilities on four
/// targets from 24 places. Each has an outcome of its own, and a value for 12 terms or more.
std::vector<Situation> ownOptionScenes(const Pack& pack);

/// Situations from `free` battles of `mirror`'s units on an open field, in which all eight stand
/// and the actor has from `kOptions` to `kMostOptions` options.
std::vector<Situation> openFieldScenes(const Fight& fight);

}  // namespace foe::bench
