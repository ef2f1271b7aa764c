#pragma once

#include <span>
#include <string_view>

#include "brain/touch.h"

namespace foe {

/// What holds for every option of a decision.
struct Outlook {
    /// Whether the actor's HP is below its profile's share for retreat.
    bool retreating = false;
    /// How far it still heeds danger and comfort, from 1 down. It falls each time that the actor
    /// holds back, so that two wary sides cannot wait for each other for ever.
    double caution = 1;
    /// How far it still values mending itself, from 1 down. It falls late in a battle that the
    /// actor fights alone, so that two healers settle it before the last round.
    double hope = 1;
    /// In metres; 0 off a map.
    double preferredDistance = 0;
    bool isInAction = false;
    /// How much the best option could matter, from 0 to 1: it reaches 1 at a quarter of a mean full
    /// health. Costs shrink with it, so that a unit which can do little in this battle does not
    /// save its resources for ever instead.
    double stakes = 1;
    /// The most `change` that any option brings without spending anything; 0 if the actor's own
    /// life is at stake, since nothing is then worth saving.
    double freeChange = 0;
};

/// A run of outcomes, summed up. Options that share their outcomes share this.
struct Gist {
    /// The weighted sum of every term on units.
    double worth = 0;
    double change = 0;
    /// In mean full healths.
    double averted = 0;
    std::uint32_t outcomes = 0;
    /// The units through which it does good, less those through which it does harm.
    int targets = 0;
    int alliesHarmed = 0;
    bool doesGood = false;
    bool harmsFoe = false;
    /// Whether a life hangs on it.
    bool isUrgent = false;
};

/// All that a term may read about one option.
struct TermInput {
    const Survey& survey;
    const Outlook& outlook;
    const Option& option;
    const Gist& gist;
    /// Whether it gets the bonuses of its position. They go to actions that are worth taking in
    /// themselves, and to moving and waiting only when there is none: a good place is never a
    /// reason to waste a turn, nor to waste an ability.
    bool earnsPlace = false;
    /// Only for scorers and explanations.
    std::span<const Touch> touches;

    bool usesAbility() const { return option.intent.usesAbility(); }
    /// Whether the option does any good at all. Flat bonuses go only to those that do, so that no
    /// bonus can make a useless option attractive.
    bool isUseful() const { return gist.doesGood || option.summonWorth > 0; }
    /// Its damage, healing, statuses and summons together, in mean full healths.
    double change() const { return gist.change + option.summonWorth * survey.perHealth(); }
};

/// One built-in part of a score.
struct Term {
    /// Its name in a decision's record: a key under `weights`, or else a whole path in a profile.
    std::string_view key;
    /// With the project's multiplier and the knob that scales it, if it has those.
    double (*weight)(const Mindset& mindset);
    /// It has one of these three. The first gives the raw value of each kind of change to a unit,
    /// the second that of an action, and the third that of where the actor ends up.
    Change (*onUnit)(const Survey& survey, const Outlook& outlook, const UnitFacts& unit) = nullptr;
    double (*ofAction)(const TermInput& input) = nullptr;
    double (*ofPlace)(const TermInput& input) = nullptr;
    /// The only role that has it, if any.
    Role role = Role::None;
    /// The gate under which its weight is 0, if it has one.
    double Gates::* gate = nullptr;
    /// Whether working it out takes longer than seeing that its weight is 0.
    bool isSlow = false;

    double raw(const TermInput& input) const;
};

inline constexpr std::size_t kTermCount = 36;
std::span<const Term, kTermCount> builtInTerms();

/// Every built-in term's weight for one decision, and their sums. Terms on units are folded into
/// one price for each unit, so that an outcome costs the same however many of them there are.
class TermWeights {
public:
    void resolve(const Mindset& mindset);
    double operator[](std::size_t term) const { return weights_[term]; }

    Change priceOf(const Survey& survey, const Outlook& outlook, const UnitFacts& unit) const;
    /// Each option's gist is `gists[gistOf[i]]`.
    struct Rows {
        const Survey& survey;
        const Outlook& outlook;
        std::span<const Option> options;
        std::span<const Gist> gists;
        std::span<const std::uint32_t> gistOf;
    };
    /// Sets each option's score to that of its action.
    void scoreActions(const Rows& rows, std::span<double> scores) const;
    /// Adds the score of each option's place, and returns the lowest of those. It sets `earns` to
    /// each one's `earnsPlace`; with `idlingEarns`, that holds for all but abilities and items.
    double addPlaces(const Rows& rows, bool idlingEarns, std::span<std::uint8_t> earns,
                     std::span<double> scores) const;

private:
    std::array<double, kTermCount> weights_{};
};

}  // namespace foe
