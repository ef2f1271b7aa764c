#pragma once

#include "options/repertoire.h"

namespace foe {

/// Builds the options of a battle in rows, each with its prediction. It reuses its memory.
class RowOptions {
public:
    RowOptions(const Pack& pack, Appraiser& appraiser, OptionList& list)
        : pack_(pack), appraiser_(appraiser), list_(list) {}

    /// Fills the list with all that the appraised actor may do, and what it has but cannot use.
    void build(const Situation& situation);

private:
    void addAims(const Situation& situation, Action& action);
    template <class Visit>
    void forEachTarget(const AbilityRule& ability, Visit visit) const;

    const Pack& pack_;
    Appraiser& appraiser_;
    OptionList& list_;
    std::vector<Action> actions_;
};

}  // namespace foe
