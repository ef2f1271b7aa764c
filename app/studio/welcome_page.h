#pragma once

#include "look/widgets.h"

namespace foe {

class ProjectFiles;

/// What the studio shows while no project is open: the sample, a new project, and recent ones.
class WelcomePage : public Card {
public:
    explicit WelcomePage(ProjectFiles& files);
};

}  // namespace foe
