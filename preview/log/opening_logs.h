#pragma once

#include "io/progress.h"
#include "log/log_source.h"

/// Whatever holds decisions, as a log. All throw `Failure`.
namespace foe {

/// A `.foelog` file, or a `.foetrace` file, which is converted and left as it is.
LogPtr openLog(const std::filesystem::path& file, const ProgressHook& progress = {});

/// The frames of some simulated battles, which start with that pack.
LogPtr logOf(const PackPtr& pack, std::string_view timeline);

}  // namespace foe
