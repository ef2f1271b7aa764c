#pragma once

#include "assets/pack.h"
#include "brain/situation.h"

namespace foe {

/// A unit as the rules see it at one moment, with its statuses applied.
struct Stats {
    const Combatant* unit = nullptr;
    FormulaUnit formula;
    double intelligence = 0;
    double damageDealt = 1;
    double damageTaken = 1;
    bool disabled = false;
    /// Hashes of all that a forecast can depend on in the unit that acts, and in its target, except
    /// what `AbilityRule::changingReads` covers.
    std::uint64_t actorSignature = 0;
    std::uint64_t targetSignature = 0;

    /// Fills in everything from a unit, as if it also had `extraStatus`. Reuses its memory.
    void measure(const Pack& pack, const Combatant& measured, Index extraStatus = kNoIndex);

    /// The multiplier for damage of an element.
    double weakness(Index element) const {
        return element < unit->weaknesses.size() ? unit->weaknesses[element] : 1;
    }
    bool has(Index status) const;
    bool isImmuneTo(Index status) const;
};

/// The inputs of a formula about one unit.
FormulaInputs inputsFor(const Stats& unit, int turn);

/// The inputs of a formula about one unit acting on another.
FormulaInputs inputsFor(const Stats& actor, const Stats& target, int turn);

}  // namespace foe
