#pragma once

#include "brain/oracle.h"
#include "options/stats.h"

namespace foe {

/// From whose point of view conditions are asked.
struct Viewpoint {
    const Situation& situation;
    const Combatant& self;
    double intelligence = 0;
    /// The team's focus target.
    UnitId focus = kNobody;
    /// Null if there is none; conditions about it then do not hold.
    const Combatant* target = nullptr;

    /// Outside a decision: the unit's own intelligence, and the focus and target it remembers.
    static Viewpoint of(const Situation& situation, const Combatant& unit);
};

/// Answers conditions and formulas. It holds only scratch space; the pack must outlive it.
class Judge {
public:
    explicit Judge(const Pack& pack, CallbacksPtr callbacks = {})
        : pack_(pack), oracle_(std::move(callbacks)) {}

    const Pack& pack() const { return pack_; }
    /// Whoever asks must `begin` it anew whenever the situation has changed.
    Oracle& oracle() { return oracle_; }
    const Oracle& oracle() const { return oracle_; }

    bool holds(const CompiledCondition& condition, const Viewpoint& view);
    bool allHold(std::span<const CompiledCondition> conditions, const Viewpoint& view);

    /// With the viewpoint's unit as `a`, and `other` as `b`.
    double evaluate(const Formula& formula, const Viewpoint& view, const Combatant& other);
    /// One of the ruleset's attributes, with what statuses do to it.
    double attribute(const Combatant& unit, Index attribute);

private:
    bool answer(const CompiledCondition& condition, const Viewpoint& view);

    const Pack& pack_;
    Oracle oracle_;
    Stats self_;
    Stats other_;
};

}  // namespace foe
