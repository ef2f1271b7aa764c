#include "assets/tactics_compiler.h"

#include <algorithm>

#include "assets/scopes.h"
#include "brain/condition_kinds.h"
#include "brain/scorer_kinds.h"

namespace foe {
namespace {

Index subjectOf(const Pack& pack, const Condition& condition) {
    const ConditionKind& kind = kindOf(condition);
    if (kind.reads("resource")) return pack.indexOf(Domain::Resource, condition.resource);
    if (kind.reads("attribute")) return pack.indexOf(Domain::Attribute, condition.attribute);
    if (kind.reads("element")) return pack.indexOf(Domain::Element, condition.element);
    if (kind.reads("status")) return pack.indexOf(Domain::Status, condition.status);
    return kind.reads("unit") ? pack.indexOf(Domain::Unit, condition.unit) : kNoIndex;
}

std::vector<Symbol> namesIn(const Assets& assets, const Rule& rule) {
    if (rule.action == RuleAction::Tag) return {symbolOf(rule.tag)};
    if (rule.action == RuleAction::Item) return symbolsOf(assets, {AssetKind::Item, rule.item});
    std::vector<Symbol> names;
    for (const std::string& id : rule.abilities)
        std::ranges::copy(symbolsOf(assets, {AssetKind::Ability, id}), std::back_inserter(names));
    return names;
}

}  // namespace

std::vector<CompiledCondition> TacticsCompiler::conditions(
    const std::vector<Condition>& list) const {
    std::vector<CompiledCondition> compiled;
    compiled.reserve(list.size());
    for (const Condition& spec : list) {
        CompiledCondition one{&spec, subjectOf(pack_, spec), symbolOf(spec.name)};
        if (kindOf(spec).reads("formula")) {
            one.formula = formulas_.compile(spec.formula, scopes::question());
        }
        if (kindOf(spec).reads("conditions")) one.inner = conditions(spec.conditions);
        compiled.push_back(std::move(one));
    }
    return compiled;
}

std::vector<CompiledRule> TacticsCompiler::rules(const std::vector<Rule>& list) const {
    std::vector<CompiledRule> compiled;
    compiled.reserve(list.size());
    for (const Rule& spec : list) {
        compiled.push_back({&spec, conditions(spec.conditions),
                            std::ranges::any_of(spec.conditions, readsTarget),
                            namesIn(pack_.assets(), spec)});
    }
    return compiled;
}

Index TacticsCompiler::scene(const Part& owner, const Scene& scene) {
    scenes_.push_back({&owner, &scene});
    return static_cast<Index>(scenes_.size() - 1);
}

Tactics TacticsCompiler::tactics(const Profile& profile) {
    Tactics compiled{rules(profile.rules)};
    for (const Scorer& spec : profile.scorers) {
        CompiledScorer one{&spec, pack_.indexOf(Domain::Status, spec.status)};
        if (kindOf(spec).reads("formula")) {
            one.formula = formulas_.compile(spec.formula, scopes::question());
        }
        compiled.scorers.push_back(std::move(one));
    }
    for (const Phase& spec : profile.phases) {
        compiled.phases.push_back({&spec, symbolOf(spec.id), conditions(spec.conditions),
                                   scene(spec, spec.then), rules(spec.rules)});
    }
    return compiled;
}

std::vector<CompiledBeat> TacticsCompiler::beats(const Encounter& encounter) {
    std::vector<CompiledBeat> compiled;
    compiled.reserve(encounter.beats.size());
    for (const Beat& spec : encounter.beats) {
        compiled.push_back({&spec, pack_.indexOf(Domain::Unit, spec.unit),
                            conditions(spec.conditions), scene(spec, spec.then)});
    }
    return compiled;
}

}  // namespace foe
