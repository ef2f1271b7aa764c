#include "brain/scorer_kinds.h"

#include <algorithm>
#include <cmath>

#include "brain/judge.h"
#include "brain/terms.h"

namespace foe {
namespace {

/// Adds up a measure over the units through which an option does some good, so that no scorer can
/// make a useless option attractive.
template <class Measure>
double over(const ScorerInput& input, ScoredUnits on, Measure measure) {
    double total = 0;
    for (const Touch& touch : input.option.touches) {
        const bool counts =
            on == ScoredUnits::All || touch.facts->isFoe == (on == ScoredUnits::Foes);
        if (counts && touch.gain() > 0) total += measure(*touch.facts, touch);
    }
    return total;
}

template <class Measure>
double overTargets(const ScorerInput& input, Measure measure) {
    return over(input, input.scorer.spec->on, [&](const UnitFacts& facts, const Touch& /*touch*/) {
        return static_cast<double>(measure(facts));
    });
}

double targetStatus(const ScorerInput& input) {
    return overTargets(input, [&](const UnitFacts& facts) {
        return std::ranges::count(facts.unit->statuses, input.scorer.status, &HeldStatus::status) >
               0;
    });
}

double targetMissingHp(const ScorerInput& input) {
    return overTargets(input, [](const UnitFacts& facts) { return facts.missingShare; });
}

double targetThreat(const ScorerInput& input) {
    return overTargets(input, [](const UnitFacts& facts) { return facts.relativeThreat; });
}

double casterOrHealer(const ScorerInput& input) {
    const Calling calling = input.scorer.spec->calling;
    return overTargets(input, [&](const UnitFacts& facts) {
        return (calling != Calling::Healer && isCaster(input.judge.pack(), *facts.unit)) ||
               (calling != Calling::Caster && isHealer(input.judge.pack(), *facts.unit));
    });
}

double preferredRange(const ScorerInput& input) {
    const Intent& intent = input.option.option.intent;
    const UnitFacts* target = input.option.survey.find(intent.target);
    if (target == nullptr || !target->isFoe || !input.option.isUseful()) return 0;
    const double preferred = input.scorer.spec->range.at(input.view.intelligence);
    const double distance = distanceBetween(intent.position, target->unit->position);
    return std::max(0.0, 1 - std::abs(distance - preferred) / preferred);
}

// The share of an ally's HP that its foes could take in a round; if unknown, the share missing.
double allyNeedsProtection(const ScorerInput& input) {
    return over(input, ScoredUnits::Allies, [&](const UnitFacts& facts, const Touch& /*touch*/) {
        if (facts.unit->id == input.view.self.id || !facts.unit->standing()) return 0.0;
        return facts.exposure < 0 ? facts.missingShare
                                  : std::min(1.0, facts.exposure / facts.unit->hp);
    });
}

double areaValue(const ScorerInput& input) {
    double total = 0;
    double most = 0;
    for (const Touch& touch : input.option.touches) {
        total += touch.change();
        most = std::max(most, touch.change());
    }
    return most > 0 ? total - most : 0;
}

double setsUpCombo(const ScorerInput& input) {
    return static_cast<double>(std::ranges::count_if(
        input.option.touches, [](const Touch& touch) { return touch.combo > 0; }));
}

double formula(const ScorerInput& input) {
    return overTargets(input, [&](const UnitFacts& facts) {
        return input.judge.evaluate(input.scorer.formula, input.view, *facts.unit);
    });
}

double custom(const ScorerInput& input) {
    const Option& option = input.option.option;
    const Candidate candidate{option, input.list.outcomesOf(option)};
    return input.judge.oracle().score(input.scorer.spec->callback, {input.judge.pack(),
                                                                    input.view.situation,
                                                                    input.view.self.id,
                                                                    {&candidate, 1},
                                                                    &input.list});
}

}  // namespace

std::span<const ScorerKind> scorerKinds() {
    static const std::vector<ScorerKind> kinds{
        {{"target_missing_hp", "Target's missing HP", {"on"}}, targetMissingHp},
        {{"target_status", "Target has a status", {"on", "status"}}, targetStatus},
        {{"target_threat", "Target's threat", {"on"}}, targetThreat},
        {{"caster_or_healer", "Target is a caster or healer", {"on", "calling"}}, casterOrHealer},
        {{"preferred_range", "Preferred range", {"range"}}, preferredRange},
        {{"ally_needs_protection", "Ally needs protection", {}}, allyNeedsProtection},
        {{"area_value", "Area value", {}}, areaValue},
        {{"sets_up_combo", "Sets up a combo", {}}, setsUpCombo},
        {{"formula", "Formula", {"on", "formula"}}, formula},
        {{"custom", "The game's own", {"callback"}}, custom},
    };
    return kinds;
}

const ScorerKind& kindOf(const Scorer& scorer) {
    return scorerKinds()[static_cast<std::size_t>(scorer.kind)];
}

}  // namespace foe
