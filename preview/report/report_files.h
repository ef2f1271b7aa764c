#pragma once

#include <filesystem>

#include "balance/study.h"

/// A report is of some studies: usually a sweep, and any matrices that go with it.
namespace foe {

/// One page that needs no other file, and runs no script.
std::string htmlReportOf(std::span<const Study> studies);

/// A row for each point of each fight and playtest, in UTF-8 with a byte order mark. Text that a
/// spreadsheet would take for a formula gets an apostrophe before it.
std::string csvReportOf(std::span<const Study> studies);

/// Writes both, and gives their paths: `report.html` and `report.csv` in a folder, or if `place`
/// ends in `.html` or `.csv`, under that name. Throws `Failure`.
std::vector<std::filesystem::path> writeReport(std::span<const Study> studies,
                                               std::filesystem::path place);

}  // namespace foe
