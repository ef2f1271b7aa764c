#include "assets/rule_compiler.h"

#include <algorithm>

#include "assets/names.h"
#include "assets/scopes.h"

namespace foe {
namespace {

const std::string& ownOr(const std::string& own, const std::string& fallback) {
    return own.empty() ? fallback : own;
}

template <class Visit>
void forEachStep(const AbilityRule& ability, Visit visit) {
    const auto walk = [&](const Formula& formula) {
        std::ranges::for_each(formula.steps(), visit);
    };
    for (const StrikeRule& strike : ability.strikes) {
        walk(strike.hitChance);
        walk(strike.criticalChance);
        if (strike.saveChance) walk(*strike.saveChance);
        for (const EffectRule& effect : strike.effects) {
            walk(effect.amount);
            walk(effect.chance);
        }
    }
}

void insertSorted(std::vector<Index>& list, Index index) {
    const auto place = std::ranges::lower_bound(list, index);
    if (place == list.end() || *place != index) list.insert(place, index);
}

}  // namespace

RuleCompiler::RuleCompiler(const Pack& pack)
    : pack_(pack), vocabulary_(vocabularyOf(pack.assets(), pack.ruleset())) {}

Formula RuleCompiler::compile(const std::string& source, const FormulaScope& scope) const {
    Result<Formula> formula = compileFormula(source, vocabulary_, scope);
    assert(formula && "validation lets no bad formula through");
    return std::move(*formula);
}

std::optional<Formula> RuleCompiler::compileIfAny(const std::string& source,
                                                  const FormulaScope& scope) const {
    return source.empty() ? std::nullopt : std::optional(compile(source, scope));
}

CommonRules RuleCompiler::common() const {
    const Ruleset& ruleset = pack_.ruleset();
    CommonRules rules{.initiative = compile(ruleset.initiative, scopes::unitRoll()),
                      .fleeChance = compile(ruleset.fleeChance, scopes::unitValue()),
                      .ticksPerTurn = Countdown::from({ruleset.secondsPerTurn, true}).left};
    for (const ResourceSpec& resource : ruleset.resources) {
        rules.regeneration.push_back(compile(resource.regeneration, scopes::unitValue()));
    }
    for (const AbilityRule& one : pack_.abilities()) {
        forEachStep(one, [&](const Formula::Step& step) {
            LastingReads& reads = step.ofTarget ? rules.ofTarget : rules.ofActor;
            if (step.operation == Operation::HasStatus) insertSorted(reads.statuses, step.index);
            if (step.operation == Operation::UnitValue && !changesEachTurn(step)) {
                insertSorted(reads.values, step.index);
            }
        });
    }
    return rules;
}

EffectRule RuleCompiler::effect(const Effect& asset) const {
    EffectRule rule{.kind = asset.kind, .onSave = asset.onSave, .power = asset.power};
    const Ruleset& ruleset = pack_.ruleset();
    switch (asset.kind) {
        case EffectKind::Damage:
            rule.amount = compile(ownOr(asset.amount, ruleset.damage), scopes::amount());
            rule.element = pack_.indexOf(Domain::Element, asset.element);
            break;
        case EffectKind::Heal:
            rule.amount = compile(ownOr(asset.amount, ruleset.healing), scopes::amount());
            break;
        case EffectKind::Status:
            rule.status = pack_.indexOf(Domain::Status, asset.status);
            rule.duration = Countdown::from(asset.duration);
            if (!rule.duration.running()) {
                rule.duration = Countdown::from(pack_.assets().statuses.at(asset.status).duration);
            }
            rule.chance = compile(asset.chance, scopes::chance());
            rule.repeatSave = asset.repeatSave;
            break;
    }
    return rule;
}

StrikeRule RuleCompiler::strike(const Ability& asset, int times, Aim aim) const {
    const Ruleset& ruleset = pack_.ruleset();
    StrikeRule rule{.count = asset.hits * times,
                    .accuracy = asset.accuracy,
                    .canMiss = asset.canMiss && aim == Aim::Foe,
                    .saveChance = compileIfAny(asset.saveChance, scopes::chance())};
    if (rule.canMiss) {
        rule.hitChance = compile(ownOr(asset.hitChance, ruleset.hitChance), scopes::chance());
        rule.criticalChance =
            compile(ownOr(asset.criticalChance, ruleset.criticalChance), scopes::chance());
    }
    for (const Effect& one : asset.effects) {
        if (one.kind != EffectKind::Status || !one.status.empty())
            rule.effects.push_back(effect(one));
    }
    return rule;
}

bool RuleCompiler::changesEachTurn(const Formula::Step& step) const {
    if (step.operation == Operation::Variable) {
        const auto variable = static_cast<Variable>(step.index);
        return variable != Variable::Power && variable != Variable::Accuracy;
    }
    const std::size_t resourcesEnd = slot::kResources + 2 * pack_.ruleset().resources.size();
    const bool isResourceLeft = step.index >= slot::kResources && step.index < resourcesEnd &&
                                (step.index - slot::kResources) % 2 == 0;
    return step.operation == Operation::UnitValue && (step.index == slot::kHp || isResourceLeft);
}

AbilityRule RuleCompiler::ability(const std::string& id, const Ability& asset) const {
    AbilityRule rule{.id = id,
                     .name = displayName(pack_.assets(), {AssetKind::Ability, id}),
                     .symbol = abilitySymbol(id),
                     .target = asset.target,
                     .area = asset.target == Aim::Self ? Area::Single : asset.area,
                     .melee = asset.melee && asset.target == Aim::Foe,
                     .cooldown = Countdown::from(asset.cooldown),
                     .uses = asset.uses,
                     .recharge = asset.recharge};
    for (const std::string& tag : asset.tags) rule.tags.push_back(symbolOf(tag));
    for (const auto& [resource, amount] : asset.costs) {
        if (amount > 0) rule.costs.push_back({pack_.indexOf(Domain::Resource, resource), amount});
    }
    rule.strikes.push_back(strike(asset, 1, asset.target));
    for (const SequenceStep& step : asset.sequence) {
        const Ability& other = pack_.assets().abilities.at(step.ability);
        rule.strikes.push_back(strike(other, step.count, asset.target));
    }
    std::erase_if(rule.strikes, [](const StrikeRule& one) { return one.effects.empty(); });

    for (const StrikeRule& one : rule.strikes) {
        const bool damages =
            std::ranges::count(one.effects, EffectKind::Damage, &EffectRule::kind) > 0;
        rule.isAttack = rule.isAttack || (damages && rule.target == Aim::Foe);
    }
    forEachStep(rule, [&](const Formula::Step& step) {
        if (changesEachTurn(step)) rule.changingReads.push_back(step);
    });
    return rule;
}

StatusRule RuleCompiler::status(const std::string& id, const Status& asset) const {
    StatusRule rule{.id = id,
                    .name = displayName(pack_.assets(), {AssetKind::Status, id}),
                    .disables = asset.disables,
                    .damageDealt = asset.damageDealt,
                    .damageTaken = asset.damageTaken,
                    .tickDamage = compileIfAny(asset.tickDamage, scopes::unitRoll()),
                    .element = pack_.indexOf(Domain::Element, asset.element),
                    .tickHealing = compileIfAny(asset.tickHealing, scopes::unitRoll())};
    for (const Modifier& modifier : asset.modifiers) {
        rule.modifiers.push_back({pack_.indexOf(Domain::Attribute, modifier.attribute),
                                  modifier.add, modifier.multiply});
    }
    return rule;
}

ItemRule RuleCompiler::item(const std::string& id, const Item& asset) const {
    return {id, displayName(pack_.assets(), {AssetKind::Item, id}), itemSymbol(id),
            pack_.indexOf(Domain::Ability, asset.ability)};
}

Symbol abilitySymbol(std::string_view id) {
    return symbolOf(id);
}

Symbol itemSymbol(std::string_view id) {
    return symbolOf("item/" + std::string(id));
}

}  // namespace foe
