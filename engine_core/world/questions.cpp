#include "world/questions.h"

#include "base/portable_math.h"

namespace foe {
namespace {

Viewpoint viewpointOf(const Self& self) {
    Viewpoint view = Viewpoint::of(self.situation(), self.body());
    view.intelligence = self.world.crowd.intelligenceOf(self.unit);
    view.target = self.situation().find(self.resident.target);
    self.world.judge.oracle().begin();
    return view;
}

std::optional<double> measureOf(const Self& self, Metric measure) {
    Resident& resident = self.resident;
    const Contact* target = resident.contactOf(resident.target);
    switch (measure) {
        case Metric::ToTarget:
            return target != nullptr ? std::optional(self.distanceTo(*self.targetPlace()))
                                     : std::nullopt;
        case Metric::FromHome: return self.distanceTo(resident.home);
        case Metric::ToLeader: {
            const Combatant* leader = self.leader();
            return leader != nullptr ? std::optional(self.distanceTo(leader->position))
                                     : std::nullopt;
        }
        case Metric::Awareness: return resident.awareness();
        case Metric::UnseenFor:
            if (target == nullptr) return std::nullopt;
            return target->isSensed ? 0 : secondsIn(resident.clock - target->sensedAt);
        case Metric::FoesKnown:
            return static_cast<double>(
                std::ranges::count_if(resident.contacts, [&](const Contact& one) {
                    return one.isSure && self.situation().find(one.unit)->side != self.body().side;
                }));
        case Metric::Health: return self.body().hp / self.body().maxHp;
        case Metric::TimeInState:
            return resident.states.empty()
                       ? 0
                       : secondsIn(resident.clock - resident.states.back().enteredAt);
        case Metric::Formula: break;
    }
    return std::nullopt;
}

/// Nothing if there is nothing to ask it of.
std::optional<bool> answerOf(const Self& self, const CompiledCheck& check) {
    const StateCheck& spec = *check.spec;
    Resident& resident = self.resident;
    const auto compared = [&](std::optional<double> value) {
        return value ? std::optional(standsTo(*value, spec.compare, spec.value)) : std::nullopt;
    };
    switch (spec.kind) {
        case CheckKind::HasTarget: return resident.target != kNobody;
        case CheckKind::SeesTarget: {
            const Contact* target = resident.contactOf(resident.target);
            return target != nullptr && target->isSensed;
        }
        case CheckKind::Alert:
            return standsTo(static_cast<double>(resident.alert), spec.compare,
                            static_cast<double>(spec.alert));
        case CheckKind::Interest:
            return resident.focus != kNobody && resident.interest == spec.interest;
        case CheckKind::PastLeash: return isPastLeash(self);
        case CheckKind::Measure: return compared(measureOf(self, spec.measure));
        case CheckKind::Evaluator: return compared(resident.readings[check.evaluator].value);
        case CheckKind::Battle:
            return self.world.judge.allHold(check.conditions, viewpointOf(self));
    }
    return std::nullopt;
}

}  // namespace

void evaluate(const Self& self, Tick ticks) {
    const CompiledTree& tree = self.world.pack.trees().trees[self.resident.tree];
    for (std::size_t i = 0; i < tree.formulas.size(); ++i) {
        const Evaluator& spec = tree.spec->evaluators[i];
        std::optional<double> measured = measureOf(self, spec.measure);
        if (spec.measure == Metric::Formula) {
            const Viewpoint view = viewpointOf(self);
            measured = self.world.judge.evaluate(
                tree.formulas[i], view, view.target != nullptr ? *view.target : self.body());
        }
        if (!measured) continue;
        std::optional<double>& value = self.resident.readings[i].value;
        const double kept =
            spec.smoothing > 0 ? portable::exp(-secondsIn(ticks) / spec.smoothing) : 0;
        value = *measured + kept * (value.value_or(*measured) - *measured);
    }
}

bool allHold(const Self& self, std::span<const CompiledCheck> checks) {
    return std::ranges::all_of(checks, [&](const CompiledCheck& check) {
        return answerOf(self, check).value_or(false) != check.spec->negated;
    });
}

bool isPastLeash(const Self& self) {
    const double leash = self.archetype.positioning.leash;
    return leash > 0 && self.distanceTo(self.resident.home) > leash;
}

}  // namespace foe
