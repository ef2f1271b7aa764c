#pragma once

#include <filesystem>

#include "balance/study.h"
#include "io/files.h"

namespace foe {

/// What a list of runs shows.
struct KeptRun {
    /// Never used twice in a project.
    std::uint64_t number = 0;
    /// In seconds since 1970.
    std::int64_t time = 0;
    std::string title;
    /// Such as the edit that came before it.
    std::string note;
    /// "8% to 96% over 26,400 battles"
    std::string summary;
};

/// A project's kept runs, in an SQLite file within its folder that version control ignores. Every
/// call opens the file anew, so any thread or program may make one. All throw `Failure`.
class RunStore {
public:
    explicit RunStore(const std::filesystem::path& project)
        : file_(privateFolderOf(project) / "runs.sqlite") {}

    /// Gives its number.
    std::uint64_t keep(const Study& study, const std::string& note) const;
    /// The latest first.
    std::vector<KeptRun> list() const;
    Study load(std::uint64_t number) const;
    void remove(std::uint64_t number) const;

private:
    std::filesystem::path file_;
};

}  // namespace foe
