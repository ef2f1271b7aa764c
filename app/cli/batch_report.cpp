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
        return Value::object(
            {{"profile", phase.profile},
             {"id", phase.phase},
             {"reached", phase.reached.value},
             {"reached_interval", Value::list({phase.reached.low, phase.reached.high})},
             {"mean_round", phase.round},
             {"mean_turns", phase.turns}});
    });
}

/// Only for `--json`: a table of every unit would bury the rest.
Value enemyUnits(const Fight& fight, const Tally& tally) {
    Value units = Value::list();
    for (const auto& [id, own] : tally.units) {
        const Combatant& unit = *fight.opening.find(id);
        if (unit.side != kEnemySide) continue;
        Value behaviour = Value::object();
        for (const Measure& measure : behaviourOf(own, tally.battles))
            behaviour.set(measure.key, measure.value);
        units.items().push_back(
            Value::object({{"name", unit.name},
                           {"profile", fight.pack->ids(Domain::Profile)[unit.mind.profile]},
                           {"behaviour", std::move(behaviour)}}));
    }
    return units;
}

void saySide(const char* heading, const Assets& assets, const std::vector<Member>& side,
             const std::string& profile, const std::string& intelligence, Report& report) {
    report.say(
        "{:<9}{}{}, at intelligence {}", heading, rosterText(assets, side),
        profile.empty() ? "" : ", all as " + displayName(assets, {AssetKind::Profile, profile}),
        intelligence);
}

/// The number, and where it came from if adaptation had a say.
std::string sourcedText(const BattleIntelligence& intelligence) {
    const bool isPlain = intelligence.source == IntelligenceSource::Given ||
                         intelligence.source == IntelligenceSource::Encounter;
    if (isPlain) return numberText(intelligence.value);
    return fmt::format("{} ({})", numberText(intelligence.value), describe(intelligence.source));
}

}  // namespace

Problems warningsOf(const Project& project, const Fight& fight) {
    Problems warnings;
    for (const AssetKey& key : keysOf(fight.pack->assets())) {
        std::ranges::copy_if(project.problemsOf(key), std::back_inserter(warnings),
                             [](const Problem& one) { return one.severity == Severity::Warning; });
    }
    if (std::string lack = callbackWarning(*fight.pack, project.extensions()); !lack.empty()) {
        if (project.extensions().needsConsent()) lack += " To run them, add --extensions.";
        warnings.push_back({.message = std::move(lack), .severity = Severity::Warning});
    }
    return warnings;
}

void saySides(const Project& project, const FightRequest& request, Report& report,
              const std::string& enemyIntelligence) {
    const Encounter encounter = encounterFor(project, request);
    if (encounter.mode != Mode::Turn) report.say("{}", settingText(project.assets(), encounter));
    saySide("Party", project.assets(), encounter.party, request.partyProfile,
            numberText(encounter.partyIntelligence), report);
    saySide("Enemies", project.assets(), encounter.enemies, request.enemyProfile,
            enemyIntelligence.empty() ? sourcedText(intelligenceFor(project, request))
                                      : enemyIntelligence,
            report);
}

Value sayFindings(const std::vector<Finding>& findings, Report& report) {
    if (!findings.empty()) report.say("\nFindings");
    return listOf(findings, [&](const Finding& finding) {
        report.say("  {}", finding.message);
        Value json = Value::object({{"kind", keyOf(finding.kind)},
                                    {"message", finding.message},
                                    {"battle", finding.battle}});
        if (finding.intelligence) json.set("intelligence", *finding.intelligence);
        return json;
    });
}

Report batchReport(const Fight& fight, const Tally& tally, std::uint64_t seed,
                   const Problems& warnings) {
    const Rate rate = rateOf(tally.enemyWins, tally.battles);
    const double rounds =
        ratio(static_cast<double>(tally.rounds), static_cast<double>(tally.battles));

    Report report;
    report.say("\nThe enemies win {:.1f}% of {} (95% interval: {:.1f}% to {:.1f}%).",
               rate.value * 100, counted(tally.battles, "battle"), rate.low * 100, rate.high * 100);
    report.say("{}, {}, {}; {:.1f} rounds a battle.", counted(tally.enemyWins, "enemy win"),
               counted(tally.partyWins, "party win"), counted(tally.draws, "draw"), rounds);

    report.json = Value::object({{"battles", tally.battles},
                                 {"party_wins", tally.partyWins},
                                 {"enemy_wins", tally.enemyWins},
                                 {"draws", tally.draws},
                                 {"enemy_win_rate", rate.value},
                                 {"enemy_win_interval", Value::list({rate.low, rate.high})},
                                 {"mean_rounds", rounds},
                                 {"decisions", tally.decisions},
                                 {"options_scored", tally.optionsScored},
                                 {"seed", seed},
                                 {"hash", hashText(tally.hash)},
                                 {"warnings", toJson(warnings)}});
    report.json.set("enemy_behaviour",
                    sayMeasures("Enemy behaviour", behaviourOf(tally, kEnemySide), report));
    report.json.set(
        "enemy_ability_use",
        sayMeasures("Enemy ability use", abilityUseOf(*fight.pack, tally, kEnemySide), report));
    report.json.set("enemy_units", enemyUnits(fight, tally));
    report.json.set("phases", sayPhases(phaseStatisticsOf(fight, tally), report));
    report.json.set("findings", sayFindings(findingsOf(fight, tally), report));

    report.say("\n{} among {}; seed {}, hash {}.", counted(tally.decisions, "decision"),
               counted(tally.optionsScored, "option"), seed, hashText(tally.hash));
    return report;
}

}  // namespace foe::cli
