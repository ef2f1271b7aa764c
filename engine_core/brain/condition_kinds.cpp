#include "brain/condition_kinds.h"

#include <algorithm>
#include <cmath>

#include "brain/judge.h"

namespace foe {
namespace {

const Condition& specOf(const Question& asked) {
    return *asked.condition.spec;
}

bool compares(const Question& asked, double measured) {
    return standsTo(measured, specOf(asked).compare,
                    specOf(asked).value.at(asked.view.intelligence));
}

// Dividing gives the very number that a designer types, where multiplying is often a hair off:
// 7 / 100 is 0.07, but 0.07 * 100 is above 7.
bool poolCompares(const Question& asked, Pool pool) {
    if (specOf(asked).measured == Measured::Amount) return compares(asked, pool.left);
    return pool.full > 0 && compares(asked, pool.left / pool.full);
}

template <class Matches>
bool countCompares(const Question& asked, Matches matches) {
    return compares(
        asked, static_cast<double>(std::ranges::count_if(asked.view.situation.units, matches)));
}

bool isNear(const Question& asked, const Vec3& place) {
    return distanceBetween(asked.subject.position, place) <=
           specOf(asked).range.at(asked.view.intelligence);
}

bool health(const Question& asked) {
    return poolCompares(asked, {asked.subject.hp, asked.subject.maxHp});
}

bool resource(const Question& asked) {
    const std::vector<Pool>& pools = asked.subject.resources;
    return poolCompares(
        asked, asked.condition.subject < pools.size() ? pools[asked.condition.subject] : Pool{});
}

bool attribute(const Question& asked) {
    return compares(asked, asked.judge.attribute(asked.subject, asked.condition.subject));
}

bool weakTo(const Question& asked) {
    const std::vector<double>& weaknesses = asked.subject.weaknesses;
    return asked.condition.subject < weaknesses.size() && weaknesses[asked.condition.subject] > 1;
}

bool hasStatus(const Question& asked) {
    return std::ranges::count(asked.subject.statuses, asked.condition.subject,
                              &HeldStatus::status) > 0;
}

bool enemiesInRange(const Question& asked) {
    return countCompares(asked, [&](const Combatant& unit) {
        return unit.standing() && unit.side != asked.subject.side && isNear(asked, unit.position);
    });
}

bool unitCount(const Question& asked) {
    const Counted counted = specOf(asked).counted;
    const bool foes = counted == Counted::Foes || counted == Counted::FoesDown;
    const bool down = counted == Counted::AlliesDown || counted == Counted::FoesDown;
    return countCompares(asked, [&](const Combatant& unit) {
        return unit.id != asked.subject.id && (unit.side != asked.subject.side) == foes &&
               (down ? unit.fallen() : unit.standing());
    });
}

bool turn(const Question& asked) {
    const bool own = specOf(asked).clock == Counter::OwnTurn;
    return compares(asked, own ? asked.subject.memory.turnsTaken + 1.0 : asked.view.situation.turn);
}

bool phase(const Question& asked) {
    const std::uint32_t entered = asked.subject.progress.entered;
    return entered > 0 && phasesOf(asked.judge.pack(), asked.subject)[entered - 1].symbol ==
                              asked.condition.symbol;
}

bool intelligence(const Question& asked) {
    return compares(asked, asked.view.intelligence);
}

bool targetIsFocus(const Question& asked) {
    return asked.view.target != nullptr && asked.view.target->id == asked.view.focus;
}

bool hasTag(const Question& asked) {
    return std::ranges::count(asked.subject.tags, asked.condition.symbol) > 0;
}

bool equipped(const Question& asked) {
    return std::ranges::count(asked.subject.equipment, asked.condition.symbol) > 0;
}

bool row(const Question& asked) {
    return asked.subject.row == specOf(asked).row;
}

bool position(const Question& asked) {
    return isNear(asked, {specOf(asked).x, specOf(asked).y, specOf(asked).z});
}

bool identity(const Question& asked) {
    return asked.subject.unit == asked.condition.subject;
}

bool mode(const Question& asked) {
    return asked.view.situation.mode == specOf(asked).mode;
}

bool flag(const Question& asked) {
    return std::ranges::count(asked.view.situation.flags, asked.condition.symbol) > 0;
}

// Of several other sides, the lowest that has the value speaks for all.
bool teamValue(const Question& asked) {
    const TeamValue* found = nullptr;
    for (const TeamValue& known : asked.view.situation.teamValues) {
        const Whose team = known.side == asked.subject.side ? Whose::Own : Whose::Other;
        if (known.name != asked.condition.symbol || team != specOf(asked).team) continue;
        if (found == nullptr || known.side < found->side) found = &known;
    }
    return compares(asked, found != nullptr ? found->value : 0);
}

bool formula(const Question& asked) {
    return asked.judge.evaluate(asked.condition.formula, asked.view, asked.subject) != 0;
}

bool custom(const Question& asked) {
    return asked.judge.oracle().holds(
        specOf(asked).callback, {asked.judge.pack(), asked.view.situation, asked.view.self.id},
        asked.subject.id);
}

bool anyOf(const Question& asked) {
    return std::ranges::any_of(asked.condition.inner, [&](const CompiledCondition& one) {
        return asked.judge.holds(one, asked.view);
    });
}

}  // namespace

std::span<const ConditionKind> conditionKinds() {
    static const std::vector<ConditionKind> kinds{
        {{"health", "Health", {"who", "measure", "is", "value"}}, health},
        {{"resource", "Resource", {"who", "resource", "measure", "is", "value"}}, resource},
        {{"attribute", "Attribute", {"who", "attribute", "is", "value"}}, attribute},
        {{"weak_to", "Weak to an element", {"who", "element"}}, weakTo},
        {{"has_status", "Has a status", {"who", "status"}}, hasStatus},
        {{"enemies_in_range", "Enemies in range", {"who", "range", "is", "value"}}, enemiesInRange},
        {{"unit_count", "Unit count", {"count", "is", "value"}}, unitCount},
        {{"turn", "Turn number", {"clock", "is", "value"}}, turn},
        {{"phase", "Is in a phase", {"who", "name"}}, phase},
        {{"intelligence", "Intelligence", {"is", "value"}}, intelligence},
        {{"target_is_focus", "Target is the focus", {}}, targetIsFocus},
        {{"has_tag", "Has a tag", {"who", "name"}}, hasTag},
        {{"equipped", "Has equipped", {"who", "name"}}, equipped},
        {{"row", "Row", {"who", "row"}}, row},
        {{"position", "Position", {"who", "x", "y", "z", "range"}}, position},
        {{"identity", "Is a kind of unit", {"who", "unit"}}, identity},
        {{"mode", "Battle mode", {"mode"}}, mode},
        {{"flag", "Story flag", {"name"}}, flag},
        {{"team_value", "Team value", {"team", "name", "is", "value"}}, teamValue},
        {{"formula", "Formula", {"who", "formula"}}, formula},
        {{"custom", "The game's own", {"who", "callback"}}, custom},
        {{"any_of", "Any of", {"conditions"}}, anyOf},
    };
    return kinds;
}

const ConditionKind& kindOf(const Condition& condition) {
    return conditionKinds()[static_cast<std::size_t>(condition.kind)];
}

bool readsTarget(const Condition& condition) {
    const ConditionKind& kind = kindOf(condition);
    if (kind.test == anyOf) return std::ranges::any_of(condition.conditions, readsTarget);
    return kind.test == targetIsFocus || (kind.reads("who") && condition.who == Whom::Target);
}

}  // namespace foe
