#pragma once

#include "assets/asset.h"

namespace foe {

/// Something that a unit carries and uses up.
struct Item : Asset {
    std::string ability;
};

table::Typed<Item> itemTable();

}  // namespace foe
