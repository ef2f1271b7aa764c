#include "assets/tree_shape.h"

namespace foe {

TreeShape::TreeShape(const StateTree& tree)
    : parents_(tree.states.size(), kNoIndex), children_(tree.states.size() + 1) {
    for (Index i = 0; i < tree.states.size(); ++i) positions_.emplace(tree.states[i].id, i);
    for (Index i = 0; i < tree.states.size(); ++i) {
        const Index parent = find(tree.states[i].parent);
        if (!isWithin(parent, i)) parents_[i] = parent;
        (parents_[i] == kNoIndex ? children_.back() : children_[parent]).push_back(i);
    }
}

Index TreeShape::find(std::string_view id) const {
    const auto found = positions_.find(id);
    return found == positions_.end() || id.empty() ? kNoIndex : found->second;
}

bool TreeShape::isWithin(Index state, Index outer) const {
    while (state != kNoIndex && state != outer) state = parents_[state];
    return state == outer;
}

}  // namespace foe
