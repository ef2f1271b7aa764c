#include "options/recruiter.h"

#include <algorithm>

#include "assets/scopes.h"
#include "options/strike.h"

namespace foe {
namespace {

double attributeAt(const Unit& unit, const std::string& id, int level, double fallback) {
    const auto source = unit.attributes.find(id);
    if (source == unit.attributes.end()) return fallback;
    FormulaInputs inputs;
    inputs[Variable::Level] = level;
    return compileFormula(source->second, {}, scopes::attribute())->evaluate(inputs);
}

}  // namespace

Combatant makeCombatant(const Pack& pack, Index unit, int level, Index profile) {
    const Assets& assets = pack.assets();
    const std::string& id = pack.ids(Domain::Unit)[unit];
    const Unit& asset = assets.units.at(id);
    if (profile == kNoIndex) {
        profile =
            pack.indexOf(Domain::Profile,
                         asset.profile.empty() ? assets.settings.defaultProfile : asset.profile);
    }

    Combatant made{.name = displayName(assets, {AssetKind::Unit, id}),
                   .unit = unit,
                   .mind = {profile},
                   .row = asset.row,
                   .size = asset.size,
                   .speed = asset.speed,
                   .level = level > 0 ? level : asset.level};
    made.maxHp = attributeAt(asset, kHealthAttribute, made.level, 0);
    made.hp = made.maxHp;
    for (const ResourceSpec& resource : pack.ruleset().resources) {
        const double full = std::max(0.0, attributeAt(asset, resource.id, made.level, 0));
        made.resources.push_back({full, full});
    }
    for (const AttributeSpec& attribute : pack.ruleset().attributes) {
        made.attributes.push_back(attributeAt(asset, attribute.id, made.level, attribute.fallback));
    }
    for (const auto& [element, multiplier] : asset.weaknesses) {
        made.weaknesses.resize(pack.ruleset().elements.size(), 1);
        made.weaknesses[pack.indexOf(Domain::Element, element)] = multiplier;
    }
    for (const std::string& status : asset.immunities) {
        made.immunities.push_back(pack.indexOf(Domain::Status, status));
    }
    for (const std::string& tag : asset.tags) made.tags.push_back(symbolOf(tag));
    for (const std::string& piece : asset.equipment) made.equipment.push_back(symbolOf(piece));
    for (const auto* list : {&asset.abilities, &pack.profile(profile).abilities}) {
        for (const std::string& ability : *list)
            learn(made, pack.indexOf(Domain::Ability, ability));
    }
    for (const auto& [item, count] : asset.items) {
        made.items.push_back({pack.indexOf(Domain::Item, item), count});
    }
    return made;
}

bool learn(Combatant& unit, Index ability) {
    if (std::ranges::count(unit.abilities, ability, &KnownAbility::ability) > 0) return false;
    unit.abilities.push_back({ability});
    return true;
}

const Combatant& Recruiter::recruit(const SummonRule& summon, const Combatant& summoner) {
    auto kind = kinds_.find(summon.unit);
    if (kind == kinds_.end())
        kind = kinds_.emplace(summon.unit, makeCombatant(pack_, summon.unit)).first;
    made_ = kind->second;
    made_.side = summoner.side;
    made_.mind.intelligence = summoner.mind.intelligence;
    made_.summoner = summoner.id;
    made_.stay = summon.stay;
    made_.position = summoner.position;
    made_.facing = summoner.facing;
    if (summon.health > 0) {
        const double rounded = settleAmount(pack_.ruleset(), summon.health * summoner.maxHp, 1);
        made_.maxHp = rounded > 0 ? rounded : 1;
        made_.hp = made_.maxHp;
    }
    return made_;
}

}  // namespace foe
