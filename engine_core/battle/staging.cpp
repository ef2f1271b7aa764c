#include "battle/staging.h"

#include <algorithm>
#include <numbers>

#include "assets/arena_checks.h"
#include "assets/validate.h"
#include "base/limits.h"
#include "base/text.h"
#include "battle/deployment.h"
#include "battle/pacts.h"

namespace foe {
namespace {

// Metres from the line between the sides, and between neighbours in a row.
constexpr double kFrontDepth = 1;
constexpr double kBackDepth = 4;
constexpr double kSpacing = 2;

std::optional<Problem> addMember(const Pack& pack, const Member& member, std::uint8_t side,
                                 double intelligence, Situation& situation) {
    const Index unit = pack.indexOf(Domain::Unit, member.unit);
    if (unit == kNoIndex) return Problem{unknownId(pack.assets(), Domain::Unit, member.unit)};
    const Index profile = pack.indexOf(Domain::Profile, member.profile);
    if (profile == kNoIndex && !member.profile.empty()) {
        return Problem{unknownId(pack.assets(), Domain::Profile, member.profile)};
    }
    Combatant combatant = makeCombatant(pack, unit, member.level, profile);
    combatant.vip = member.vip;
    combatant.side = side;
    combatant.mind.intelligence = intelligence;
    if (member.row != Placement::Usual) {
        combatant.row = member.row == Placement::Front ? Row::Front : Row::Back;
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

double depthOf(const Combatant& unit) {
    return (unit.row == Row::Front ? kFrontDepth : kBackDepth) * (unit.side == kPartySide ? -1 : 1);
}

}  // namespace

void lineUpInRows(std::vector<Combatant>& units) {
    amongAlike(
        units,
        [](const Combatant& one, const Combatant& other) {
            return one.side == other.side && one.row == other.row;
        },
        [](Combatant& unit, auto position, auto count) {
            const bool party = unit.side == kPartySide;
            unit.position.x = depthOf(unit);
            unit.position.z = static_cast<double>(2 * position + 1 - count) * kSpacing / 2;
            unit.facing = party ? 0 : std::numbers::pi;
        });
}

Situation settingOf(const Encounter& encounter, Index source) {
    Situation situation{
        .mode = encounter.mode,
        .objective = encounter.objective,
        .surviveRounds = encounter.objective == Objective::Survive ? encounter.surviveRounds : 0,
        .encounter = source};
    for (const std::string& flag : encounter.flags) situation.flags.push_back(symbolOf(flag));
    for (const std::uint8_t side : {kPartySide, kEnemySide}) {
        for (const auto& [name, value] :
             side == kPartySide ? encounter.partyValues : encounter.enemyValues)
            situation.teamValues.push_back({side, symbolOf(name), value});
    }
    return situation;
}

Result<Situation> stage(const Pack& pack, const Encounter& encounter, Index source) {
    Situation situation = settingOf(encounter, source);
    if (isOnMap(encounter.mode) && !encounter.arena.empty()) {
        situation.arena = pack.indexOf(Domain::Arena, encounter.arena);
        if (situation.arena == kNoIndex)
            return Problem{unknownId(pack.assets(), Domain::Arena, encounter.arena)};
    }
    Problems problems;
    checkSetting(pack.assets(), encounter, problems);
    if (!problems.empty()) return problems;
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
    if (!isOnMap(situation.mode)) {
        lineUpInRows(situation.units);
    } else if (auto problem = deploy(pack, situation, encounter.area)) {
        return *problem;
    }
    formPacts(pack, situation);
    std::vector<Event> beforeTheBattle;
    keepPacts(pack, situation, beforeTheBattle);
    return situation;
}

const Combatant& join(Situation& situation, const Combatant& unit,
                      const std::optional<Vec3>& room) {
    UnitId id = 1;
    int number = 1;
    double place = 0;
    for (const Combatant& other : situation.units) {
        id = std::max(id, other.id + 1);
        if (other.unit == unit.unit) ++number;
        if (other.side == unit.side && other.row == unit.row && other.standing()) {
            place = std::max(place, other.position.z + kSpacing);
        }
    }
    Combatant& joined = situation.units.emplace_back(unit);
    joined.id = id;
    joined.name += " " + std::to_string(number);
    joined.position = room.value_or(Vec3{depthOf(unit), 0, place});
    return joined;
}

}  // namespace foe
