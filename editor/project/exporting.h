#pragma once

#include "api/plugins.h"
#include "project/project.h"

namespace foe {

/// A file of an export, and how it compares with what is in the folder now.
struct PlannedFile {
    enum class State : std::uint8_t {
        /// A file that no export wrote is in its place.
        InTheWay,
        Changed,
        New,
        /// An earlier export wrote it, and this one has it no longer.
        Obsolete,
        Same,
        /// It is the user's now.
        Left,
    };

    ExportedFile file;
    State state = State::New;

    /// Whether the folder is stale for it.
    bool isDue() const { return state < State::Same; }
};

struct ExportPlan {
    std::filesystem::path folder;
    std::vector<PlannedFile> files;
    /// To be written too, though nothing is stale for them: the list of files, an engine's cache.
    std::vector<ExportedFile> records;
    std::string nextSteps;
    /// Signs that the game will not load what is exported.
    std::vector<std::string> warnings;

    std::size_t count(PlannedFile::State state) const;
    /// How many files the folder is stale for.
    std::size_t due() const;
};

/// "new", "changed", "up to date".
std::string describe(PlannedFile::State state);
/// "Export will write 2 files.", or "Exported 2 files, and removed 1."
std::string summaryOf(const ExportPlan& plan, bool isWritten);

/// Throws `Failure`, with the nearest id, if there is no such target.
const Exporter& exporterFor(const Plugins& plugins, const std::string& target);

/// The kits in a folder: by default, those that are installed beside this program.
Kits kitsIn(const std::filesystem::path& folder = {});

/// Validates, and compares an export with a folder. It writes nothing. Throws `Failure`.
ExportPlan planExport(const Project& project, const Exporter& exporter,
                      const std::filesystem::path& folder, const Kits& kits = kitsIn());
/// The same for files that replace whatever has their names, and of which no list is kept.
ExportPlan planFiles(std::vector<ExportedFile> files, const std::filesystem::path& folder);

/// And for files that people go on to edit, which are replaced only while they are as they were
/// last written. `name` is that of their list in the folder's manifest.
ExportPlan planEditableFiles(std::vector<ExportedFile> files, const std::filesystem::path& folder,
                             const std::string& name);

/// Carries out what is due, and touches no other file. Unless it `replacesAny`, it throws `Failure`
/// and writes nothing if a file is in the way.
void writeExport(const ExportPlan& plan, bool replacesAny = false);

}  // namespace foe
