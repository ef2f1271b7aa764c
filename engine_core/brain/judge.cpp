#include "brain/judge.h"

#include <algorithm>

#include "assets/names.h"
#include "brain/condition_kinds.h"

namespace foe {

Viewpoint Viewpoint::of(const Situation& situation, const Combatant& unit) {
    return {situation, unit, unit.mind.intelligence, unit.memory.teamFocus,
            situation.find(unit.memory.lastTarget)};
}

bool Judge::holds(const CompiledCondition& condition, const Viewpoint& view) {
    if (!condition.spec->negated) return answer(condition, view);
    // "Not" must not turn the lack of a target into a yes.
    return (view.target != nullptr || !readsTarget(*condition.spec)) && !answer(condition, view);
}

bool Judge::allHold(std::span<const CompiledCondition> conditions, const Viewpoint& view) {
    return std::ranges::all_of(conditions,
                               [&](const CompiledCondition& one) { return holds(one, view); });
}

bool Judge::answer(const CompiledCondition& condition, const Viewpoint& view) {
    const ConditionKind& kind = kindOf(*condition.spec);
    const auto of = [&](const Combatant& subject) {
        return kind.test({*this, view, condition, subject});
    };
    const Whom who = kind.reads("who") ? condition.spec->who : Whom::Self;
    if (who == Whom::Self) return of(view.self);
    if (who == Whom::Target) return view.target != nullptr && of(*view.target);

    const bool foes = who == Whom::Foe || who == Whom::EveryFoe;
    const bool every = who == Whom::EveryAlly || who == Whom::EveryFoe;
    bool any = false;
    for (const Combatant& unit : view.situation.units) {
        if (!unit.standing() || (unit.side != view.self.side) != foes) continue;
        if (unit.id == view.self.id && who != Whom::Team) continue;
        const bool yes = of(unit);
        if (yes != every) return yes;
        any = any || yes;
    }
    return any;
}

double Judge::evaluate(const Formula& formula, const Viewpoint& view, const Combatant& other) {
    self_.measure(pack_, view.self);
    self_.intelligence = view.intelligence;
    other_.measure(pack_, other);
    return formula.evaluate(inputsFor(self_, other_, view.situation.turn));
}

double Judge::attribute(const Combatant& unit, Index attribute) {
    other_.measure(pack_, unit);
    return other_.formula
        .values[slot::kResources + 2 * pack_.ruleset().resources.size() + attribute];
}

}  // namespace foe
