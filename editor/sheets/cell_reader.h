#pragma once

#include "base/value.h"
#include "sheets/known_names.h"
#include "sheets/spelling.h"

namespace foe::sheets {

/// Whether it is empty, or says that there is no value: "NA", "n/a", "-".
bool isBlank(std::string_view text);

/// Whether a list of these is written as words between commas.
bool isWord(const Type& type);

/// Turns what a person wrote in a cell into the value of a field.
struct CellReader {
    KnownNames& names;
    DecimalMark mark = DecimalMark::Unknown;
    /// What the column's header says that its numbers are in: "%", or a unit of length or time.
    std::string unit;

    /// Null for a cell that gives no value. Ranges are left to validation.
    Result<Value> read(const Type& type, const Cell& cell) const;

private:
    Result<Value> readText(const Type& type, const std::string& text) const;
    Result<double> readNumber(std::string_view text) const;
    Result<double> readLength(const std::string& text) const;
    Result<Value> readScalar(const std::string& text) const;
    Result<Value> readDuration(const std::string& text) const;
    Result<Value> readList(const Type& type, const std::string& text) const;
    Result<Value> readMap(const Type& type, const std::string& text) const;
};

}  // namespace foe::sheets
