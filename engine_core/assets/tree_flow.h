#pragma once

#include "assets/tree_shape.h"

namespace foe {

/// What can be told of a tree without running it. Both must outlive it.
class TreeFlow {
public:
    /// Some innermost states that follow each other with no time between, round and round.
    struct Loop {
        std::vector<Index> states;
        /// One of its transitions: its state, and its position there.
        Index from;
        std::size_t transition;
    };

    TreeFlow(const StateTree& tree, const TreeShape& shape) : tree_(tree), shape_(shape) {}

    /// Whether a state can be done, or fail.
    bool canEnd(Index state) const;
    /// For each state, whether an agent can come to be in it.
    std::vector<bool> reachable() const;
    std::vector<Loop> loops() const;

private:
    /// Some checks, each in words.
    using Facts = std::vector<std::string>;
    struct Hop {
        Index to = kNoIndex;
        Index from = kNoIndex;
        std::size_t transition = 0;
    };

    void enter(Index state, std::vector<bool>& entered, std::vector<bool>& reached) const;
    void activate(Index state, std::vector<bool>& entered, std::vector<bool>& reached) const;

    Facts factsOf(const std::vector<StateCheck>& checks) const;
    bool follows(const std::vector<StateCheck>& checks, const Facts& facts) const;
    bool isInstant(Index state) const;
    /// The innermost state that entering one comes to.
    Index innermost(Index state, const Facts& facts) const;
    /// Where an agent in an innermost state is bound to go at once, while the facts hold.
    Hop next(Index leaf, const Facts& facts) const;
    Hop firstHop(Index from, Trigger on, Index leaf, const Facts& facts) const;

    const StateTree& tree_;
    const TreeShape& shape_;
};

}  // namespace foe
