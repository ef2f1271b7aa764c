#include "battle/gauges.h"

#include "options/legality.h"

namespace foe {
namespace {

/// A gauge that is filled in parts falls a hair short of 1.
constexpr double kFull = 1 - 1e-9;

bool chargesByTheClock(const Combatant& unit) {
    return unit.charge && unit.charge->time.inTicks;
}

}  // namespace

double Gauges::speedOf(const Combatant& unit, int turn) {
    stats_.measure(pack_, unit);
    return gaugeSpeed(pack_, stats_, turn);
}

void Gauges::begin(Situation& situation, std::uint64_t seed) {
    meanSpeed_ = 0;
    for (Combatant& unit : situation.units) {
        meanSpeed_ += speedOf(unit, 1) / static_cast<double>(situation.units.size());
        unit.gauge = Random(deriveSeed(deriveSeed(seed, kNobody), unit.id)).unit() / 2;
    }
}

UnitId Gauges::takeDue(Situation& situation) {
    Combatant* due = nullptr;
    for (Combatant& unit : situation.units) {
        if (!unit.standing()) {
            unit.gauge = 0;
        } else if (chargesByTheClock(unit)) {
            if (!unit.charge->time.running()) return unit.id;
        } else if (unit.gauge >= kFull && (due == nullptr || unit.gauge > due->gauge)) {
            due = &unit;
        }
    }
    if (due == nullptr) return kNobody;
    due->gauge = std::max(0.0, due->gauge - 1);
    return due->id;
}

int Gauges::fill(Situation& situation, int mostTicks) {
    double ticks = mostTicks;
    rates_.clear();
    for (const Combatant& unit : situation.units) {
        double& rate = rates_.emplace_back(0);
        if (!unit.standing()) continue;
        for (const HeldStatus& held : unit.statuses) {
            if (held.time.inTicks) ticks = std::min<double>(ticks, held.time.left);
        }
        if (chargesByTheClock(unit)) {
            ticks = std::min<double>(ticks, unit.charge->time.left);
            continue;
        }
        // If nobody has any speed, all are alike. Nobody acts twice in one tick.
        const double pace = meanSpeed_ > 0 ? speedOf(unit, situation.turn) / meanSpeed_ : 1;
        rate = std::min(1.0, pace / pack_.common().ticksPerTurn);
        if (rate > 0) ticks = std::min(ticks, std::ceil((kFull - unit.gauge) / rate));
    }
    ticks = std::max(ticks, 1.0);
    for (std::size_t i = 0; i < rates_.size(); ++i) situation.units[i].gauge += rates_[i] * ticks;
    return static_cast<int>(ticks);
}

}  // namespace foe
