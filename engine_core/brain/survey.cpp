#include "brain/survey.h"

#include <algorithm>
#include <cmath>

#include "options/appraiser.h"

namespace foe {
namespace {

/// Even a harmless unit has to be beaten in the end, so hurting it is never worth nothing.
constexpr double kLeastImportance = 0.05;

UnitId idOf(const UnitFacts& facts) {
    return facts.unit->id;
}

}  // namespace

void Survey::take(const Situation& situation, std::span<const Appraised> appraised,
                  const OptionList& options, double regard) {
    const std::uint8_t side = situation.find(situation.actor)->side;
    units_.clear();
    for (const Combatant& unit : situation.units) {
        units_.push_back(
            {&unit, unit.side != side, unit.threat.value_or(-1), unit.exposure.value_or(-1)});
    }
    std::ranges::sort(units_, {}, idOf);
    actor_ = find(situation.actor);

    double health = 0;
    for (const UnitFacts& facts : units_) health += facts.unit->maxHp;
    meanHealth_ = health / static_cast<double>(units_.size());

    for (const Appraised& one : appraised) {
        UnitFacts& facts = *entry(one.unit().id);
        if (facts.threat < 0) facts.threat = one.threat;
        if (facts.exposure < 0) facts.exposure = one.exposure;
    }
    if (appraised.empty()) guessExposure(options);
    weighThreat(regard);
    chooseFocus();
}

const UnitFacts* Survey::find(UnitId id) const {
    const auto found = std::ranges::lower_bound(units_, id, {}, idOf);
    return found != units_.end() && found->unit->id == id ? &*found : nullptr;
}

UnitFacts* Survey::entry(UnitId id) {
    return const_cast<UnitFacts*>(find(id));
}

// With nothing better, what the actor can do to a foe stands for what its team can.
void Survey::guessExposure(const OptionList& options) {
    guesses_.assign(units_.size(), -1);
    for (const Outcome& outcome : options.outcomes) {
        const UnitFacts* facts = find(outcome.unit);
        if (facts == nullptr || !facts->isFoe) continue;
        double& guess = guesses_[static_cast<std::size_t>(facts - units_.data())];
        guess = std::max(guess, outcome.damage);
    }
    for (std::size_t i = 0; i < units_.size(); ++i) {
        if (units_[i].exposure < 0) units_[i].exposure = guesses_[i];
    }
}

// The square root keeps the scale mild among ordinary units, yet steep toward the harmless.
void Survey::weighThreat(double regard) {
    const auto counts = [](const UnitFacts& facts) {
        return facts.threat >= 0 && facts.unit->standing();
    };
    for (const bool foes : {false, true}) {
        double total = 0;
        double count = 0;
        for (const UnitFacts& facts : units_) {
            if (facts.isFoe != foes || !counts(facts)) continue;
            total += facts.threat;
            ++count;
        }
        if (total <= 0) continue;
        for (UnitFacts& facts : units_) {
            if (facts.isFoe != foes || !counts(facts)) continue;
            const double relative = facts.threat * count / total;
            facts.importance = std::max(kLeastImportance, 1 + regard * (std::sqrt(relative) - 1));
        }
    }
}

void Survey::chooseFocus() {
    // Times this close are a tie, which goes to the team's present focus and then to the lower id.
    constexpr double kTie = 1e-9;
    focus_ = kNobody;
    double soonest = HUGE_VAL;
    for (const UnitFacts& facts : units_) {
        if (!facts.isFoe || !facts.unit->standing() || facts.exposure <= 0) continue;
        const double rounds = facts.unit->hp / facts.exposure;
        const bool isFocus = facts.unit->id == actor_->unit->memory.teamFocus;
        if (rounds < soonest + (isFocus ? kTie : -kTie)) {
            soonest = rounds;
            focus_ = facts.unit->id;
        }
    }
}

}  // namespace foe
