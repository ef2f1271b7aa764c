#include "balance/statistics.h"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "assets/names.h"

namespace foe {
namespace {

constexpr double kZ = 1.959963984540054;

}  // namespace

Rate rateOf(std::uint64_t successes, std::uint64_t trials) {
    if (trials == 0) return {};
    const auto n = static_cast<double>(trials);
    const double share = static_cast<double>(successes) / n;
    const double pull = kZ * kZ / n;
    const double centre = (share + pull / 2) / (1 + pull);
    const double reach = kZ * std::sqrt((share * (1 - share) + pull / 4) / n) / (1 + pull);
    return {share, successes == 0 ? 0 : centre - reach, successes == trials ? 1 : centre + reach};
}

std::string keyOf(Quantity quantity) {
    constexpr std::array kKeys{"enemy_win_rate", "rounds", "party_damage", "party_fallen",
                               "enemies_fallen"};
    return kKeys[static_cast<std::size_t>(quantity)];
}

std::string labelOf(Quantity quantity) {
    constexpr std::array kLabels{"Enemy win rate", "Fight length, in rounds",
                                 "Damage taken by the party", "Party members fallen",
                                 "Enemies fallen"};
    return kLabels[static_cast<std::size_t>(quantity)];
}

Rate estimateOf(const Tally& tally, Quantity quantity) {
    if (quantity == Quantity::WinRate) return rateOf(tally.enemyWins, tally.battles);
    const std::array spreads{&tally.rounds, &tally.partyDamage, &tally.partyFallen,
                             &tally.enemiesFallen};
    const Spread& spread = *spreads[static_cast<std::size_t>(quantity) - 1];
    const auto n = static_cast<double>(tally.battles);
    const double mean = ratio(spread.sum, n);
    const double variance = ratio(std::max(0.0, spread.squares - n * mean * mean), n - 1);
    const double reach = kZ * std::sqrt(ratio(variance, n));
    return {mean, std::max(0.0, mean - reach), mean + reach};
}

std::string valueText(double value, Quantity quantity) {
    if (quantity == Quantity::WinRate) return fmt::format("{:.1f}%", value * 100);
    return fmt::format("{:.{}f}", value, value < 100 ? 1 : 0);
}

double ratio(double part, double whole) {
    return whole > 0 ? part / whole : 0;
}

std::string Measure::text() const {
    if (!isShare) return fmt::format("{:.{}f}", value, key == "attacks_per_second" ? 2 : 1);
    return value > 0 && value < 0.005 ? "<1%" : fmt::format("{:.0f}%", value * 100);
}

std::vector<Measure> behaviourOf(const Tally& tally, std::uint8_t side) {
    return behaviourOf(tally.sides[side], tally.battles);
}

std::vector<Measure> behaviourOf(const SideTally& own, std::uint64_t battles) {
    const auto each = [&](double total) { return ratio(total, static_cast<double>(battles)); };
    const auto ofTurns = [&](double count) { return ratio(count, own.decisions); };
    const auto ofAims = [&](double count) { return ratio(count, own.aimedChoices); };
    std::vector<Measure> measures{
        {"best_option_share", "Took the best option", ofTurns(own.bestChoices), true},
        {"forced_share", "Forced by a rule", ofTurns(own.forcedChoices), true},
        {"focus_share", "Aimed at the focus target", ofAims(own.focusChoices), true},
        {"back_row_share", "Aimed at the back row", ofAims(own.backRowChoices), true},
        {"caster_share", "Aimed at a caster or healer", ofAims(own.casterChoices), true},
        {"weakest_share", "Aimed at the worst hurt", ofAims(own.weakestChoices), true},
        {"same_target_share", "Kept to its last target", ofAims(own.repeatedTargets), true},
        {"overkill_share", "Damage lost to overkill",
         ratio(own.overkill, own.damageDealt + own.overkill), true},
        {"ally_share", "Turns spent on an ally", ofTurns(own.allyChoices), true},
        {"charge_share", "Choices that take a charge", ofTurns(own.charges), true},
        {"guard_share", "Turns spent guarding", ofTurns(own.guards), true},
        {"wait_share", "Turns spent waiting", ofTurns(own.waits), true},
        {"damage_per_battle", "Damage a battle", each(own.damageDealt)},
        {"damage_taken_per_battle", "Damage taken a battle", each(own.damageTaken)},
        {"healing_per_battle", "Healing a battle", each(own.healing)},
        {"statuses_per_battle", "Statuses given a battle", each(own.buffs + own.debuffs)},
        {"buffs_per_battle", "Of those, to allies", each(own.buffs)},
        {"taunts_per_battle", "Foes taunted a battle", each(own.taunts)},
        {"combos_per_battle", "Combos a battle", each(own.combos)},
        {"interrupts_per_battle", "Interrupts a battle", each(own.interrupts)},
        {"summons_per_battle", "Units summoned a battle", each(own.summons)},
        {"revives_per_battle", "Allies revived a battle", each(own.revives)},
        {"items_per_battle", "Items used a battle", each(own.itemsUsed)},
        {"kills_per_battle", "Foes felled a battle", each(own.kills)},
        {"fled_per_battle", "Units fled a battle", each(own.fled)},
    };
    if (own.ticks == 0) return measures;
    measures.insert(
        measures.begin(),
        {{"attacks_per_second", "Attacks a second",
          ratio(own.attacks * kTicksPerSecond, own.ticks)},
         {"without_token_share", "Time without a token", ratio(own.waitingTicks, own.standingTicks),
          true},
         {"dodge_rate", "Attacks dodged", ratio(own.dodges, own.attacked), true},
         {"block_rate", "Attacks blocked", ratio(own.blocks, own.attacked), true},
         {"seconds_per_battle", "Seconds a battle", each(own.ticks) / kTicksPerSecond}});
    return measures;
}

std::vector<PhaseStatistics> phaseStatisticsOf(const Fight& fight, const Tally& tally) {
    const Pack& pack = *fight.pack;
    std::vector<PhaseStatistics> all;
    for (Index profile = 0; profile < pack.ids(Domain::Profile).size(); ++profile) {
        const std::vector<CompiledPhase>& phases = pack.tactics(profile).phases;
        const bool opens = std::ranges::any_of(fight.opening.units, [&](const Combatant& unit) {
            return unit.mind.profile == profile;
        });
        if (phases.empty() || (!opens && !tally.phases.contains(phases.front().scene))) continue;
        for (const CompiledPhase& phase : phases) {
            const auto found = tally.phases.find(phase.scene);
            const PhaseTally own = found == tally.phases.end() ? PhaseTally{} : found->second;
            all.push_back({pack.ids(Domain::Profile)[profile], phase.spec->id, phase.spec->label(),
                           rateOf(static_cast<std::uint64_t>(own.battles), tally.battles),
                           ratio(own.entryRounds, own.battles), ratio(own.turns, own.entries)});
        }
    }
    return all;
}

std::vector<Measure> abilityUseOf(const Pack& pack, const Tally& tally) {
    std::vector<Measure> uses;
    uses.reserve(tally.abilities.size());
    for (const auto& [symbol, ability] : tally.abilities) {
        uses.push_back({ability.id, displayName(pack.assets(), Domain::Action, ability.id),
                        ratio(ability.uses, tally.sides[kEnemySide].decisions), true});
    }
    std::ranges::sort(uses, {}, &Measure::key);
    std::ranges::stable_sort(uses, std::greater<>(), &Measure::value);
    return uses;
}

}  // namespace foe
