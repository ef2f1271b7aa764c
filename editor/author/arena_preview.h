#pragma once

#include "field/field_card.h"
#include "project/project.h"

namespace foe {

/// An arena as it will be fought on, or the opening of an encounter on a map.
class ArenaPreview : public FieldCard {
public:
    ArenaPreview() : FieldCard("Arena") {}

    /// Hides itself for any other asset. While an asset has errors, its last sound state stays.
    void showAsset(const Project& project, const AssetKey& key);

private:
    AssetKey shown_;
};

}  // namespace foe
