#pragma once

#include "brain/terms.h"

/// The built-in terms of an action, and then of the place where it ends. Each gives a raw value.
/// They are inline so that the sums in terms.cpp compile to straight code.
namespace foe::terms {

inline double summon(const TermInput& input) {
    return input.option.summonWorth * input.survey.perHealth();
}

inline double targets(const TermInput& input) {
    return input.gist.targets;
}

inline double friendlyFire(const TermInput& input) {
    return input.gist.alliesHarmed;
}

inline double cost(const TermInput& input) {
    return input.option.cost * input.outlook.stakes;
}

inline double itemUse(const TermInput& input) {
    return input.option.itemsUsed * input.outlook.stakes;
}

inline double flanking(const TermInput& input) {
    return input.isUseful() ? input.option.flanking : 0;
}

inline double evade(const TermInput& input) {
    const ActionKind kind = input.option.intent.kind;
    const bool reacts = kind == ActionKind::Dodge || kind == ActionKind::Guard;
    return reacts && input.outlook.isInAction ? input.gist.averted : 0;
}

inline double persistence(const TermInput& input) {
    const Memory& memory = input.survey.actor().unit->memory;
    const Intent& intent = input.option.intent;
    const bool again =
        input.option.id == memory.lastOption ||
        (intent.action != Symbol{} && optionId(intent.action, intent.target) == memory.lastAction);
    return again && input.isUseful() ? 1 : 0;
}

/// The last of something must beat the best free option by half, unless a life hangs on it.
inline double thrift(const TermInput& input) {
    constexpr double kMargin = 0.5;
    const Option& option = input.option;
    const double scarcity =
        std::min(1.0, option.scarcity > 0 ? option.scarcity : option.cost + option.itemsUsed);
    return input.gist.isUrgent || scarcity < 0 ? 0 : -kMargin * scarcity * input.outlook.freeChange;
}

inline double distance(const TermInput& input) {
    return input.option.distanceMoved * input.outlook.caution;
}

inline double danger(const TermInput& input) {
    return input.option.danger * (input.survey.perHealth() * input.outlook.caution);
}

inline double hazard(const TermInput& input) {
    return input.option.hazard * (input.survey.perHealth() * input.outlook.caution);
}

inline double getOut(const TermInput& input) {
    return -danger(input);
}

inline double cover(const TermInput& input) {
    return input.earnsPlace ? input.option.cover * input.outlook.caution : 0;
}

inline double between(const TermInput& input) {
    return input.earnsPlace ? input.option.between * input.outlook.caution : 0;
}

inline double keepDistance(const TermInput& input) {
    const double preferred = input.outlook.preferredDistance;
    if (!input.earnsPlace || preferred <= 0) return 0;
    double nearest = HUGE_VAL;
    for (const UnitFacts& facts : input.survey.units()) {
        if (facts.isFoe && facts.unit->standing())
            nearest = std::min(nearest,
                               flat::squared(input.option.intent.position, facts.unit->position));
    }
    return std::max(0.0, 1 - std::abs(std::sqrt(nearest) - preferred) / preferred) *
           input.outlook.caution;
}

inline double approach(const TermInput& input) {
    return input.earnsPlace ? input.option.approach : 0;
}

/// Getting to the goal is a reason to give up an attack, unlike any other bonus of a place.
inline double objective(const TermInput& input) {
    return input.earnsPlace || !input.usesAbility() ? input.option.advance : 0;
}

}  // namespace foe::terms
