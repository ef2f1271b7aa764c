#pragma once

#include "assets/pack.h"
#include "brain/situation.h"

namespace foe {

/// A change to a unit's statuses that is only imagined.
struct Supposition {
    Index gained = kNoIndex;
    Index lost = kNoIndex;
    /// Whether combos count the gained one. They are valued apart from all else that it does.
    bool primes = false;

    bool operator==(const Supposition&) const = default;
};

/// What an ability gains or loses by where it is used from.
struct Vantage {
    /// The target's, from 0 to 1.
    double cover = 0;
    bool flanking = false;
    bool above = false;
    /// In metres. If negative, it is that between the two units as they stand.
    double distance = -1;
    /// `Appraiser::pushHarm`, for an ability that pushes. Only predictions read it.
    double pushHarm = 0;

    bool operator==(const Vantage&) const = default;
};

/// A unit as the rules see it at one moment, with its statuses applied.
struct Stats {
    const Combatant* unit = nullptr;
    FormulaUnit formula;
    double intelligence = 0;
    double damageDealt = 1;
    double damageTaken = 1;
    bool disabled = false;
    /// The damage that its statuses can still absorb.
    double shield = 0;
    /// The ability tags that its statuses block.
    std::vector<Symbol> blocked;
    /// A status that it has, but that combos do not count.
    Index unprimed = kNoIndex;
    bool ignoresWeaknesses = false;
    /// Hashes of all that a forecast can depend on in the unit that acts, and in its target, except
    /// what `AbilityRule::changingReads` covers.
    std::uint64_t actorSignature = 0;
    std::uint64_t targetSignature = 0;

    /// Fills in everything from a unit. Reuses its memory.
    void measure(const Pack& pack, const Combatant& measured, Supposition change = {});

    /// The multiplier for damage of an element.
    double weakness(Index element) const {
        return element < unit->weaknesses.size() && !ignoresWeaknesses ? unit->weaknesses[element]
                                                                       : 1;
    }
    bool has(Index status) const;
    bool isImmuneTo(Index status) const;
};

/// The damage that a status would absorb for a unit.
double shieldOf(const StatusRule& status, const Stats& holder, int turn);

/// The inputs of a formula about one unit.
FormulaInputs inputsFor(const Stats& unit, int turn);

/// The inputs of a formula about one unit acting on another.
FormulaInputs inputsFor(const Stats& actor, const Stats& target, int turn,
                        const Vantage& vantage = {});

}  // namespace foe
