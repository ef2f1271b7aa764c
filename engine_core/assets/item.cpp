#include "assets/item.h"

#include "assets/table.h"

namespace foe {

using namespace table;

Typed<Item> itemTable() {
    return Record<Item>().row(
        &Item::ability, "ability", "Ability", reference(Domain::Ability).orEmpty("None"),
        "What using it does. The item is spent in place of that ability's costs and limits.");
}

}  // namespace foe
