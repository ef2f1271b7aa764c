#pragma once

#include "api/plugins.h"
#include "project/project.h"

namespace foe {

/// A file of an export, and how it compares with what is in the folder now.
struct PlannedFile {
    enum class State : std::uint8_t { New, Changed, Same };

    ExportedFile file;
    State state = State::New;
};

/// "new", "changed" or "up to date".
std::string describe(PlannedFile::State state);

/// Throws `Failure`, with the nearest id, if there is no such target.
const Exporter& exporterFor(const Plugins& plugins, const std::string& target);

/// Compares files with a folder's. Writes nothing.
std::vector<PlannedFile> planExport(std::vector<ExportedFile> files,
                                    const std::filesystem::path& folder);

/// Writes the files that are new or changed, and touches no other. Throws `Failure`.
void writeExport(const std::vector<PlannedFile>& plan, const std::filesystem::path& folder);

}  // namespace foe
