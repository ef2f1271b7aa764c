#include "cli/batch_report.h"

#include <algorithm>

#include "balance/statistics.h"
#include "base/text.h"
#include "log/narration.h"

namespace foe::cli {
namespace {

Value sayMeasures(const char* heading, const std::vector<Measure>& measures, Report& report) {
    Value json = Value::object();
    if (!measures.empty()) report.say("\n{}", heading);
    for (const Measure& measure : measures) {
        if (measure.value != 0) report.say("  {:<28}{:>8}", measure.label, measure.text());
        json.set(measure.key, measure.value);
    }
    return json;
}

Value sayPhases(const std::vector<PhaseStatistics>& phases, Report& report) {
    if (!phases.empty())
        report.say("\n{:<30}{:>8}{:>10}{:>12}", "Phases", "Reached", "In round", "Turns in it");
    return listOf(phases, [&](const PhaseStatistics& phase) {
        const auto mean = [&](double value) {
            return phase.reached.value > 0 ? fmt::format("{:.1f}", value) : "-";
        };
        report.say("  {:<28}{:>7.0f}%{:>10}{:>12}", phase.label, phase.reached.value * 100,
                   mean(phase.round), mean(phase.turns));
        return Value::object({{"profile", phase.profile},
                              {"id", phase.phase},
                              {"reached", phase.reached.value},
                              {"reached_interval", intervalJson(phase.reached)},
                              {"mean_round", phase.round},
                              {"mean_turns", phase.turns}});
    });
}

/// Only for `--json`: a table of every unit would bury the rest.
Value enemyUnits(const Fight& fight, const Tally& tally) {
    Value units = Value::list();
    for (const auto& [id, own] : tally.units) {
        const Combatant* unit = fight.opening.find(id);
        if (unit == nullptr || unit->side == kPartySide) continue;
        Value behaviour = Value::object();
        for (const Measure& measure : behaviourOf(own, tally.battles))
            behaviour.set(measure.key, measure.value);
        units.items().push_back(
            Value::object({{"name", unit->name},
                           {"profile", fight.pack->ids(Domain::Profile)[unit->mind.profile]},
                           {"behaviour", std::move(behaviour)}}));
    }
    return units;
}

}  // namespace

void sayCast(const Cast& cast, const std::string& enemyIntelligence, Report& report) {
    if (!cast.setting.empty()) report.say("{}", cast.setting);
    report.say("Party    {}, {}", cast.party, cast.partyPlay);
    report.say("Enemies  {}, at intelligence {}", cast.enemies, enemyIntelligence);
}

Value sayFindings(const std::vector<Finding>& findings, Report& report) {
    if (!findings.empty()) report.say("\nFindings");
    return listOf(findings, [&](const Finding& finding) {
        report.say("  {}\n    Battle {} at intelligence {} shows it.", finding.message(),
                   finding.sighting.battle, intelligenceText(*finding.intelligence));
        return Value::object({{"kind", keyOf(finding.kind)},
                              {"message", finding.message()},
                              {"subject", finding.subject},
                              {"intelligence", *finding.intelligence},
                              {"battle", finding.sighting.battle},
                              {"decision", std::max<std::uint64_t>(finding.sighting.decision, 1)}});
    });
}

Value intervalJson(const Rate& rate) {
    return Value::list({rate.low, rate.high});
}

Value outcomesJson(const Tally& tally) {
    const Rate rate = estimateOf(tally);
    const Rate rounds = estimateOf(tally, Quantity::Rounds);
    return Value::object({{"battles", tally.battles},
                          {"party_wins", tally.partyWins},
                          {"enemy_wins", tally.enemyWins},
                          {"draws", tally.draws},
                          {"enemy_win_rate", rate.value},
                          {"enemy_win_interval", intervalJson(rate)},
                          {"mean_rounds", rounds.value},
                          {"rounds_interval", intervalJson(rounds)}});
}

Report batchReport(const Series& series, const Tally& tally, const std::vector<Finding>& findings) {
    const Fight& fight = series.fight;
    const Rate rate = estimateOf(tally);
    const auto mean = [&](Quantity one) { return valueText(estimateOf(tally, one).value, one); };

    Report report{.json = outcomesJson(tally)};
    report.say("\nThe enemies win {:.1f}% of {} (95% interval: {:.1f}% to {:.1f}%).",
               rate.value * 100, counted(tally.battles, "battle"), rate.low * 100, rate.high * 100);
    report.say("{}, {}, {}; {} rounds a battle.", counted(tally.enemyWins, "enemy win"),
               counted(tally.partyWins, "party win"), counted(tally.draws, "draw"),
               mean(Quantity::Rounds));
    report.say("In a battle the party takes {} damage, and {} of it fall.",
               mean(Quantity::PartyDamage), mean(Quantity::PartyFallen));

    for (const Quantity quantity : std::span(kQuantities).subspan(2)) {
        report.json.set("mean_" + keyOf(quantity), estimateOf(tally, quantity).value);
        report.json.set(keyOf(quantity) + "_interval", intervalJson(estimateOf(tally, quantity)));
    }
    report.json.set("decisions", tally.decisions);
    report.json.set("options_scored", tally.optionsScored);
    report.json.set("seed", std::to_string(series.seed));
    report.json.set("hash", hashText(tally.hash));
    report.json.set("warnings", toJson(series.warnings));
    report.json.set("enemy_behaviour",
                    sayMeasures("Enemy behaviour", behaviourOf(tally, kEnemySide), report));
    report.json.set("enemy_ability_use",
                    sayMeasures("Enemy ability use", abilityUseOf(*fight.pack, tally), report));
    report.json.set("enemy_units", enemyUnits(fight, tally));
    report.json.set("phases", sayPhases(phaseStatisticsOf(fight, tally), report));
    report.json.set("findings", sayFindings(findings, report));

    report.say("\n{} among {}; seed {}, hash {}.", counted(tally.decisions, "decision"),
               counted(tally.optionsScored, "option"), series.seed, hashText(tally.hash));
    return report;
}

}  // namespace foe::cli
