#pragma once

#include "project/project.h"

namespace foe {

/// The changes that give an asset another id: its file moves, every reference and formula follows,
/// and the old id stays as an alias. To its present id, there are none. Throws `Failure` if the id
/// is taken or cannot be one.
Project::Changes renamed(const Project& project, const AssetKey& key, const std::string& id);

}  // namespace foe
