#include "battle/round_order.h"

#include <algorithm>
#include <tuple>

namespace foe {

void RoundOrder::beginRound(const Situation& situation, std::uint64_t seed) {
    next_ = 0;
    if (situation.turn == 1 || pack_.ruleset().rerollInitiative) order_.clear();
    if (order_.size() == situation.units.size()) return;
    for (const Combatant& unit : std::span(situation.units).subspan(order_.size())) {
        Random random(deriveSeed(seed, unit.id));
        stats_.measure(pack_, unit);
        const double initiative =
            pack_.common().initiative.roll(inputsFor(stats_, situation.turn), random);
        order_.push_back({initiative, random.next(), unit.id, unit.side});
    }
    const auto byInitiative = [](const Place& place) {
        return std::tuple(-place.initiative, place.coin, place.unit);
    };
    if (situation.turn == 1) firstSide_ = std::ranges::min(order_, {}, byInitiative).side;
    const bool bySides = pack_.ruleset().turnOrder == TurnOrder::Sides;
    std::ranges::sort(order_, {}, [&](const Place& place) {
        return std::pair(bySides && place.side != firstSide_, byInitiative(place));
    });
}

UnitId RoundOrder::next(Situation& situation) {
    if (next_ == order_.size()) return kNobody;
    const Place& place = order_[next_];
    if (pack_.ruleset().turnOrder == TurnOrder::Sides &&
        (next_ == 0 || order_[next_ - 1].side != place.side)) {
        for (const Place& other : order_)
            situation.find(other.unit)->yetToAct = other.side == place.side;
    }
    ++next_;
    return place.unit;
}

}  // namespace foe
