#pragma once

#include "project/project.h"

/// An undo step holds whole assets, and one of those can have 20,000 entries of which one changed.
namespace foe {

/// Leaves out, of both sides, the entries that their long lists have in common.
void thin(Project::Changes& before, Project::Changes& after);

/// One side made whole again from a folder that holds the other.
Project::Changes filled(Project::Changes thinned, const ProjectFolder& folder);

}  // namespace foe
