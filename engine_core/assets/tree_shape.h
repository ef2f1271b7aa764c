#pragma once

#include "assets/rules.h"
#include "assets/state_tree.h"

namespace foe {

/// How the states of a tree nest, by their positions in its list. It takes any tree: a state whose
/// parent is missing, or lies within it, stands at the top. The tree must outlive it.
class TreeShape {
public:
    explicit TreeShape(const StateTree& tree);

    /// `kNoIndex` if there is none.
    Index find(std::string_view id) const;
    /// `kNoIndex` for one at the top.
    Index parentOf(Index state) const { return parents_[state]; }
    /// In order; for `kNoIndex`, those at the top.
    const std::vector<Index>& childrenOf(Index state) const {
        return state == kNoIndex ? children_.back() : children_[state];
    }
    /// Whether a state is another, or lies within it.
    bool isWithin(Index state, Index outer) const;

private:
    std::map<std::string_view, Index> positions_;
    std::vector<Index> parents_;
    std::vector<std::vector<Index>> children_;
};

}  // namespace foe
