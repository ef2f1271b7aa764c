#include "assets/rule_compiler.h"

#include <algorithm>
#include <numbers>

#include "assets/names.h"
#include "assets/scopes.h"
#include "base/portable_math.h"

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

RuleCompiler::RuleCompiler(const Pack& pack) : pack_(pack), vocabulary_(pack.vocabulary()) {}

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
                      .gaugeSpeed = compileIfAny(ruleset.gaugeSpeed, scopes::unitValue()),
                      .ticksPerTurn = Countdown::from({ruleset.secondsPerTurn, true}).left,
                      .meleeEdge = portable::cos(ruleset.action.meleeArc * std::numbers::pi / 360)};
    for (const ResourceSpec& resource : ruleset.resources) {
        rules.regeneration.push_back(compile(resource.regeneration, scopes::unitValue()));
    }
    for (const ElementSpec& element : ruleset.elements)
        rules.elements.push_back(symbolOf(element.id));
    for (const AbilityRule& one : pack_.abilities()) {
        for (const Index status : one.combos) {
            insertSorted(rules.combos, status);
            insertSorted(rules.ofTarget.statuses, status);
        }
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
    if (asset.kind == EffectKind::Revive) {
        rule.onSave = OnSave::Full;
    } else {
        rule.combo = pack_.indexOf(Domain::Status, asset.combo);
        rule.consumes = rule.combo != kNoIndex && asset.consumes;
    }
    if (rule.isChanced()) rule.chance = compile(asset.chance, scopes::chance());
    switch (asset.kind) {
        case EffectKind::Damage:
            rule.amount = compile(ownOr(asset.amount, ruleset.damage), scopes::amount());
            rule.element = pack_.indexOf(Domain::Element, asset.element);
            break;
        case EffectKind::Heal:
        case EffectKind::Revive:
            rule.amount = compile(ownOr(asset.amount, ruleset.healing), scopes::amount());
            break;
        case EffectKind::Status:
            rule.status = pack_.indexOf(Domain::Status, asset.status);
            rule.duration = Countdown::from(asset.duration);
            if (!rule.duration.running()) {
                rule.duration =
                    Countdown::fromOrEndless(pack_.assets().statuses.at(asset.status).duration);
            }
            rule.repeatSave = asset.repeatSave;
            break;
        case EffectKind::Cleanse: rule.status = pack_.indexOf(Domain::Status, asset.status); break;
        case EffectKind::Taunt:
            rule.duration = Countdown::from(asset.duration);
            if (!rule.duration.running()) rule.duration = {1};
            break;
        case EffectKind::Push: rule.distance = asset.distance; break;
        case EffectKind::Summon: break;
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
        const bool isIdle =
            (one.kind == EffectKind::Status && one.status.empty()) ||
            (one.kind == EffectKind::Revive && aim != Aim::Fallen) ||
            ((one.kind == EffectKind::Taunt || one.kind == EffectKind::Push) && aim != Aim::Foe) ||
            (one.kind == EffectKind::Cleanse && !one.status.empty() &&
             pack_.assets().statuses.at(one.status).nature == Nature::Fixed);
        if (!isIdle && one.kind != EffectKind::Summon) rule.effects.push_back(effect(one));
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

void RuleCompiler::addSummons(const Ability& asset, int times, AbilityRule& rule) const {
    for (const Effect& one : asset.effects) {
        if (one.kind != EffectKind::Summon) continue;
        rule.summons.emplace_back(summonRule(pack_, one.summon)).count *= times;
    }
}

AbilityRule RuleCompiler::ability(const std::string& id, const Ability& asset) const {
    AbilityRule rule{.id = id,
                     .name = displayName(pack_.assets(), {AssetKind::Ability, id}),
                     .symbol = abilitySymbol(id),
                     .target = asset.target,
                     .area = asset.target == Aim::Self ? Area::Single : asset.area,
                     .melee = asset.melee && asset.target == Aim::Foe,
                     .cooldown = Countdown::from(asset.cooldown),
                     .chargeTime = Countdown::from(asset.chargeTime),
                     .uses = asset.uses,
                     .recharge = asset.recharge};
    rule.range = asset.range > 0 || rule.melee ? asset.range : pack_.ruleset().range;
    const Ruleset& ruleset = pack_.ruleset();
    rule.windUp = std::max(ticksIn(ruleset.action.telegraphs.of(asset.telegraph)),
                           ticksIn(asset.chargeTime.amount *
                                   (asset.chargeTime.inSeconds ? 1 : ruleset.secondsPerTurn)));
    rule.radius = asset.radius;
    rule.width = asset.width;
    rule.coneEdge = portable::cos(asset.angle * std::numbers::pi / 360);
    rule.hitsAllies = rule.isShaped() && rule.target == Aim::Foe && !asset.sparesAllies;
    for (const std::string& tag : asset.tags) rule.tags.push_back(symbolOf(tag));
    for (const auto& [resource, amount] : asset.costs) {
        if (amount > 0) rule.costs.push_back({pack_.indexOf(Domain::Resource, resource), amount});
    }
    rule.strikes.push_back(strike(asset, 1, asset.target));
    addSummons(asset, 1, rule);
    for (const SequenceStep& step : asset.sequence) {
        const Ability& other = pack_.assets().abilities.at(step.ability);
        rule.strikes.push_back(strike(other, step.count, asset.target));
        addSummons(other, step.count, rule);
    }
    std::erase_if(rule.strikes, [](const StrikeRule& one) { return one.effects.empty(); });

    for (const StrikeRule& one : rule.strikes) {
        for (const EffectRule& part : one.effects) {
            const bool heals = part.kind == EffectKind::Heal || part.kind == EffectKind::Revive;
            rule.isAttack |= part.kind == EffectKind::Damage && rule.target == Aim::Foe;
            rule.isHealing |= heals && (rule.target == Aim::Ally || rule.target == Aim::Fallen);
            if (rule.push == 0) rule.push = part.distance;
            if (part.element != kNoIndex) insertSorted(rule.elements, part.element);
            if (part.combo != kNoIndex) insertSorted(rule.combos, part.combo);
        }
    }
    forEachStep(rule, [&](const Formula::Step& step) {
        if (changesEachTurn(step)) rule.changingReads.push_back(step);
        rule.readsDistance |= step.operation == Operation::Variable &&
                              static_cast<Variable>(step.index) == Variable::Distance;
    });
    return rule;
}

StatusRule RuleCompiler::status(const std::string& id, const Status& asset) const {
    StatusRule rule{.id = id,
                    .name = displayName(pack_.assets(), {AssetKind::Status, id}),
                    .disables = asset.disables,
                    .nature = asset.nature,
                    .duration = Countdown::fromOrEndless(asset.duration),
                    .shield = compileIfAny(asset.shield, scopes::unitValue()),
                    .damageDealt = asset.damageDealt,
                    .damageTaken = asset.damageTaken,
                    .tickDamage = compileIfAny(asset.tickDamage, scopes::unitRoll()),
                    .element = pack_.indexOf(Domain::Element, asset.element),
                    .tickHealing = compileIfAny(asset.tickHealing, scopes::unitRoll())};
    for (const std::string& tag : asset.blocks) rule.blocks.push_back(symbolOf(tag));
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

Terrain RuleCompiler::terrain(const Arena& asset) const {
    std::vector<Ground> grounds;
    for (const TileSymbol& entry : asset.legend) {
        const CombatRole& role = pack_.assets().roles.at(entry.role);
        grounds.push_back({.role = pack_.indexOf(Domain::CombatRole, entry.role),
                           .blocksMovement = role.blocksMovement,
                           .blocksSight = role.blocksSight,
                           .opens = role.opens,
                           .keepsFightsAway = role.keepsFightsAway,
                           .cover = role.cover,
                           .movementCost = role.movementCost,
                           .damage = compileIfAny(role.damage, scopes::unitValue())});
    }
    return {asset, std::move(grounds), pack_.ruleset().height};
}

SummonRule summonRule(const Pack& pack, const Summon& summon) {
    return {pack.indexOf(Domain::Unit, summon.unit), summon.count,
            Countdown::fromOrEndless(summon.duration), summon.health};
}

Symbol abilitySymbol(std::string_view id) {
    return symbolOf(id);
}

Symbol itemSymbol(std::string_view id) {
    // This is symbolOf("item/" + id), without making that text.
    constexpr std::string_view kPrefix = "item/";
    Hasher hash;
    for (const std::string_view part : {kPrefix, id}) {
        for (const char character : part) hash.add(static_cast<unsigned char>(character));
    }
    return static_cast<Symbol>(hash.add(kPrefix.size() + id.size()).value());
}

std::vector<Symbol> symbolsOf(const Assets& assets, const AssetKey& key) {
    const auto symbol = key.kind == AssetKind::Item ? itemSymbol : abilitySymbol;
    std::vector<Symbol> symbols{symbol(key.id)};
    for (const std::string& alias : aliasesOf(assets, key)) {
        if (findAsset(assets, {key.kind, alias}) == nullptr) symbols.push_back(symbol(alias));
    }
    return symbols;
}

}  // namespace foe
