#pragma once

#include "assets/field.h"
#include "base/value.h"

namespace foe::sheets {

/// A value as a cell, from which `CellReader` gets the same value again. Null is an empty cell.
std::string cellText(const Type& type, const Value& value);

}  // namespace foe::sheets
