#pragma once

#include <string>
#include <vector>

#include "base/text.h"

namespace foe {

/// What every asset has. Its id is its file's name, and its key in `Assets`.
/// The meaning of each member of each asset stands once, in its row of the field table.
struct Asset {
    std::string name;
    std::string description;
    std::vector<std::string> aliases;
    /// It came with Foecraft, as a ready style or as part of a boss style.
    bool ready = false;
};

/// An entry of a list that keeps its identity when the list is reordered: a rule, a phase.
struct Part {
    std::string id;
    std::string name;

    /// Its name, or else one made from its id.
    std::string label() const { return name.empty() ? nameFromId(id) : name; }
};

namespace table {
template <class T>
struct Typed;
}

}  // namespace foe
