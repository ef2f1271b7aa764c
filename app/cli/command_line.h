#pragma once

#include <span>

#include "cli/commands.h"
#include "cli/outline.h"

namespace foe::cli {

/// Runs the command that the words name. Help and the version
/// come back as reports too. Throws `Failure` for bad usage or input.
Report runCommandLine(std::span<const char* const> words);

/// Every command, as it is declared.
Outlines commandOutlines();

}  // namespace foe::cli
