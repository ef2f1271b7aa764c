#pragma once

#include "cli/parser.h"

namespace foe::cli {

/// A command whose first argument is a project.
Verb addOnProject(const Verb& root, Arguments& into, const char* name, const char* help,
                  const char* example, Command command);
void addConsent(const Verb& command, Arguments& into);
void addToken(const Verb& command, Arguments& into);

/// Declares every command that plays battles, or reads their results.
void declareFightCommands(const Verb& root, Arguments& into);

}  // namespace foe::cli
