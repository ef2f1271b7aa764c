#pragma once

#include <cstddef>

/// Sizes past which input is refused at once, with a message that names the limit.
namespace foe::limits {

inline constexpr std::size_t kMebibyte = std::size_t{1024} * 1024;
inline constexpr std::size_t kAssetBytes = 16 * kMebibyte;
inline constexpr std::size_t kImportBytes = 256 * kMebibyte;
inline constexpr std::size_t kFrameBytes = 16 * kMebibyte;
inline constexpr std::size_t kNesting = 64;
inline constexpr std::size_t kFormulaBytes = 4096;
inline constexpr std::size_t kIdBytes = 120;
inline constexpr std::size_t kUnits = 1024;
/// In one state tree.
inline constexpr std::size_t kStates = 256;
/// In tiles.
inline constexpr int kArenaSide = 1024;
/// In metres for each unit of an asset pack.
inline constexpr double kLeastScale = 1e-6;
inline constexpr double kMostScale = 1e6;
inline constexpr int kDice = 1000;
inline constexpr int kDieSides = 1'000'000;
inline constexpr int kHitsPerAction = 100;
/// No formula gives a result further from zero than this.
inline constexpr double kMagnitude = 1e15;

}  // namespace foe::limits
