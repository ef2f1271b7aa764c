#pragma once

#include <optional>
#include <set>
#include <span>

#include "assets/assets.h"
#include "base/value.h"

namespace foe {

/// Brings a registry that had no problems up to date with its new fields, reading and checking only
/// the models at `changed`, and gives the assets that it now refers to. With nothing, it may have a
/// problem, and has to be read and checked as a whole.
std::optional<std::set<AssetKey>> updateRegistry(Assets& assets, const AssetKey& key,
                                                 const Value& body,
                                                 std::span<const std::size_t> changed);

}  // namespace foe
