#pragma once

#include <span>
#include <string_view>

#include "brain/touch.h"

namespace foe {

/// What holds for every option of a decision.
struct Outlook {
    /// Whether the actor's HP is below its profile's share for retreat.
    bool retreating = false;
    /// How much the best option could matter, from 0 to 1: it reaches 1 at a quarter of a mean full
    /// health. Costs shrink with it, so that a unit which can do little in this battle does not
    /// save its resources for ever instead.
    double stakes = 1;
    /// The most `change` that any option brings without spending anything.
    double freeChange = 0;
};

/// All that a term may read about one option.
struct TermInput {
    const Survey& survey;
    const Outlook& outlook;
    const Option& option;
    std::span<const Touch> touches;

    /// Whether the option does any good at all. Flat bonuses go only to those that do, so that no
    /// bonus can make a useless option attractive.
    bool isUseful() const;
    /// Its damage, healing, statuses and summons together, in mean full healths.
    double change() const;
};

/// One built-in part of a score.
struct Term {
    /// Its name in a decision's record: a key under `weights`, or else a whole path in a profile.
    std::string_view key;
    double (*raw)(const TermInput& input);
    /// With the project's multiplier and the knob that scales it, if it has those.
    double (*weight)(const Mindset& mindset);
    /// The only role that has it, if any.
    Role role = Role::None;
    /// The gate under which its weight is 0, if it has one.
    double Gates::* gate = nullptr;
    /// Whether it scores where the actor ends up, and so would apply to waiting there too.
    bool ofPosition = false;
};

/// Every built-in term, in the order in which they are added.
std::span<const Term> builtInTerms();

}  // namespace foe
