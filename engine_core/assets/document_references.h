#pragma once

#include <functional>

#include "assets/assets.h"

namespace foe {

/// Visits the ids in a field of the kind `Document`, and lets them be changed. Such a field names
/// an asset by a text under its kind's singular, as in `"unit": "goblin"`, which it cannot do
/// without; or by a key under the plural, as in `"statuses": {"burning": {}}`, which it can.
void forEachReference(Value& document,
                      const std::function<void(AssetKind, std::string& id, bool isNeeded)>& visit);

}  // namespace foe
