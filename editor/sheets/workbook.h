#pragma once

#include "sheets/grid.h"

namespace foe::sheets {

/// The visible sheets of an .xlsx file. A formula gives the result that was saved with it. Throws
/// `Failure`.
std::vector<Grid> readWorkbook(std::string_view bytes);

}  // namespace foe::sheets
