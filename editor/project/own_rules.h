#pragma once

#include "assets/settings.h"

namespace foe {

/// Why a number of a profile, by its path, has no input in a game with its own rules. Empty if it
/// has one, or if the game's rules are the project's.
std::string whyUnfed(const OwnRules& game, const std::string& path);

}  // namespace foe
