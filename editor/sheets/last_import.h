#pragma once

#include "project/project.h"
#include "sheets/reading.h"

namespace foe::sheets {

/// The mark of each path that a row had.
using Marks = std::map<std::string, std::string>;

/// A short hash of a value, alike for all ways to write it.
std::string markOf(const Type& type, const Value& value);

/// What a sheet held when it was last imported, by which an edit here is told from one there.
class LastImport {
public:
    /// Finds the project's record of the same sheet: by its file's name and any of its rows, or
    /// under another name by its columns and most of its rows. All must outlive it.
    LastImport(const Project& project, const std::string& file, const Layout& layout,
               const Reading& reading);

    /// Empty for an asset that had no row.
    Marks marksOf(const std::string& id) const;
    /// The same as it was last exported from this copy of the project, if this sheet came of that.
    Marks exportedMarksOf(const std::string& id) const;
    /// The assets whose rows the sheet no longer has.
    std::vector<std::string> gone() const;

    /// The record of this import. It goes on listing the assets in `pending` as gone.
    std::pair<AssetKey, Value> record(const std::vector<std::string>& pending) const;

private:
    void readExport();

    const Project& project_;
    const std::string& file_;
    const Layout& layout_;
    const Reading& reading_;
    /// Empty and null if there is no earlier one.
    std::string id_;
    const SheetRecord* earlier_ = nullptr;
    /// Its rows whose assets are still there, by their ids now.
    std::map<std::string, const std::string*> rows_;
    std::map<std::string, Value> exported_;
};

}  // namespace foe::sheets
