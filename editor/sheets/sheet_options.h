#pragma once

#include "api/importer.h"
#include "sheets/spelling.h"

namespace foe::sheets {

/// Whose value stands where the sheet and the project disagree.
enum class Prefer : std::uint8_t { Here, Sheet };
/// What becomes of an asset whose row has gone.
enum class Fate : std::uint8_t { Keep, Remove };

/// What a user can say of a sheet. What is left out is remembered from last time, or worked out.
struct SheetOptions {
    std::optional<AssetKind> kind;
    /// From a header to a field's path or name, or to "skip". An empty one goes by the header
    /// again.
    Mapping mapping;
    std::string tab;
    std::string encoding;
    DecimalMark decimal = DecimalMark::Unknown;
    /// For every conflict, and then for single cells by id and path.
    std::optional<Prefer> conflicts;
    std::map<std::pair<std::string, std::string>, Prefer> choices;
    /// The sheet also replaces the edits that conflict with nothing.
    bool isForced = false;
    /// For every row that has gone, and then for single ones by id.
    std::optional<Fate> gone;
    std::map<std::string, Fate> fates;
    /// Rows from the clipboard are an edit like any other, and leave no record.
    bool isPasted = false;
    /// Assets, with their names, that other sheets are about to bring. With any, it is for the
    /// caller to validate the whole.
    std::map<AssetKey, std::string> promised;
};

}  // namespace foe::sheets
