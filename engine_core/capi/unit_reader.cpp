#include "capi/unit_reader.h"

#include "base/limits.h"
#include "options/recruiter.h"

namespace foe::capi {
namespace {

constexpr double kLongest = 1e6;

Countdown timeOf(Call& call, std::int32_t turns, double seconds) {
    if (!call.isIn(turns, 0, kLongest, "turns") || !call.isIn(seconds, 0, kLongest, "seconds"))
        return {};
    return Countdown::from(seconds > 0 ? Duration{seconds, true}
                                       : Duration{static_cast<double>(turns)});
}

std::optional<double> ifFlagged(const foe_unit& given, std::uint32_t flag, double value) {
    return (given.flags & flag) != 0 ? std::optional(value) : std::nullopt;
}

}  // namespace

void readSymbols(Call& call, const foe_array& texts, const char* name,
                 std::vector<Symbol>& symbols) {
    call.forEach<const char*>(texts, name, [&](const char* text, std::uint32_t /*position*/) {
        if (call.has(text, "It")) symbols.push_back(symbolOf(text));
    });
}

const Combatant& UnitReader::kindOf(Index asset, int level, Index profile) {
    const auto [kind, isNew] = kinds_.try_emplace({asset, level, profile});
    if (!isNew) return kind->second;
    if (asset != kNoIndex) return kind->second = makeCombatant(pack_, asset, level, profile);
    const Index usual = pack_.indexOf(Domain::Profile, pack_.assets().settings.defaultProfile);
    return kind->second = {.mind = {profile != kNoIndex ? profile : usual},
                           .level = std::max(level, 1),
                           .maxHp = 0};
}

void UnitReader::read(Call& call, const foe_unit& given, Combatant& unit) {
    const auto named = [&](Domain domain, const char* id) {
        return textOf(id).empty() ? kNoIndex : call.indexOf(pack_, domain, id);
    };
    const Index asset = named(Domain::Unit, given.asset);
    const Index profile = named(Domain::Profile, given.profile);
    const Index charged = named(Domain::Ability, given.charge_ability);
    if (!call.check(given.id != kNobody, "A unit needs an id other than 0.") ||
        !call.isIn(given.side, 0, UINT8_MAX, "side") ||
        !call.isIn(given.intelligence, 0, 1, "intelligence") ||
        !call.isIn(given.level, 0, kLongest, "level") ||
        !call.isIn(given.row, 0, FOE_ROW_BACK, "row") ||
        !call.isIn(given.vip, 0, FOE_VIP_ESCORTED, "vip"))
        return;

    unit = kindOf(asset, given.level, profile);
    unit.id = given.id;
    if (given.name != nullptr) unit.name = given.name;
    unit.side = static_cast<std::uint8_t>(given.side);
    unit.mind.intelligence = given.intelligence;
    unit.hp = given.hp < 0 && std::isfinite(given.hp) ? 0 : given.hp;
    if (given.max_hp != 0) unit.maxHp = given.max_hp;
    if (given.row != FOE_ROW_USUAL) unit.row = given.row == FOE_ROW_FRONT ? Row::Front : Row::Back;
    unit.vip = static_cast<Vip>(given.vip);
    unit.summoner = given.summoner;
    if (unit.summoner != kNobody) unit.stay = Countdown::endless();
    unit.position = fromC(given.position);
    unit.facing = given.facing;
    if (given.diameter != 0) unit.size = given.diameter;
    if (given.speed != 0) unit.speed = given.speed;
    if (call.isIn(given.gauge, 0, 1, "gauge")) unit.gauge = given.gauge;
    unit.guarding = (given.flags & FOE_UNIT_GUARDING) != 0;
    unit.fled = (given.flags & FOE_UNIT_FLED) != 0;
    unit.reacted = (given.flags & FOE_UNIT_REACTED) != 0;
    unit.yetToAct = (given.flags & FOE_UNIT_YET_TO_ACT) != 0;
    unit.threat = ifFlagged(given, FOE_UNIT_THREAT, given.threat);
    unit.exposure = ifFlagged(given, FOE_UNIT_EXPOSURE, given.exposure);
    unit.committed = ifFlagged(given, FOE_UNIT_COMMITTED, given.committed);
    if ((given.flags & FOE_UNIT_CHARGING) != 0) {
        unit.charge = {charged, given.charge_target, timeOf(call, given.charge_turns, 0)};
        if (charged == kNoIndex || given.charge_worth != 0) unit.charge->worth = given.charge_worth;
    }
    if (given.taunted_by != kNobody) unit.taunt = {given.taunted_by, {1}};
    readAmounts(call, given, unit);
    readLists(call, given, unit);
    if (const auto fault = call.isOk() ? unitFault(pack_, unit) : std::nullopt)
        call.fail(FOE_BAD_ARGUMENT, *fault);
}

void UnitReader::readAmounts(Call& call, const foe_unit& given, Combatant& unit) const {
    const auto each = [&](const foe_array& amounts, const char* name, Domain domain, auto set) {
        call.forEach<foe_amount>(amounts, name,
                                 [&](const foe_amount& amount, std::uint32_t /*position*/) {
                                     const Index index = call.indexOf(pack_, domain, amount.id);
                                     if (call.isIn(amount.full, 0, limits::kMagnitude, "full"))
                                         set(index, amount);
                                 });
    };
    const Ruleset& ruleset = pack_.ruleset();
    each(given.resources, "resources", Domain::Resource,
         [&](Index index, const foe_amount& amount) {
             unit.resources.resize(ruleset.resources.size());
             Pool& pool = unit.resources[index];
             pool = {amount.value,
                     amount.full != 0 ? amount.full : std::max(pool.full, amount.value)};
         });
    each(given.attributes, "attributes", Domain::Attribute,
         [&](Index index, const foe_amount& amount) {
             while (unit.attributes.size() <= index)
                 unit.attributes.push_back(ruleset.attributes[unit.attributes.size()].fallback);
             unit.attributes[index] = amount.value;
         });
    each(given.weaknesses, "weaknesses", Domain::Element,
         [&](Index index, const foe_amount& amount) {
             unit.weaknesses.resize(ruleset.elements.size(), 1);
             unit.weaknesses[index] = amount.value;
         });
    if (given.items.items != nullptr) unit.items.clear();
    each(given.items, "items", Domain::Item, [&](Index index, const foe_amount& amount) {
        if (call.isIn(amount.value, 0, kLongest, "value") &&
            call.check(std::ranges::count(unit.items, index, &CarriedItem::item) == 0,
                       "It is listed twice."))
            unit.items.push_back({index, static_cast<int>(amount.value)});
    });
}

void UnitReader::readLists(Call& call, const foe_unit& given, Combatant& unit) const {
    call.forEach<foe_held_status>(
        given.statuses, "statuses", [&](const foe_held_status& held, std::uint32_t /*position*/) {
            const Index index = call.indexOf(pack_, Domain::Status, held.id);
            const Countdown time = timeOf(call, held.turns, held.seconds);
            if (call.check(std::ranges::count(unit.statuses, index, &HeldStatus::status) == 0,
                           "It is listed twice."))
                unit.statuses.push_back(
                    {index, time.running() ? time : Countdown::endless(), 0, held.shield});
        });
    if (given.abilities.items != nullptr) unit.abilities.clear();
    call.forEach<foe_known_ability>(
        given.abilities, "abilities",
        [&](const foe_known_ability& known, std::uint32_t /*position*/) {
            const Index index = call.indexOf(pack_, Domain::Ability, known.id);
            if (call.check(learn(unit, index), "It is listed twice."))
                unit.abilities.back() = {index, timeOf(call, known.turns, known.seconds),
                                         known.times_used, known.is_spent != 0};
        });
    if (given.tags.items != nullptr) unit.tags.clear();
    readSymbols(call, given.tags, "tags", unit.tags);
    if (given.equipment.items != nullptr) unit.equipment.clear();
    readSymbols(call, given.equipment, "equipment", unit.equipment);
    if (given.immunities.items != nullptr) unit.immunities.clear();
    call.forEach<const char*>(
        given.immunities, "immunities", [&](const char* id, std::uint32_t /*position*/) {
            unit.immunities.push_back(call.indexOf(pack_, Domain::Status, id));
        });
}

}  // namespace foe::capi
