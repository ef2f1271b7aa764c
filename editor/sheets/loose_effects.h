#pragma once

#include "assets/field.h"
#include "base/value.h"

/// Most sheets of abilities have plain columns such as Power, Element, Status and Chance. These
/// work out which effects a row means by them.
namespace foe::sheets {

/// A cell of a row, and where it goes.
struct Placed {
    std::string path;
    Value value;
    std::size_t column = 0;
};

/// Gives each loose path its effect's kind. A cell that suits none of the row's effects loses its
/// path. `cells` holds no empty ones.
void placeEffects(std::vector<Placed>& cells);

/// Every path that a column's cells can go to.
std::vector<std::string> pathsOfColumn(const std::string& path);

}  // namespace foe::sheets
