#include "brain/rule_book.h"

#include <algorithm>
#include <ranges>

namespace foe {
namespace {

bool isAimedAt(const Rule& rule, const Combatant& self, const Combatant* unit) {
    if (rule.aim == RuleAim::Any || rule.action > RuleAction::Any) return true;
    if (unit == nullptr) return false;
    if (unit->id == self.id) return rule.aim == RuleAim::Self;
    return rule.aim == (unit->side == self.side ? RuleAim::Ally : RuleAim::Foe);
}

bool differsOnlyInPlace(const Option& one, const Option& other) {
    return one.outcomes == other.outcomes && one.tags == other.tags &&
           one.intent.kind == other.intent.kind && one.intent.action == other.intent.action &&
           one.intent.target == other.intent.target;
}

}  // namespace

bool RuleBook::names(const CompiledRule& rule, const Intent& intent, std::span<const Symbol> tags) {
    switch (rule.spec->action) {
        case RuleAction::Ability:
        case RuleAction::Item: return std::ranges::count(rule.names, intent.action) > 0;
        case RuleAction::Tag: return std::ranges::count(tags, rule.names.front()) > 0;
        case RuleAction::Guard: return intent.kind == ActionKind::Guard;
        case RuleAction::Wait: return intent.kind == ActionKind::Wait;
        case RuleAction::Flee: return intent.kind == ActionKind::Flee;
        case RuleAction::Any: break;
    }
    return intent.kind != ActionKind::Wait && intent.kind != ActionKind::Move &&
           intent.kind != ActionKind::Open && intent.kind != ActionKind::Dodge;
}

void RuleBook::apply(const OptionList& list, const Viewpoint& view, const Mindset& mindset) {
    rulings_.clear();
    matches_.clear();
    forbidders_.clear();
    forced_.reset();
    const auto entered = phasesOf(judge_.pack(), view.self).first(view.self.progress.entered);
    for (const CompiledPhase& phase : std::views::reverse(entered)) {
        for (const CompiledRule& rule : phase.rules) apply(rule, list, view);
    }
    for (const CompiledRule& rule : mindset.tactics.rules) apply(rule, list, view);
}

void RuleBook::apply(const CompiledRule& rule, const OptionList& list, const Viewpoint& view) {
    Ruling& ruling = rulings_.emplace_back(Ruling{&rule, Verdict::Outranked, matches_.size()});
    if (forced_) return;
    const bool awake = view.intelligence >= rule.spec->from && view.intelligence <= rule.spec->to;
    ruling.verdict = awake ? match(rule, list, view) : Verdict::Asleep;
    if (ruling.verdict != Verdict::Applied) return;
    if (rule.spec->effect == RuleEffect::Force) forced_ = rulings_.size() - 1;
    if (rule.spec->effect != RuleEffect::Forbid) return;
    forbidders_.resize(list.options.size());
    for (std::size_t i = 0; i < list.options.size(); ++i) {
        if (matches(ruling, i)) forbidders_[i] = &rule;
    }
}

RuleBook::Verdict RuleBook::match(const CompiledRule& rule, const OptionList& list,
                                  const Viewpoint& view) {
    if (!rule.readsTarget && !judge_.allHold(rule.conditions, view)) return Verdict::Unmet;
    bool any = false;
    bool fits = false;
    for (std::size_t i = 0; i < list.options.size(); ++i) {
        const Option& option = list.options[i];
        if (i == 0 || !differsOnlyInPlace(option, list.options[i - 1]))
            fits = names(rule, option.intent, list.tagsOf(option)) &&
                   holdsFor(rule, list, option, view);
        const bool matched = fits && forbidder(i) == nullptr;
        matches_.push_back(matched ? 1 : 0);
        any = any || matched;
    }
    if (any) return Verdict::Applied;
    const auto meets = [&](const Combatant& unit) {
        Viewpoint aimed = view;
        aimed.target = &unit;
        return unit.standing() && isAimedAt(*rule.spec, view.self, &unit) &&
               judge_.allHold(rule.conditions, aimed);
    };
    const bool met = !rule.readsTarget || std::ranges::any_of(view.situation.units, meets);
    return met ? Verdict::NoOption : Verdict::Unmet;
}

// An option is meant if any one unit that it touches, or is aimed at, meets every condition.
bool RuleBook::holdsFor(const CompiledRule& rule, const OptionList& list, const Option& option,
                        Viewpoint view) {
    const auto meets = [&](UnitId id) {
        view.target = view.situation.find(id);
        return isAimedAt(*rule.spec, view.self, view.target) &&
               (!rule.readsTarget || judge_.allHold(rule.conditions, view));
    };
    if (meets(option.intent.target)) return true;
    // Guarding has an outcome on the actor, who is not its target. An area may be aimed at a place.
    return option.intent.usesAbility() &&
           std::ranges::any_of(list.outcomesOf(option), meets, &Outcome::unit);
}

}  // namespace foe
