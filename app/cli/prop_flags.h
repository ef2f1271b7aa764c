#pragma once

#include "cli/parser.h"

namespace foe::cli {

/// `roles` and `arena`.
void declarePropCommands(const Verb& root, Arguments& into);

/// `--scale`, in metres a unit.
void addScale(const Verb& command, std::optional<double>& into, const char* help);

}  // namespace foe::cli
