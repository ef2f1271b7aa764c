#pragma once

#include <span>
#include <string_view>

#include "assets/profile.h"
#include "assets/settings.h"
#include "brain/survey.h"

namespace foe {

/// What an option does to one unit, reduced to real change and signed for the actor's side: harm
/// to a foe and help to an ally are positive. Amounts are in mean full healths.
struct Touch {
    const UnitFacts* facts = nullptr;
    double damage = 0;
    double kill = 0;
    double healing = 0;
    double status = 0;
    double averted = 0;

    static Touch from(const Outcome& outcome, const Survey& survey);

    /// Positive if the option does the actor's side good through this unit.
    double gain() const { return damage + kill + healing + status; }
};

/// All that a term may read about one option.
struct TermInput {
    const Survey& survey;
    const Option& option;
    std::span<const Touch> touches;
    /// Whether the actor's HP is below its profile's share for retreat.
    bool retreating;
    /// Scales costs; see `stakesOf`.
    double stakes = 1;

    /// Whether the option does any good at all. Flat bonuses go only to those that do, so that no
    /// bonus can make a useless option attractive.
    bool isUseful() const;
};

/// How much an option could matter, from 0 to 1: it reaches 1 at a quarter of a mean full health.
/// Costs shrink with the highest stakes among a unit's options, so that one which can do little in
/// this battle does not save its resources for ever instead.
double stakesOf(const TermInput& input);

/// One built-in part of a score.
struct Term {
    /// Its key under a profile's `weights`, and its name in a decision's record.
    std::string_view key;
    Scalar Weights::* weight;
    /// The project's multiplier for it, if it has one.
    double Tuning::* multiplier;
    double (*raw)(const TermInput& input);
};

/// Every built-in term, in the order in which they are added.
std::span<const Term> builtInTerms();

}  // namespace foe
