#include "bench/baseline_work.h"

// The baseline is a whole program that must stay as it is, so it is included rather than edited.
#define main baselineMain      // NOLINT
#include "bench/baseline.cpp"  // NOLINT
#undef main

namespace foe::bench {
namespace {

/// The same fights as the baseline's own `main` makes.
std::vector<Fight> makeFights() {
    constexpr float kEighthTurn = 0.7853982F;
    for (int p = 0; p < kPositions; ++p) {
        const int ring = 1 + p / 8;
        ringX[p] = static_cast<float>(ring) * std::cos(kEighthTurn * static_cast<float>(p));
        ringY[p] = static_cast<float>(ring) * std::sin(kEighthTurn * static_cast<float>(p));
    }
    asm volatile("" ::"r"(abilities.data()), "r"(weights.data()), "r"(curve.data()) : "memory");
    Random random{1};
    std::vector<Fight> fights(1024);
    for (Fight& fight : fights) {
        fight = makeFight(random);
        fight.actor = static_cast<int>(random.next() * 2 * kSide);
        for (Unit& unit : fight.units) unit.hp = 1 + random.next() * (unit.maxHp - 1);
    }
    return fights;
}

}  // namespace

int baselineDecision(std::size_t number) {
    static const std::vector<Fight> fights = makeFights();
    return decide(fights[number % fights.size()]);
}

int baselineBattle(std::size_t number) {
    return playBattle(number % 1024 + 1);
}

}  // namespace foe::bench
