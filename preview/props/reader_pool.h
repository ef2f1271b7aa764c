#pragma once

#include <chrono>
#include <filesystem>
#include <functional>
#include <span>

#include "io/progress.h"
#include "props/readings.h"

namespace foe {

/// The model reader that is installed beside this program.
std::filesystem::path usualModelReader();

struct ReaderSettings {
    std::filesystem::path program = usualModelReader();
    /// What comes before the files on its command line.
    std::vector<std::string> arguments{"models"};
    /// At 0, one for each core.
    unsigned processes = 0;
    /// For one file.
    std::chrono::milliseconds patience = std::chrono::minutes(1);
};

/// Reads files in child processes, so that one which crashes or hangs the loader only fails.
/// `take` gets each file's position and reading, in any order, on this thread. `progress` is called
/// at least ten times a second. Throws `Failure` if the reader cannot be started.
void readInChildren(std::span<const std::filesystem::path> files, const ReaderSettings& settings,
                    const std::function<void(std::size_t, Reading)>& take,
                    const ProgressHook& progress = {});

}  // namespace foe
