#pragma once

#include <string>
#include <string_view>

#include "base/problem.h"
#include "base/value.h"

namespace foe {

/// Reads UTF-8 JSON. A repeated key and nesting past the limit are errors, with line and column.
Result<Value> parseJson(std::string_view text);

/// Writes JSON for version control: one member a line, short lists of plain values on one line,
/// the shortest numbers, and a final newline. Bytes that are not UTF-8 become U+FFFD.
std::string writeJson(const Value& value);

/// Writes JSON on one line, with no final newline.
std::string writeJsonLine(const Value& value);

/// True if the bytes are well-formed UTF-8, and so can be stored as they are.
bool isUtf8(std::string_view text);

}  // namespace foe
