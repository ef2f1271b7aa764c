#pragma once

#include "brain/terms.h"

/// The built-in terms on units. Each gives the raw value of every kind of change to one unit.
/// They are inline so that the sums in terms.cpp compile to straight code.
namespace foe::terms {

/// Damage, with a kill counted as half a mean full health more.
constexpr Change harmIf(bool counts) {
    return counts ? Change{.damage = 1, .kill = 0.5} : Change{};
}

constexpr Change anyChange(double worth) {
    return {.damage = worth, .healing = worth, .status = worth};
}

/// The other ally that an option looks after by touching a unit: that unit, or its last target.
inline const UnitFacts* wardThrough(const Survey& survey, const UnitFacts& unit) {
    const UnitFacts* ward = unit.isFoe ? survey.find(unit.unit->memory.lastTarget) : &unit;
    const bool counts =
        ward != nullptr && !ward->isFoe && ward != &survey.actor() && ward->unit->standing();
    return counts ? ward : nullptr;
}

inline Change damage(const Survey& /*survey*/, const Outlook& /*outlook*/, const UnitFacts& unit) {
    return {.damage = unit.importance};
}

inline Change kill(const Survey& /*survey*/, const Outlook& /*outlook*/, const UnitFacts& unit) {
    return {.kill = unit.importance};
}

inline Change healing(const Survey& /*survey*/, const Outlook& outlook, const UnitFacts& unit) {
    return {.healing = 2 * unit.missingShare * unit.importance *
                       (unit.isFoe || unit.unit->fallen() ? 1 : outlook.hope)};
}

inline Change status(const Survey& /*survey*/, const Outlook& /*outlook*/,
                     const UnitFacts& /*unit*/) {
    return {.status = 1};
}

inline Change combo(const Survey& /*survey*/, const Outlook& /*outlook*/,
                    const UnitFacts& /*unit*/) {
    return {.combo = 1};
}

/// Help for a hurt ally, and harm to the foe that last singled that ally out, each counted by the
/// share of its HP that the ally is missing.
inline Change protect(const Survey& survey, const Outlook& /*outlook*/, const UnitFacts& unit) {
    const UnitFacts* ward = wardThrough(survey, unit);
    return anyChange(ward != nullptr ? ward->missingShare : 0);
}

/// Harm to a foe that last singled out a healer or a support, and help for one that is hurt.
inline Change protectSupport(const Survey& survey, const Outlook& /*outlook*/,
                             const UnitFacts& unit) {
    const UnitFacts* ward = wardThrough(survey, unit);
    const bool counts =
        ward != nullptr && ward->isSupport && (unit.isFoe || ward->missingShare > 0);
    return anyChange(counts ? 1 : 0);
}

inline Change focus(const Survey& survey, const Outlook& /*outlook*/, const UnitFacts& unit) {
    return {.damage = unit.id == survey.focus() ? unit.importance : 0};
}

inline Change retreat(const Survey& survey, const Outlook& outlook, const UnitFacts& unit) {
    if (!outlook.retreating || &unit != &survey.actor()) return {};
    return {.damage = 1, .healing = outlook.hope, .status = 1, .averted = outlook.caution};
}

inline Change vip(const Survey& /*survey*/, const Outlook& /*outlook*/, const UnitFacts& unit) {
    return harmIf(unit.isFoe && unit.unit->vip != Vip::None);
}

inline Change pact(const Survey& /*survey*/, const Outlook& /*outlook*/, const UnitFacts& unit) {
    return harmIf(unit.inPact);
}

inline Change interrupt(const Survey& survey, const Outlook& /*outlook*/, const UnitFacts& unit) {
    return {.interrupt = unit.chargeWorth * survey.perHealth()};
}

inline Change finish(const Survey& survey, const Outlook& /*outlook*/, const UnitFacts& unit) {
    return harmIf(unit.id == survey.focus());
}

inline Change taunt(const Survey& survey, const Outlook& /*outlook*/, const UnitFacts& unit) {
    // Where no threat is known, a foe is taken to deal a quarter of a mean full health.
    constexpr double kUsualThreat = 0.25;
    return {.taunt = unit.threat < 0 ? kUsualThreat : unit.threat * survey.perHealth()};
}

inline Change triage(const Survey& survey, const Outlook& outlook, const UnitFacts& unit) {
    const bool first = &unit == survey.worstHurt() || (!unit.isFoe && unit.unit->fallen());
    return {.healing = first ? unit.missingShare * outlook.hope : 0};
}

inline Change strengthen(const Survey& survey, const Outlook& /*outlook*/, const UnitFacts& unit) {
    return {.status = &unit == survey.strongestAlly() ? 1.0 : 0.0};
}

inline Change disable(const Survey& survey, const Outlook& /*outlook*/, const UnitFacts& unit) {
    return {.status = &unit == survey.strongestFoe() ? 1.0 : 0.0};
}

inline Change backLine(const Survey& /*survey*/, const Outlook& /*outlook*/,
                       const UnitFacts& unit) {
    return harmIf(unit.isFoe && unit.unit->row == Row::Back);
}

}  // namespace foe::terms
