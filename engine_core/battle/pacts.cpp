#include "battle/pacts.h"

#include <algorithm>

#include "options/stats.h"

namespace foe {
namespace {

bool holds(const Situation& situation, const Pact& pact) {
    return situation.find(pact.first)->standing() && situation.find(pact.second)->standing();
}

UnitId partnerOf(const Pact& pact, UnitId unit) {
    if (pact.first == unit) return pact.second;
    return pact.second == unit ? pact.first : kNobody;
}

void bestow(const Pack& pack, const Situation& situation, Combatant& unit, Index status,
            std::vector<Event>& events) {
    const auto held = std::ranges::find(unit.statuses, status, &HeldStatus::status);
    if (held != unit.statuses.end()) {
        held->time = Countdown::endless();
        held->endChance = 0;
        held->bound = true;
    } else if (std::ranges::count(unit.immunities, status) == 0) {
        Stats stats;
        stats.measure(pack, unit);
        unit.statuses.push_back({status, Countdown::endless(), 0,
                                 shieldOf(pack.statuses()[status], stats, situation.turn), true});
        events.push_back({.kind = EventKind::GainedStatus, .unit = unit.id, .subject = status});
    }
}

}  // namespace

void formPacts(const Pack& pack, Situation& situation) {
    for (const Combatant& unit : situation.units) {
        if (unit.unit == kNoIndex || !unit.standing()) continue;
        for (const UnitPact& wanted :
             pack.assets().units.at(pack.ids(Domain::Unit)[unit.unit]).pacts) {
            const Index kind = pack.indexOf(Domain::Unit, wanted.with);
            const Index status = pack.indexOf(Domain::Status, wanted.status);
            const auto fits = [&](const Combatant& other) {
                return other.unit == kind && other.side == unit.side && other.id != unit.id &&
                       other.standing();
            };
            const bool isBound = std::ranges::any_of(situation.pacts, [&](const Pact& pact) {
                const UnitId partner = partnerOf(pact, unit.id);
                return pact.status == status && partner != kNobody &&
                       fits(*situation.find(partner));
            });
            const auto partner = std::ranges::find_if(situation.units, fits);
            if (!isBound && partner != situation.units.end())
                situation.pacts.push_back({unit.id, partner->id, status});
        }
    }
}

void keepPacts(const Pack& pack, Situation& situation, std::vector<Event>& events) {
    for (const Pact& pact : situation.pacts) {
        if (pact.status == kNoIndex) continue;
        for (const UnitId id : {pact.first, pact.second}) {
            Combatant& unit = *situation.find(id);
            if (holds(situation, pact)) {
                bestow(pack, situation, unit, pact.status, events);
                continue;
            }
            const bool boundElsewhere =
                std::ranges::any_of(situation.pacts, [&](const Pact& other) {
                    return other.status == pact.status && partnerOf(other, id) != kNobody &&
                           holds(situation, other);
                });
            const auto isItsGift = [&](const HeldStatus& held) {
                return held.bound && held.status == pact.status;
            };
            if (boundElsewhere || std::erase_if(unit.statuses, isItsGift) == 0 || !unit.standing())
                continue;
            events.push_back({.kind = EventKind::PactBroke, .unit = id, .subject = pact.status});
        }
    }
}

}  // namespace foe
