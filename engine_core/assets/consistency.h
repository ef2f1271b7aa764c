#pragma once

#include "assets/assets.h"
#include "base/problem.h"

namespace foe {

/// Adds the problems of an asset that no single field shows: a cycle of bases, a name used twice,
/// a unit without health, an ability that does nothing.
void checkConsistency(const Assets& assets, const AssetKey& key, Problems& problems);

}  // namespace foe
