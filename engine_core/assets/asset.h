#pragma once

#include <string>

namespace foe {

/// What every asset has. Its id is its file's name, and its key in `Assets`.
/// The meaning of each member of each asset stands once, in its row of the field table.
struct Asset {
    std::string name;
    std::string description;
};

namespace table {
template <class T>
struct Typed;
}

}  // namespace foe
