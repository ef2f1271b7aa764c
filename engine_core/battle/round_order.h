#pragma once

#include "options/stats.h"

namespace foe {

/// Says whose turn it is in a battle of rounds: by initiative, or side by side.
class RoundOrder {
public:
    explicit RoundOrder(const Pack& pack) : pack_(pack) {}

    /// Rolls for each unit that has no place in the order yet, and for all in the first round.
    void beginRound(const Situation& situation, std::uint64_t seed);
    /// Nobody once the round is over. As a side's phase begins, marks its units as yet to act.
    UnitId next(Situation& situation);
    void takeOver(const RoundOrder& other) {
        order_ = other.order_;
        next_ = other.next_;
        firstSide_ = other.firstSide_;
    }

private:
    struct Place {
        double initiative;
        std::uint64_t coin;
        UnitId unit;
        std::uint8_t side;
    };

    const Pack& pack_;
    std::vector<Place> order_;
    std::size_t next_ = 0;
    /// The side that won the first initiative, and so opens every round of side-by-side phases.
    std::uint8_t firstSide_ = kPartySide;
    Stats stats_;
};

}  // namespace foe
