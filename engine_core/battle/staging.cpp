#include "battle/staging.h"

#include <algorithm>
#include <numbers>

#include "assets/scopes.h"
#include "assets/validate.h"
#include "base/limits.h"
#include "base/text.h"

namespace foe {
namespace {

// Metres from the line between the sides, and between neighbours in a row.
constexpr double kFrontDepth = 1;
constexpr double kBackDepth = 4;
constexpr double kSpacing = 2;

double attributeAt(const Unit& unit, const std::string& id, int level, double fallback) {
    const auto source = unit.attributes.find(id);
    if (source == unit.attributes.end()) return fallback;
    FormulaInputs inputs;
    inputs[Variable::Level] = level;
    return compileFormula(source->second, {}, scopes::attribute())->evaluate(inputs);
}

std::optional<Problem> addMember(const Pack& pack, const Member& member, std::uint8_t side,
                                 double intelligence, Situation& situation) {
    const Index unit = pack.indexOf(Domain::Unit, member.unit);
    if (unit == kNoIndex) return Problem{unknownId(pack.assets(), Domain::Unit, member.unit)};
    Combatant combatant = makeCombatant(pack, unit, member.level);
    combatant.side = side;
    combatant.mind.intelligence = intelligence;
    if (member.row != Placement::Usual) {
        combatant.row = member.row == Placement::Front ? Row::Front : Row::Back;
    }
    if (!member.profile.empty())
        combatant.mind.profile = pack.indexOf(Domain::Profile, member.profile);
    if (combatant.mind.profile == kNoIndex) {
        return Problem{unknownId(pack.assets(), Domain::Profile, member.profile)};
    }
    if (combatant.maxHp <= 0) {
        return Problem{inQuotes(member.unit) + " has no HP at level " +
                       std::to_string(member.level) + "."};
    }
    for (int i = 0; i < member.count; ++i) {
        if (situation.units.size() == limits::kUnits) {
            return Problem{"A battle is limited to " + std::to_string(limits::kUnits) + " units."};
        }
        combatant.id = static_cast<UnitId>(situation.units.size() + 1);
        situation.units.push_back(combatant);
    }
    return std::nullopt;
}

/// For each unit, how many others are `alike`: those before it, and all of them with itself.
template <class Alike, class Use>
void amongAlike(std::vector<Combatant>& units, Alike alike, Use use) {
    const std::vector<Combatant> before = units;
    for (std::size_t i = 0; i < units.size(); ++i) {
        const auto matches = [&](const Combatant& other) { return alike(before[i], other); };
        use(units[i], std::ranges::count_if(std::span(before).first(i), matches),
            std::ranges::count_if(before, matches));
    }
}

void tellApart(std::vector<Combatant>& units) {
    amongAlike(
        units,
        [](const Combatant& one, const Combatant& other) {
            return other.side == kPartySide && one.name == other.name;
        },
        [](Combatant& unit, auto /*position*/, auto inParty) {
            if (unit.side == kEnemySide && inParty > 0) unit.name = "Enemy " + unit.name;
        });
    amongAlike(
        units, [](const Combatant& one, const Combatant& other) { return one.name == other.name; },
        [](Combatant& unit, auto position, auto count) {
            if (count > 1) unit.name += " " + std::to_string(position + 1);
        });
}

void lineUp(std::vector<Combatant>& units) {
    amongAlike(
        units,
        [](const Combatant& one, const Combatant& other) {
            return one.side == other.side && one.row == other.row;
        },
        [](Combatant& unit, auto position, auto count) {
            const bool party = unit.side == kPartySide;
            unit.position.x =
                (unit.row == Row::Front ? kFrontDepth : kBackDepth) * (party ? -1 : 1);
            unit.position.z = static_cast<double>(2 * position + 1 - count) * kSpacing / 2;
            unit.facing = party ? 0 : std::numbers::pi;
        });
}

}  // namespace

Combatant makeCombatant(const Pack& pack, Index unit, int level) {
    const Assets& assets = pack.assets();
    const std::string& id = pack.ids(Domain::Unit)[unit];
    const Unit& asset = assets.units.at(id);
    const std::string& profile =
        asset.profile.empty() ? assets.settings.defaultProfile : asset.profile;

    Combatant made{.name = displayName(assets, {AssetKind::Unit, id}),
                   .unit = unit,
                   .mind = {pack.indexOf(Domain::Profile, profile)},
                   .row = asset.row,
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
    for (const std::string& ability : asset.abilities) {
        const KnownAbility known{pack.indexOf(Domain::Ability, ability)};
        if (std::ranges::count(made.abilities, known) == 0) made.abilities.push_back(known);
    }
    for (const auto& [item, count] : asset.items) {
        made.items.push_back({pack.indexOf(Domain::Item, item), count});
    }
    return made;
}

Result<Situation> stage(const Pack& pack, const Encounter& encounter) {
    Situation situation{.mode = encounter.mode};
    for (const std::uint8_t side : {kPartySide, kEnemySide}) {
        const bool party = side == kPartySide;
        const std::size_t before = situation.units.size();
        const double intelligence = party ? encounter.partyIntelligence : encounter.intelligence;
        for (const Member& member : party ? encounter.party : encounter.enemies) {
            if (auto problem = addMember(pack, member, side, intelligence, situation))
                return *problem;
        }
        if (situation.units.size() == before) {
            return Problem{party ? "The fight has no party." : "The fight has no enemies."};
        }
    }
    tellApart(situation.units);
    lineUp(situation.units);
    return situation;
}

}  // namespace foe
