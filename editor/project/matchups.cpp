#include "project/matchups.h"

#include <fmt/format.h>

#include "io/failure.h"
#include "project/study_request.h"

namespace foe {
namespace {

/// Every pair is a fight with a pack of its own, and nobody reads a larger table.
constexpr std::size_t kMostMatchups = 1600;

/// By name. Of all the project's, one that has errors is left out, with a warning.
std::vector<std::string> contenders(const Project& project,
                                    const std::optional<std::vector<std::string>>& named,
                                    Problems& warnings) {
    std::vector<std::string> ids;
    for (const std::string& id : named.value_or(std::vector<std::string>())) {
        if (std::ranges::count(ids, id) == 0) ids.push_back(id);
    }
    if (!ids.empty()) return ids;
    const auto nameOf = [&](const std::string& id) {
        return displayName(project.assets(), {AssetKind::Unit, id});
    };
    for (const auto& [id, unit] : project.assets().units) {
        if (unit.ready) continue;
        try {
            project.packFor({{AssetKind::Unit, id}});
            ids.push_back(id);
        } catch (const Failure& failure) {
            Problem problem = failure.problems().front();
            problem.message = nameOf(id) + " is left out. " + problem.message;
            problem.severity = Severity::Warning;
            if (std::ranges::count(warnings, problem) == 0) warnings.push_back(std::move(problem));
        }
        if (ids.size() > kMostMatchups) break;
    }
    std::ranges::stable_sort(ids, {}, [&](const std::string& id) { return lowerCase(nameOf(id)); });
    return ids;
}

/// With both sides bound by the setting's tokens and threat, so that neither is favoured.
Fight evenFight(const Project& project, const FightRequest& duel, const Encounter& setting) {
    Fight fight = prepareFight(project, duel);
    if (setting.mode != Mode::Action) return fight;
    Encounter encounter = encounterFor(project, duel);
    encounter.name = "Unit against unit";
    encounter.action = {
        .bindsParty = true, .tokens = setting.action.tokens, .groups = setting.action.groups};
    Assets assets = fight.pack->assets();
    assets.encounters["duel"] = encounter;
    fight.pack = valueOrThrow(Pack::build(std::move(assets)));
    fight.opening.encounter = fight.pack->indexOf(Domain::Encounter, "duel");
    return fight;
}

}  // namespace

Study matchupsOf(const Project& project, const FightRequest& request, std::uint64_t seed) {
    if (request.game)
        throw Failure("A game sets up its own encounters, so it cannot play unit against unit.");
    Problems warnings;
    const std::vector<std::string> enemies = contenders(project, request.enemies, warnings);
    const std::vector<std::string> party = contenders(project, request.party, warnings);
    if (enemies.empty() || party.empty())
        throw warnings.empty() ? Failure("The project has no units.") : Failure(warnings);
    if (enemies.size() * party.size() > kMostMatchups)
        throw Failure(fmt::format(
            "A matrix of units is limited to {} pairs. Name the enemies and the party to compare.",
            kMostMatchups));

    // The encounter lends its ground, but not its objective, its beats or its director.
    const Encounter setting = encounterFor(project, request);
    FightRequest duel{.mode = setting.mode,
                      .enemyProfile = request.enemyProfile,
                      .partyProfile = request.partyProfile,
                      .intelligence = setting.intelligence,
                      .partyIntelligence = setting.intelligence};
    if (isOnMap(setting.mode))
        std::tie(duel.arena, duel.area) = std::pair(setting.arena, setting.area);
    const auto nameOf = [&](const std::string& id) {
        return displayName(project.assets(), {AssetKind::Unit, id});
    };
    Study study{.kind = Study::Kind::Matchups};
    std::ranges::transform(enemies, std::back_inserter(study.rows), nameOf);
    std::ranges::transform(party, std::back_inserter(study.columns), nameOf);
    for (const std::string& enemy : enemies) {
        for (const std::string& hero : party) {
            duel.enemies = std::vector{enemy};
            duel.party = std::vector{hero};
            study.series.push_back({.label = nameOf(enemy) + " against " + nameOf(hero),
                                    .fight = evenFight(project, duel, setting),
                                    .seed = seed,
                                    .points = {{setting.intelligence}}});
            study.series.back().warnings = warningsOf(project, study.series.back().fight);
        }
    }
    study.cast = castOf(project, duel, study.series.back().fight);
    study.cast.title = "Unit against unit";
    study.cast.party = "One unit, a column each";
    study.cast.enemies = "One unit, a row each";
    Problems& all = study.series.front().warnings;
    all.insert(all.end(), warnings.begin(), warnings.end());
    return study;
}

}  // namespace foe
