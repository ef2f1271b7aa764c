#include "tally/tally.h"

#include <algorithm>

namespace foe {
namespace {

template <class Key, class Part>
void addEach(std::map<Key, Part>& own, const std::map<Key, Part>& other) {
    for (const auto& [key, part] : other) own[key].add(part);
}

}  // namespace

SideFigures<double> sideCounts() {
    using T = SideTally;
    static constexpr auto kCounts =
        std::to_array<std::pair<const char*, double T::*>>({{"decisions", &T::decisions},
                                                            {"best", &T::bestChoices},
                                                            {"forced", &T::forcedChoices},
                                                            {"aimed", &T::aimedChoices},
                                                            {"focus", &T::focusChoices},
                                                            {"back_row", &T::backRowChoices},
                                                            {"caster", &T::casterChoices},
                                                            {"weakest", &T::weakestChoices},
                                                            {"same_target", &T::repeatedTargets},
                                                            {"ally", &T::allyChoices},
                                                            {"items", &T::itemsUsed},
                                                            {"guards", &T::guards},
                                                            {"waits", &T::waits},
                                                            {"buffs", &T::buffs},
                                                            {"debuffs", &T::debuffs},
                                                            {"taunts", &T::taunts},
                                                            {"charges", &T::charges},
                                                            {"summons", &T::summons},
                                                            {"revives", &T::revives},
                                                            {"combos", &T::combos},
                                                            {"interrupts", &T::interrupts},
                                                            {"kills", &T::kills},
                                                            {"fallen", &T::fallen},
                                                            {"fled", &T::fled},
                                                            {"attacks", &T::attacks},
                                                            {"attacked", &T::attacked},
                                                            {"dodges", &T::dodges},
                                                            {"blocks", &T::blocks},
                                                            {"ticks", &T::ticks},
                                                            {"standing_ticks", &T::standingTicks},
                                                            {"waiting_ticks", &T::waitingTicks}});
    return kCounts;
}

SideFigures<Total> sideAmounts() {
    using T = SideTally;
    static constexpr auto kAmounts =
        std::to_array<std::pair<const char*, Total T::*>>({{"damage", &T::damageDealt},
                                                           {"overkill", &T::overkill},
                                                           {"damage_taken", &T::damageTaken},
                                                           {"healing", &T::healing}});
    return kAmounts;
}

void SideTally::add(const SideTally& other) {
    for (const auto& [key, count] : sideCounts()) this->*count += other.*count;
    for (const auto& [key, amount] : sideAmounts()) this->*amount += other.*amount;
}

void UnitTally::add(const UnitTally& other) {
    SideTally::add(other);
    shuttling.add(other.shuttling);
    idling.add(other.idling);
}

void UseTally::add(const UseTally& other) {
    id = other.id;
    if (other.uses > 0 && (uses == 0 || other.firstUse < firstUse)) firstUse = other.firstUse;
    uses += other.uses;
    obstacles.add(other.obstacles);
    if (uses > 0) obstacles = {};
}

void PhaseTally::add(const PhaseTally& other) {
    battles += other.battles;
    entries += other.entries;
    entryRounds += other.entryRounds;
    turns += other.turns;
    addEach(rules, other.rules);
}

void ProfileTally::add(const ProfileTally& other) {
    decisions += other.decisions;
    addEach(rules, other.rules);
    openingTurns += other.openingTurns;
    mostTurns = std::max(mostTurns, other.mostTurns);
    if (std::tie(other.lowestHp, other.lowestHpAt) >= std::tie(lowestHp, lowestHpAt)) return;
    lowestHp = other.lowestHp;
    lowestHpAt = other.lowestHpAt;
}

void Spread::add(double value) {
    sum += value;
    squares += value * value;
}

void Spread::add(const Spread& other) {
    sum += other.sum;
    squares += other.squares;
}

void Tally::add(const Tally& other) {
    for (std::uint64_t Tally::* count :
         {&Tally::battles, &Tally::partyWins, &Tally::enemyWins, &Tally::draws, &Tally::decisions,
          &Tally::optionsScored, &Tally::hash}) {
        this->*count += other.*count;
    }
    for (Spread Tally::* spread :
         {&Tally::rounds, &Tally::partyDamage, &Tally::partyFallen, &Tally::enemiesFallen}) {
        (this->*spread).add(other.*spread);
    }
    for (std::size_t i = 0; i < firstEnding.size(); ++i) {
        // Taking 1 from 0, which stands for none, wraps to the largest.
        firstEnding[i] = std::min(firstEnding[i] - 1, other.firstEnding[i] - 1) + 1;
    }
    for (std::size_t i = 0; i < sides.size(); ++i) sides[i].add(other.sides[i]);
    addEach(units, other.units);
    addEach(abilities, other.abilities);
    addEach(phases, other.phases);
    addEach(profiles, other.profiles);
}

}  // namespace foe
