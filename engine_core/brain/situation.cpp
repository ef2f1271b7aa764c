#include "brain/situation.h"

#include <algorithm>
#include <cmath>
#include <ranges>

#include "assets/pack.h"
#include "base/limits.h"

namespace foe {
namespace {

bool isUsable(double number) {
    return std::abs(number) <= limits::kMagnitude;
}

bool allUsable(std::initializer_list<double> numbers) {
    return std::ranges::all_of(numbers, isUsable);
}

bool inList(Index index, std::size_t size) {
    return index == kNoIndex || index < size;
}

/// Whether a unit's times and counts leave room for the sums that are done on them.
bool countsAreUsable(const Combatant& unit) {
    const auto isCount = [](std::int32_t count) {
        return count >= 0 && count <= Countdown::kEndless;
    };
    const auto ofStatus = [&](const HeldStatus& held) { return isCount(held.time.left); };
    const auto ofAbility = [&](const KnownAbility& known) { return isCount(known.timesUsed); };
    return isCount(unit.memory.turnsTaken) && isCount(unit.memory.heldBack) &&
           (!unit.charge || isCount(unit.charge->time.left)) &&
           std::ranges::all_of(unit.statuses, ofStatus) &&
           std::ranges::all_of(unit.abilities, ofAbility);
}

const char* faultOf(const Pack& pack, const Combatant& unit) {
    const auto poolIsUsable = [](const Pool& pool) { return allUsable({pool.left, pool.full}); };
    if (!allUsable({unit.hp, unit.maxHp, unit.position.x, unit.position.y, unit.position.z,
                    unit.facing, unit.size, unit.speed, unit.gauge, unit.mind.intelligence,
                    unit.threat.value_or(0), unit.exposure.value_or(0), unit.committed.value_or(0),
                    unit.progress.lowestHp.value_or(0),
                    unit.charge ? unit.charge->worth.value_or(0) : 0}) ||
        !std::ranges::all_of(unit.statuses, isUsable, &HeldStatus::shield) ||
        !std::ranges::all_of(unit.attributes, isUsable) ||
        !std::ranges::all_of(unit.weaknesses, isUsable) ||
        !std::ranges::all_of(unit.resources, poolIsUsable)) {
        return "has a number that is not finite, or is too large";
    }
    if (unit.maxHp <= 0 || unit.hp > unit.maxHp) return "has no full HP, or more HP than that";
    if (unit.size <= 0 || unit.speed < 0) return "has no size, or a negative speed";
    if (unit.threat.value_or(0) < 0 || unit.exposure.value_or(0) < 0 ||
        unit.committed.value_or(0) < 0) {
        return "has a negative threat, exposure or committed damage";
    }
    if ((unit.charge && unit.charge->worth.value_or(0) < 0) ||
        std::ranges::any_of(unit.statuses,
                            [](const HeldStatus& held) { return held.shield < 0; })) {
        return "has a negative shield, or a charge of negative worth";
    }
    if (!countsAreUsable(unit)) return "has a time or a count that is out of range";
    const auto below = [](std::size_t size) {
        return [size](Index index) { return index < size; };
    };
    const bool known =
        inList(unit.unit, pack.ids(Domain::Unit).size()) &&
        inList(unit.mind.profile, pack.ids(Domain::Profile).size()) &&
        inList(unit.progress.profile, pack.ids(Domain::Profile).size()) &&
        (!unit.charge || inList(unit.charge->ability, pack.abilities().size())) &&
        std::ranges::all_of(unit.statuses, below(pack.statuses().size()), &HeldStatus::status) &&
        std::ranges::all_of(unit.abilities, below(pack.abilities().size()),
                            &KnownAbility::ability) &&
        std::ranges::all_of(unit.immunities, below(pack.statuses().size())) &&
        std::ranges::all_of(unit.items, below(pack.items().size()), &CarriedItem::item);
    if (!known) return "refers to an asset that the pack does not have";
    return unit.progress.entered > phasesOf(pack, unit).size() ? "is past its last phase" : nullptr;
}

std::optional<std::string> placeFault(const Pack& pack, const Situation& situation) {
    if (!inList(situation.arena, pack.ids(Domain::Arena).size()))
        return "The arena is not one of the pack's.";
    const double movement = situation.allowance.movement.value_or(0);
    if (situation.allowance.actions < 0 || movement < 0 || !isUsable(movement))
        return "The actions or the movement left are out of range.";
    if (const std::optional<Engagement>& given = situation.engagement) {
        const Vec3 slot = given->slot.value_or(Vec3{});
        const Personality& own = given->personality;
        if (situation.mode != Mode::Action || !allUsable({given->threat, slot.x, slot.y, slot.z,
                                                          own.aggression, own.caution, own.tempo}))
            return "The engagement is not of an action battle, or has a number that is not finite.";
    }
    if (situation.options || !isOnMap(situation.mode)) return std::nullopt;
    const Terrain& terrain = pack.terrain(situation.arena);
    for (const Combatant& unit : situation.units) {
        const Vec3 aim = unit.charge ? unit.charge->aim.value_or(unit.position) : unit.position;
        if (terrain.contains(unit.position) && terrain.contains(aim)) continue;
        return "Unit " + std::to_string(unit.id) + " stands or aims outside the arena.";
    }
    return std::nullopt;
}

bool fits(Slice slice, std::size_t size) {
    return slice.first <= size && slice.count <= size - slice.first;
}

/// The first id that is 0 or is there twice.
template <class Items, class Id>
std::optional<std::uint64_t> badIdAmong(const Items& items, Id id,
                                        std::vector<std::uint64_t>& ids) {
    ids.assign(1, 0);
    for (const auto& item : items) ids.push_back(item.*id);
    std::ranges::sort(ids);
    const auto twice = std::ranges::adjacent_find(ids);
    return twice != ids.end() ? std::optional(*twice) : std::nullopt;
}

std::optional<std::string> optionsFault(const Situation& situation,
                                        std::vector<std::uint64_t>& scratch) {
    const OptionList& list = *situation.options;
    if (const auto id = badIdAmong(list.options, &Option::id, scratch)) {
        const Index given = std::ranges::find(list.options, *id, &Option::id)->given;
        if (given != kNoIndex)
            return "options[" + std::to_string(given) +
                   "] has the id of another, or with none given, its action, target, position and "
                   "aim.";
        return "Option " + std::to_string(*id) + " needs an id of its own, other than 0.";
    }
    for (const Option& option : list.options) {
        const auto which = [&] {
            return option.given != kNoIndex ? "options[" + std::to_string(option.given) + "]"
                                            : "Option " + std::to_string(option.id);
        };
        if (!fits(option.outcomes, list.outcomes.size()) || !fits(option.tags, list.tags.size()) ||
            !inList(option.label, list.labels.size())) {
            return which() + " points past the end of the outcomes, tags or labels.";
        }
        const Vec3& place = option.intent.position;
        const Vec3 aim = option.intent.aim.value_or(place);
        bool usable =
            allUsable({option.cost, option.itemsUsed, option.distanceMoved, option.summonWorth,
                       option.scarcity, option.chargeTurns, option.danger, option.hazard,
                       option.cover, option.flanking, option.approach, option.between,
                       option.advance, place.x, place.y, place.z, aim.x, aim.y, aim.z});
        for (const Outcome& outcome : list.outcomesOf(option)) {
            if (situation.find(outcome.unit) == nullptr)
                return which() + " touches a unit that is not there.";
            usable = usable && allUsable({outcome.damage, outcome.killChance, outcome.healing,
                                          outcome.statusWorth, outcome.averted, outcome.absorbed,
                                          outcome.revived, outcome.comboWorth, outcome.tauntChance,
                                          outcome.interruptChance, outcome.plainDamage,
                                          outcome.plainKillChance});
        }
        if (!usable) return which() + " has a number that is not finite, or is too large.";
    }
    for (const Withheld& withheld : list.withheld) {
        if (inList(withheld.label, list.labels.size()) &&
            inList(withheld.reasonText, list.labels.size())) {
            continue;
        }
        return "A withheld option points past the end of the labels.";
    }
    return std::nullopt;
}

}  // namespace

void faceNearestFoe(const Situation& situation, Combatant& unit) {
    const Combatant* nearest = nullptr;
    for (const Combatant& other : situation.units) {
        if (other.side == unit.side || !other.standing()) continue;
        if (nearest == nullptr || flat::squared(unit.position, other.position) <
                                      flat::squared(unit.position, nearest->position))
            nearest = &other;
    }
    if (nearest != nullptr) unit.facing = facingToward(unit.position, nearest->position);
}

std::span<const CompiledPhase> phasesOf(const Pack& pack, const Combatant& unit) {
    const Index profile =
        unit.progress.profile != kNoIndex ? unit.progress.profile : unit.mind.profile;
    if (profile == kNoIndex) return {};
    return pack.tactics(profile).phases;
}

double hpFloor(const Pack& pack, const Combatant& unit) {
    // A game whose full HP is 1 has no smaller whole number to be left with.
    constexpr double kLeastShare = 0.01;
    for (const CompiledPhase& phase :
         phasesOf(pack, unit) | std::views::drop(unit.progress.entered)) {
        if (!phase.spec->unskippable) continue;
        return std::clamp(unit.hp, 0.0, unit.maxHp > 1 ? 1 : unit.maxHp * kLeastShare);
    }
    return 0;
}

std::optional<std::string> unitFault(const Pack& pack, const Combatant& unit) {
    const char* fault = faultOf(pack, unit);
    if (fault == nullptr) return std::nullopt;
    return "Unit " + std::to_string(unit.id) + " " + fault + ".";
}

std::optional<std::string> situationFault(const Pack& pack, const Situation& situation) {
    std::vector<std::uint64_t> scratch;
    return situationFault(pack, situation, scratch);
}

std::optional<std::string> situationFault(const Pack& pack, const Situation& situation,
                                          std::vector<std::uint64_t>& scratch) {
    if (situation.units.size() > limits::kUnits) {
        return "A situation is limited to " + std::to_string(limits::kUnits) + " units.";
    }
    if (const auto id = badIdAmong(situation.units, &Combatant::id, scratch))
        return "Unit " + std::to_string(*id) + " needs an id of its own, other than 0.";
    for (const Combatant& unit : situation.units) {
        if (auto fault = unitFault(pack, unit)) return fault;
    }
    for (const Pact& pact : situation.pacts) {
        if (situation.find(pact.first) == nullptr || situation.find(pact.second) == nullptr ||
            !inList(pact.status, pack.statuses().size())) {
            return "A pact names a unit or a status that is not there.";
        }
        if (pact.first == pact.second) return "A pact needs two different units.";
    }
    if (!std::ranges::all_of(situation.teamValues, isUsable, &TeamValue::value)) {
        return "A team value is not finite, or is too large.";
    }
    if (!inList(situation.encounter, pack.ids(Domain::Encounter).size())) {
        return "The encounter is not one of the pack's.";
    }
    if (auto fault = placeFault(pack, situation)) return fault;
    const Combatant* actor = situation.find(situation.actor);
    if (actor == nullptr || !actor->standing()) return "The actor is not among the standing units.";
    return situation.options ? optionsFault(situation, scratch) : std::nullopt;
}

}  // namespace foe
