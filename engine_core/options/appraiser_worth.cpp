// The half of the appraiser that predicts an option's outcome, and puts a worth in HP on whatever
// is not plain damage or healing.

#include <algorithm>

#include "options/appraiser.h"
#include "options/legality.h"

namespace foe {
namespace {

/// Damage that is only moved from one ally to another counts for this share of damage prevented.
constexpr double kDivertedShare = 0.5;

}  // namespace

// The fight is appraised again as if the holder's statuses had changed. That values any status by
// what it does, including one that matters only because some formula asks about it.
double Appraiser::fightingWorth(const Appraised& holder, Supposition change) {
    for (Index i = holder.lastWorth; i != kNoIndex; i = worths_[i].earlier) {
        if (worths_[i].change == change) return worths_[i].perTurn;
    }
    changed_.measure(pack_, holder.unit(), change);
    changed_.intelligence = holder.stats.intelligence;

    if (holder.output < 0)
        holder.output =
            holder.stats.disabled ? 0 : std::max(holder.threat, bestHealing(holder.stats));
    double given = changed_.disabled ? 0 : std::max(bestAttack(changed_), bestHealing(changed_));
    if (situation_->mode == Mode::Atb) {
        const double before = gaugeSpeed(pack_, holder.stats, turn_);
        if (before > 0) given *= gaugeSpeed(pack_, changed_, turn_) / before;
    }
    double exposure = 0;
    lineup_.forEachAttackerOf(holder.unit(), [&](std::uint32_t foe, double weight) {
        exposure += bestAgainst(units_[foe], changed_, holder.sheltered) * weight;
    });
    // Its foes are taken to share their attention evenly over its side.
    const double perTurn = given - holder.output - (exposure - holder.exposure) / holder.teamSize;
    worths_.push_back({holder.lastWorth, change, perTurn});
    holder.lastWorth = static_cast<Index>(worths_.size() - 1);
    return perTurn;
}

double Appraiser::tickWorth(const Appraised& holder, Index status, double turns, double hp) {
    const TickForecast tick = forecaster_.tick(status, holder.stats, turn_);
    return std::min(tick.healing * turns, holder.unit().maxHp - hp) -
           std::min(tick.damage * turns, hp);
}

double Appraiser::shieldWorth(const Appraised& holder, double shield, double turns) const {
    return std::min(shield, holder.danger + holder.exposure / holder.teamSize * turns);
}

double Appraiser::statusWorth(const Appraised& holder, const GivenStatus& status, double hpAfter) {
    const double turns = std::min(status.turns, roundsLeft_);
    const double shield = shieldOf(pack_.statuses()[status.status], holder.stats, turn_);
    return fightingWorth(holder, {.gained = status.status}) * turns +
           tickWorth(holder, status.status, turns, hpAfter) + shieldWorth(holder, shield, turns);
}

double Appraiser::cleanseWorth(const Appraised& holder, const CleanseForecast& cleanse) {
    const Combatant& unit = holder.unit();
    const bool byAlly = unit.side == actor().unit().side;
    double worth = 0;
    for (const Index status : holder.stats.formula.statuses) {
        const HeldStatus& held = *std::ranges::find(unit.statuses, status, &HeldStatus::status);
        if (!isLifted(pack_, held, cleanse.only, byAlly)) continue;
        // The actor's own turn, which counts down its statuses, is all but over.
        const int left =
            held.time.turns(pack_.common().ticksPerTurn) - (&holder == &actor() ? 1 : 0);
        const double turns = std::clamp<double>(left, 0, roundsLeft_);
        worth += fightingWorth(holder, {.lost = status}) * turns -
                 tickWorth(holder, status, turns, unit.hp) -
                 shieldWorth(holder, held.shield, turns);
    }
    return worth * cleanse.chance;
}

// A taunt is worth as much of the foe's damage as the actor bears better than its likely victim.
double Appraiser::tauntWorth(const Appraised& foe, double turns) {
    const auto damageOn = [&](const Appraised& unit) {
        return bestAgainst(foe, unit.stats, unit.sheltered);
    };
    const double ownShare = damageOn(actor()) / actor().unit().hp;
    double worst = 0;
    lineup_.alliesOf(actor().unit()).forEach([&](std::uint32_t ally) {
        if (ally != actor_)
            worst = std::max(worst, damageOn(units_[ally]) - ownShare * units_[ally].unit().hp);
    });
    return worst * std::min(turns, roundsLeft_) * kDivertedShare;
}

double Appraiser::comboWorth(const Appraised& holder, Index status) {
    if (!std::ranges::binary_search(pack_.common().combos, status)) return 0;
    double best = 0;
    lineup_.forEachAttackerOf(holder.unit(), [&](std::uint32_t attacker, double /*weight*/) {
        const Appraised& foe = units_[attacker];
        if (foe.stats.disabled) return;
        changed_.measure(pack_, holder.unit(), {.gained = status});
        const double plain = bestAgainst(foe, changed_, holder.sheltered);
        changed_.measure(pack_, holder.unit(), {.gained = status, .primes = true});
        best = std::max(best, bestAgainst(foe, changed_, holder.sheltered) - plain);
    });
    return best;
}

void Appraiser::predictIgnorance(Index ability, const Appraised& target, const Vantage& vantage,
                                 Outcome& outcome) {
    const std::vector<Index>& elements = pack_.abilities()[ability].elements;
    const auto inPlay = std::ranges::find_if(
        elements, [&](Index element) { return target.stats.weakness(element) != 1; });
    if (inPlay == elements.end()) return;
    const Distribution& plain =
        forecaster_
            .forecast(ability, actor().stats, target.stats, turn_, vantage, Weaknesses::Ignored)
            .damage;
    const double toFell = target.unit().hp + target.stats.shield;
    outcome.weakness = pack_.common().elements[*inPlay];
    outcome.plainDamage = plain.meanUpTo(toFell) - plain.meanUpTo(target.stats.shield);
    outcome.plainKillChance = plain.chanceOfAtLeast(toFell);
}

Outcome Appraiser::predict(Index ability, const Appraised& target, const Vantage& vantage) {
    const Combatant& unit = target.unit();
    const Forecast& forecast =
        forecaster_.forecast(ability, actor().stats, target.stats, turn_, vantage);
    const double floor = hpFloor(pack_, unit);
    const double shield = target.stats.shield;
    const auto killChance = [&](const Distribution& damage) {
        return floor > 0 ? 0 : damage.chanceOfAtLeast(unit.hp + shield);
    };
    Outcome outcome{.unit = unit.id, .killChance = killChance(forecast.damage)};
    outcome.absorbed = shield > 0 ? forecast.damage.meanUpTo(shield) : 0;
    outcome.damage = forecast.damage.meanUpTo(unit.hp - floor + shield) - outcome.absorbed;
    const double survives = 1 - outcome.killChance;
    outcome.healing = survives * forecast.healing.meanUpTo(unit.maxHp - unit.hp + outcome.damage);
    const double tauntTurns = forecast.tauntTurns;
    outcome.statusWorth = -survives * forecast.pushChance * vantage.pushHarm;
    if (taunterOf(*situation_, unit) == nullptr)
        outcome.tauntChance = survives * forecast.tauntChance;

    // Valuing what is left asks for more forecasts, which ends the life of this one.
    cleanses_.assign(forecast.cleanses.begin(), forecast.cleanses.end());
    statuses_.clear();
    for (const StatusForecast& status : forecast.statuses) {
        if (target.stats.has(status.status)) continue;
        const double survivesWithout = (1 - status.chance) * (1 - killChance(status.damageWithout));
        statuses_.push_back(
            {status.status, std::max(0.0, survives - survivesWithout), status.turns});
    }
    const double hpAfter = std::clamp(unit.hp - outcome.damage + outcome.healing, 0.0, unit.maxHp);
    for (const GivenStatus& status : statuses_) {
        outcome.statusWorth += status.chance * statusWorth(target, status, hpAfter);
        outcome.comboWorth += status.chance * std::min(comboWorth(target, status.status), hpAfter);
        if (unit.charge && interrupts(pack_, status.status, *unit.charge)) {
            outcome.interruptChance = std::max(outcome.interruptChance, status.chance);
        }
    }
    for (const CleanseForecast& cleanse : cleanses_) {
        outcome.statusWorth += survives * cleanseWorth(target, cleanse);
    }
    // A taunt binds only what can reach the taunter.
    if (outcome.tauntChance > 0 && actor().sheltered &&
        bestAgainst(target, actor().stats, true) <= 0) {
        outcome.tauntChance = 0;
    }
    if (outcome.tauntChance > 0) {
        outcome.statusWorth -= outcome.tauntChance * tauntWorth(target, tauntTurns);
    }
    predictIgnorance(ability, target, vantage, outcome);
    return outcome;
}

Outcome Appraiser::predictRevival(Index ability, const Combatant& fallen, const Vantage& vantage) {
    changed_.measure(pack_, fallen);
    const Forecast& forecast =
        forecaster_.forecast(ability, actor().stats, changed_, turn_, vantage);
    if (forecast.healing.mean() == 0)
        return {.unit = fallen.id, .revived = forecast.revival.meanUpTo(fallen.maxHp)};
    // The ability's healing follows, but only where the revival works.
    const double fails = 1 - forecast.revival.chanceOfAtLeast(std::numeric_limits<double>::min());
    const double withHealing = forecast.revival.plus(forecast.healing).meanUpTo(fallen.maxHp);
    return {.unit = fallen.id,
            .revived = withHealing - fails * forecast.healing.meanUpTo(fallen.maxHp)};
}

double Appraiser::pushHarm(const Appraised& target, const Vec3& from, double metres) const {
    const Combatant& unit = target.unit();
    const Vec3 landing = field_->pushed(unit, from, metres);
    if (landing == unit.position) return 0;
    const TileId tile = field_->terrain().idAt(landing);
    const double harm = tile == field_->terrain().idAt(unit.position)
                            ? 0
                            : std::min(unit.hp, field_->harm(tile, target.stats));
    const auto reachesAnyone = [&](const Vec3& place) {
        return std::ranges::any_of(units(), [&](const Appraised& other) {
            const Vec3& there = &other == &actor() ? from : other.unit().position;
            return other.unit().side != unit.side &&
                   flat::distance(place, there) <=
                       unit.speed + field_->reach(*target.favourite, unit, other.unit());
        });
    };
    const bool losesTurn =
        target.favourite != nullptr && reachesAnyone(unit.position) && !reachesAnyone(landing);
    return harm + (losesTurn ? target.threat : 0);
}

double Appraiser::summonWorth(const AbilityRule& ability) {
    if (ability.summons.empty()) return 0;
    const Combatant& summoner = actor().unit();
    double against = 0;
    for (const Appraised& foe : units())
        against += foe.unit().side != summoner.side ? foe.threat : 0;

    int room = summonRoom(pack_, *situation_, summoner.side);
    double worth = 0;
    for (const SummonRule& summon : ability.summons) {
        const int count = std::min(summon.count, room);
        room -= count;
        const Combatant& recruit = recruiter_.recruit(summon, summoner);
        changed_.measure(pack_, recruit);
        const double pressure = against / (actor().teamSize + count);
        // They act from the next round, and only for as long as they survive.
        const double turns =
            std::min({static_cast<double>(summon.stay.turns(pack_.common().ticksPerTurn)),
                      roundsLeft_ - 1, pressure > 0 ? recruit.hp / pressure : HUGE_VAL});
        const double output = std::max(bestAttack(changed_), bestHealing(changed_));
        worth += count * turns * (output + pressure * kDivertedShare);
    }
    return worth;
}

}  // namespace foe
