#include "brain/terms.h"

#include <algorithm>
#include <array>
#include <cassert>

namespace foe {
namespace {

template <class PerUnit>
double sum(const TermInput& input, PerUnit perUnit) {
    double total = 0;
    for (const Touch& touch : input.touches) total += perUnit(touch, *touch.facts);
    return total;
}

double damage(const TermInput& input) {
    return sum(input, [](const Touch& touch, const UnitFacts& unit) {
        return touch.damage * unit.importance;
    });
}

double kill(const TermInput& input) {
    return sum(input, [](const Touch& touch, const UnitFacts& unit) {
        return touch.kill * unit.importance;
    });
}

double healing(const TermInput& input) {
    return sum(input, [](const Touch& touch, const UnitFacts& unit) {
        return touch.healing * 2 * unit.missingShare() * unit.importance;
    });
}

double status(const TermInput& input) {
    return sum(input, [](const Touch& touch, const UnitFacts& /*unit*/) { return touch.status; });
}

double summon(const TermInput& input) {
    return input.option.summonWorth / input.survey.meanHealth();
}

double targets(const TermInput& input) {
    return sum(input, [](const Touch& touch, const UnitFacts& /*unit*/) {
        if (touch.gain() == 0) return 0.0;
        return touch.gain() > 0 ? 1.0 : -1.0;
    });
}

double cost(const TermInput& input) {
    return input.option.cost * input.stakes;
}

double itemUse(const TermInput& input) {
    return input.option.itemsUsed * input.stakes;
}

double distance(const TermInput& input) {
    return input.option.distanceMoved;
}

/// Help for a hurt ally, and harm to the foe that last singled that ally out, each counted by the
/// share of its HP that the ally is missing.
double protect(const TermInput& input) {
    return sum(input, [&](const Touch& touch, const UnitFacts& unit) {
        const UnitFacts* ward =
            unit.isFoe ? input.survey.find(unit.unit->memory.lastTarget) : &unit;
        if (ward == nullptr || ward->isFoe || ward == &input.survey.actor()) return 0.0;
        return (touch.damage + touch.healing + touch.status) * ward->missingShare();
    });
}

double focus(const TermInput& input) {
    return sum(input, [&](const Touch& touch, const UnitFacts& unit) {
        return unit.unit->id == input.survey.focus() ? touch.damage * unit.importance : 0;
    });
}

double retreat(const TermInput& input) {
    if (!input.retreating) return 0;
    return sum(input, [&](const Touch& touch, const UnitFacts& unit) {
        if (&unit != &input.survey.actor()) return 0.0;
        return touch.averted + touch.damage + touch.healing + touch.status;
    });
}

double persistence(const TermInput& input) {
    const bool again = input.option.id == input.survey.actor().unit->memory.lastOption;
    return again && input.isUseful() ? 1 : 0;
}

constexpr std::array<Term, 13> kTerms{{
    {"damage", &Weights::damage, nullptr, damage},
    {"kill", &Weights::kill, nullptr, kill},
    {"healing", &Weights::healing, nullptr, healing},
    {"status", &Weights::status, nullptr, status},
    {"summon", &Weights::summon, &Tuning::summon, summon},
    {"targets", &Weights::targets, nullptr, targets},
    {"cost", &Weights::cost, nullptr, cost},
    {"item_use", &Weights::itemUse, &Tuning::itemUse, itemUse},
    {"distance", &Weights::distance, nullptr, distance},
    {"protect", &Weights::protect, nullptr, protect},
    {"focus", &Weights::focus, &Tuning::focus, focus},
    {"retreat", &Weights::retreat, nullptr, retreat},
    {"persistence", &Weights::persistence, nullptr, persistence},
}};

}  // namespace

Touch Touch::from(const Outcome& outcome, const Survey& survey) {
    const UnitFacts* facts = survey.find(outcome.unit);
    assert(facts != nullptr);
    const Combatant& unit = *facts->unit;
    if (!unit.standing()) return {facts};
    // A game's own prediction may include overkill and overhealing, which count for nothing.
    const double lost = std::clamp(outcome.damage, 0.0, unit.hp);
    const double restored = std::clamp(outcome.healing, 0.0, unit.maxHp - unit.hp + lost);
    const double help = (facts->isFoe ? -1 : 1) / survey.meanHealth();
    return {.facts = facts,
            .damage = -help * lost,
            .kill = (facts->isFoe ? 1 : -1) * std::clamp(outcome.killChance, 0.0, 1.0),
            .healing = help * restored,
            .status = help * outcome.statusWorth,
            .averted = help * std::clamp(outcome.averted, 0.0, unit.hp)};
}

bool TermInput::isUseful() const {
    return option.summonWorth > 0 ||
           std::ranges::any_of(touches, [](const Touch& touch) { return touch.gain() > 0; });
}

double stakesOf(const TermInput& input) {
    const double change = sum(input, [](const Touch& touch, const UnitFacts& unit) {
        return touch.damage * unit.importance + touch.healing + touch.status;
    });
    return std::clamp(4 * (change + summon(input)), 0.0, 1.0);
}

std::span<const Term> builtInTerms() {
    return kTerms;
}

}  // namespace foe
