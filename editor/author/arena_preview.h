#pragma once

#include "field/field_card.h"
#include "project/project.h"

namespace foe {

/// An arena as it will be fought on, the opening of an encounter on a map, or the moment of a pin.
class ArenaPreview : public FieldCard {
public:
    ArenaPreview();

    /// Hides itself for any other asset. While an asset has errors, its last sound state stays.
    void showAsset(const Project& project, const AssetKey& key);

private:
    void showPin(const Project& project, const AssetKey& key);

    AssetKey shown_;
    QLabel* verdict_;
};

}  // namespace foe
