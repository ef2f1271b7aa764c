#pragma once

namespace foe {

/// The product's version.
inline constexpr const char* kVersion = "0.1.0";

/// Within one brain version, the same inputs give the same decisions on every platform.
inline constexpr int kBrainVersion = 1;

}  // namespace foe
