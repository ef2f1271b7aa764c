#pragma once

#include "project/project.h"

namespace foe {

/// The fields that a new enemy starts from: those of another unit, or with none named, the middle
/// value of each attribute among the project's own units, so that it fits the game's scale.
Value newEnemy(const Project& project, const std::string& like = {});

}  // namespace foe
