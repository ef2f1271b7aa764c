#include "options/stats.h"

#include <algorithm>

#include "assets/names.h"

namespace foe {
namespace {

void applyStatuses(const Pack& pack, std::size_t firstAttribute, Stats& stats) {
    std::vector<double>& values = stats.formula.values;
    for (const Index index : stats.formula.statuses) {
        const StatusRule& status = pack.statuses()[index];
        stats.damageDealt *= status.damageDealt;
        stats.damageTaken *= status.damageTaken;
        stats.disabled = stats.disabled || status.disables;
        for (const Symbol tag : status.blocks) stats.blocked.push_back(tag);
        for (const ModifierRule& modifier : status.modifiers) {
            values[firstAttribute + modifier.attribute] += modifier.add;
        }
    }
    for (const Index index : stats.formula.statuses) {
        for (const ModifierRule& modifier : pack.statuses()[index].modifiers) {
            values[firstAttribute + modifier.attribute] *= modifier.multiply;
        }
    }
}

/// Leaving out what no ability reads lets many more situations share a forecast.
Hasher hashReads(const LastingReads& reads, const FormulaUnit& unit, Hasher hash) {
    for (const Index slot : reads.values) hash.addNumber(unit.values[slot]);
    for (const Index status : unit.statuses) {
        if (std::ranges::binary_search(reads.statuses, status)) hash.add(status);
    }
    return hash;
}

void sign(const CommonRules& rules, Stats& stats) {
    const Combatant& unit = *stats.unit;
    Hasher tags;
    tags.add(unit.tags.size() << 32U | unit.weaknesses.size());
    for (const Symbol tag : unit.tags) tags.add(static_cast<std::uint32_t>(tag));
    // Three short chains of hashing overlap in the processor, where one long one cannot.
    Hasher nature = tags;
    nature.addNumber(unit.maxHp);
    for (const double weakness : unit.weaknesses) nature.addNumber(weakness);
    for (const Index status : unit.immunities) nature.add(status);
    if (stats.unprimed != kNoIndex && std::ranges::binary_search(rules.combos, stats.unprimed))
        nature.add(kNoIndex).add(stats.unprimed);
    stats.actorSignature =
        hashReads(rules.ofActor, stats.formula, tags).addNumber(stats.damageDealt).value();
    stats.targetSignature = hashReads(rules.ofTarget, stats.formula, {})
                                .addNumber(stats.damageTaken)
                                .add(nature.value())
                                .value();
}

}  // namespace

void Stats::measure(const Pack& pack, const Combatant& measured, Supposition change) {
    const Ruleset& ruleset = pack.ruleset();
    unit = &measured;
    intelligence = measured.mind.intelligence;
    damageDealt = 1;
    damageTaken = measured.guarding ? ruleset.guardDamage : 1;
    disabled = false;
    shield = 0;
    blocked.clear();
    unprimed = change.primes ? kNoIndex : change.gained;

    const std::size_t firstAttribute = slot::kResources + 2 * ruleset.resources.size();
    std::vector<double>& values = formula.values;
    values.resize(firstAttribute + ruleset.attributes.size());
    values[slot::kHp] = measured.hp;
    values[slot::kMaxHp] = measured.maxHp;
    values[slot::kLevel] = measured.level;
    for (std::size_t i = 0; i < ruleset.resources.size(); ++i) {
        const Pool pool = i < measured.resources.size() ? measured.resources[i] : Pool{};
        values[slot::kResources + 2 * i] = pool.left;
        values[slot::kResources + 2 * i + 1] = pool.full;
    }
    const std::size_t attributes = values.size() - firstAttribute;
    const std::size_t given = std::min(attributes, measured.attributes.size());
    for (std::size_t i = 0; i < given; ++i) values[firstAttribute + i] = measured.attributes[i];
    for (std::size_t i = given; i < attributes; ++i)
        values[firstAttribute + i] = ruleset.attributes[i].fallback;

    formula.tags = measured.tags;
    formula.statuses.clear();
    for (const HeldStatus& held : measured.statuses) {
        if (held.status == change.lost) continue;
        formula.statuses.push_back(held.status);
        shield += held.shield;
    }
    if (change.gained != kNoIndex) formula.statuses.push_back(change.gained);
    if (formula.statuses.size() > 1) std::ranges::sort(formula.statuses);
    applyStatuses(pack, firstAttribute, *this);
    sign(pack.common(), *this);
}

bool Stats::has(Index status) const {
    return std::ranges::binary_search(formula.statuses, status);
}

bool Stats::isImmuneTo(Index status) const {
    return std::ranges::find(unit->immunities, status) != unit->immunities.end();
}

double shieldOf(const StatusRule& status, const Stats& holder, int turn) {
    return status.shield ? std::max(0.0, status.shield->evaluate(inputsFor(holder, turn))) : 0;
}

FormulaInputs inputsFor(const Stats& unit, int turn) {
    FormulaInputs inputs{.actor = &unit.formula};
    inputs[Variable::Turn] = turn;
    inputs[Variable::Intelligence] = unit.intelligence;
    return inputs;
}

FormulaInputs inputsFor(const Stats& actor, const Stats& target, int turn, const Vantage& vantage) {
    FormulaInputs inputs = inputsFor(actor, turn);
    inputs.target = &target.formula;
    inputs[Variable::Distance] = vantage.distance >= 0
                                     ? vantage.distance
                                     : distanceBetween(actor.unit->position, target.unit->position);
    return inputs;
}

}  // namespace foe
