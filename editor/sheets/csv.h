#pragma once

#include "sheets/grid.h"

namespace foe::sheets {

using TextRows = std::vector<std::vector<std::string>>;

/// Reads UTF-8 text with any line ending, and keeps its empty rows. Without a separator, it takes
/// the one of tab, semicolon and comma that splits the rows most evenly. Throws `Failure`.
Grid readCsv(std::string_view text, char separator = 0);

/// As RFC 4180 has it, but with plain line feeds.
std::string writeCsv(const TextRows& rows, char separator = ',');

}  // namespace foe::sheets
