#pragma once

#include "log/step.h"

namespace foe {

/// A position that a unit considered, with the best that it could do there.
struct ScoredPlace {
    Vec3 place;
    double score = 0;
    /// From 0 for the worst of the places that it is shown with, to 1 for the best.
    double merit = 1;
    std::string label;
};

/// Every position of a decision on a map. A record keeps only the best options, so these are worked
/// out again by making the decision once more.
class CandidateMap {
public:
    struct Action {
        Symbol symbol{};
        std::string name;
    };

    CandidateMap() = default;
    /// It is empty for a battle in rows, and for a record that another version of the brain made.
    explicit CandidateMap(const Step& step);

    /// What the unit could do somewhere, best first.
    const std::vector<Action>& actions() const { return actions_; }
    /// Best first, for all options or for one action's.
    std::vector<ScoredPlace> places(std::optional<Symbol> action = {}) const;

private:
    struct Entry {
        Symbol action;
        ScoredPlace scored;
    };

    std::vector<Action> actions_;
    std::vector<Entry> entries_;
};

}  // namespace foe
