#include "project/study_request.h"

#include <fmt/format.h>

#include "assets/names.h"
#include "brain/labels.h"
#include "difficulty/overrides.h"
#include "io/failure.h"
#include "link/game_referee.h"
#include "project/matchups.h"

namespace foe {
namespace {

std::string styleName(const Project& project, const std::string& id) {
    return displayName(project.assets(), {AssetKind::Profile, id});
}

std::string namesOn(const Situation& opening, bool isParty) {
    std::vector<std::string> names;
    for (const Combatant& unit : opening.units) {
        if ((unit.side == kPartySide) == isParty) names.push_back(unitName(opening, unit.id));
    }
    return join(names, ", ");
}

/// The encounter's band, unless the request makes it another fight than the one that it is for.
std::optional<WantedBand> bandFor(const Project& project, const FightRequest& request) {
    const auto found = project.assets().encounters.find(request.encounter);
    if (found == project.assets().encounters.end()) return std::nullopt;
    const Encounter& own = found->second;
    const bool isOther =
        request.party || request.enemies || request.mode.value_or(own.mode) != own.mode ||
        (!request.area.empty() && request.area != own.area) ||
        (!request.arena.empty() && (request.arena != own.arena || !isOnMap(own.mode))) ||
        !request.partyProfile.empty() ||
        request.partyIntelligence.value_or(own.partyIntelligence) != own.partyIntelligence;
    return isOther ? std::nullopt : wantedBandOf(own);
}

Series seriesOf(const Project& project, const FightRequest& request, std::string label,
                std::uint64_t seed, std::vector<SweepPoint> points) {
    Series series{std::move(label), prepareFight(project, request), seed};
    series.warnings = warningsOf(project, series.fight);
    series.points = std::move(points);
    return series;
}

/// Their style if they all have one, and else that they have several.
std::string enemyStyleOf(const Fight& fight) {
    std::set<Index> profiles;
    for (const Combatant& unit : fight.opening.units) {
        if (unit.side != kPartySide) profiles.insert(unit.mind.profile);
    }
    if (profiles.size() != 1) return "Their own styles";
    return displayName(fight.pack->assets(),
                       {AssetKind::Profile, fight.pack->ids(Domain::Profile)[*profiles.begin()]});
}

/// The position of the first that has phases, or else 0.
std::size_t bossAmong(const Assets& assets, const std::vector<Member>& enemies) {
    for (std::size_t i = 0; i < enemies.size(); ++i) {
        for (const auto& [id, profile] : assets.profiles) {
            if (!profile.phases.empty() && !playersOf(assets, {enemies[i]}, id).empty()) return i;
        }
    }
    return 0;
}

std::vector<std::pair<std::string, FightRequest>> rowsOf(const Project& project,
                                                         const FightRequest& request,
                                                         MatrixRows rows) {
    std::vector<std::pair<std::string, FightRequest>> all;
    if (rows == MatrixRows::Styles) {
        FightRequest plain = request;
        plain.enemyProfile.clear();
        if (!request.game)
            plain.bossAt = bossAmong(project.assets(), encounterFor(project, plain).enemies);
        for (const auto& [id, profile] : project.assets().profiles) {
            FightRequest own = plain;
            const bool isBoss = !profile.phases.empty();
            if (isBoss && request.game) continue;
            (isBoss ? own.bossProfile : own.enemyProfile) = id;
            all.emplace_back(styleName(project, id) + (isBoss ? " (boss)" : ""), std::move(own));
        }
    } else {
        for (const std::string& id : request.game ? request.game->offer().encounters
                                                  : idsIn(project.assets(), Domain::Encounter)) {
            FightRequest own = request;
            own.encounter = id;
            own.enemies.reset();
            all.emplace_back(displayName(project.assets(), {AssetKind::Encounter, id}),
                             std::move(own));
        }
    }
    std::ranges::stable_sort(all, {}, [](const auto& row) { return lowerCase(row.first); });
    return all;
}

/// What one fight had that the other has not.
std::string differencesOf(const Cast& had, const Cast& has) {
    std::vector<std::string> parts;
    for (const auto& [part, noun] : {std::pair{&Cast::enemies, "the enemies"},
                                     {&Cast::party, "the party"},
                                     {&Cast::partyPlay, "the party playing"},
                                     {&Cast::setting, "the setting"}}) {
        if (had.*part != has.*part)
            parts.push_back(
                fmt::format("{} \"{}\"", noun, (had.*part).empty() ? "Turns" : had.*part));
    }
    return join(parts, ", and ");
}

Settings withAdaptation(Settings settings) {
    settings.adaptation.enabled = true;
    return settings;
}

}  // namespace

Problems warningsOf(const Project& project, const Fight& fight) {
    Problems warnings;
    // A game's pack holds the whole project, and the game has its own callbacks.
    if (fight.game) return warnings;
    for (const AssetKey& key : keysOf(fight.pack->assets())) {
        std::ranges::copy_if(project.problemsOf(key), std::back_inserter(warnings),
                             [](const Problem& one) { return one.severity == Severity::Warning; });
    }
    if (std::string lack = callbackWarning(*fight.pack, project.extensions()); !lack.empty()) {
        if (project.extensions().needsConsent()) lack += kConsentFlagAdvice;
        warnings.push_back({.message = std::move(lack), .severity = Severity::Warning});
    }
    return warnings;
}

Cast castOf(const Project& project, const FightRequest& request, const Fight& fight) {
    const Assets& assets = project.assets();
    Cast cast{.enemyIntelligence = numberText(intelligenceOf(fight, kEnemySide))};
    if (fight.game) {
        cast.title = displayName(assets, {AssetKind::Encounter, fight.game->encounter});
        cast.setting = "Refereed by " + request.game->offer().game;
        cast.party = namesOn(fight.opening, true);
        cast.enemies = namesOn(fight.opening, false);
    } else {
        const Encounter encounter = encounterFor(project, request);
        cast.party = rosterText(assets, encounter.party);
        cast.enemies = rosterText(assets, encounter.enemies);
        cast.title = request.encounter.empty() || request.enemies
                         ? cast.enemies
                         : displayName(assets, {AssetKind::Encounter, request.encounter});
        if (encounter.mode != Mode::Turn) cast.setting = settingText(assets, encounter);
        const IntelligenceSource source = fight.opening.intelligenceSource;
        if (source != IntelligenceSource::Given && source != IntelligenceSource::Encounter)
            cast.enemyIntelligence += fmt::format(" ({})", describe(source));
    }
    if (!request.enemyProfile.empty()) {
        cast.title += " as " + styleName(project, request.enemyProfile);
        cast.enemies += ", all as " + styleName(project, request.enemyProfile);
    }
    cast.partyPlay =
        (request.partyProfile.empty() ? "each in its own style"
                                      : "all as " + styleName(project, request.partyProfile)) +
        ", at intelligence " + numberText(intelligenceOf(fight, kPartySide));
    return cast;
}

Study studyOf(const Project& project, const FightRequest& request, int steps, std::uint64_t seed) {
    Series series = seriesOf(project, request, {}, seed, {});
    series.label = enemyStyleOf(series.fight);
    series.band = bandFor(project, request);
    series.points = steps > 0 ? evenPoints(steps)
                              : std::vector<SweepPoint>{{intelligenceOf(series.fight, kEnemySide)}};
    return {.kind = steps > 0 ? Study::Kind::Sweep : Study::Kind::Batch,
            .cast = castOf(project, request, series.fight),
            .series = {std::move(series)}};
}

void addRival(Study& study, const Project& project, const FightRequest& request,
              const std::string& label, std::uint64_t seed) {
    study.series.push_back(seriesOf(project, request, label, seed, study.series.front().points));
}

void addKeptRival(Study& study, Study kept, std::uint64_t number) {
    Series rival = std::move(kept.series.front());
    if (kept.isHeatMap())
        throw Failure(
            fmt::format("Run {} is a matrix, so it has no one fight to compare with.", number));
    std::vector<std::string> levels;
    bool sharesAny = false;
    for (const SweepPoint& point : rival.points) {
        levels.push_back(numberText(point.intelligence));
        sharesAny = sharesAny || study.series.front().at(point.intelligence) != nullptr;
    }
    if (!sharesAny)
        throw Failure(
            fmt::format("Run {} was played only at intelligence {}. Compare at one of those.",
                        number, join(levels, ", ")));
    rival.label = fmt::format("Run {}", number);
    rival.isKept = true;
    if (const std::string unlike = differencesOf(kept.cast, study.cast); !unlike.empty()) {
        study.series.front().warnings.push_back(
            {.message = fmt::format("Run {} was another fight, so a difference may come from "
                                    "that. It had {}.",
                                    number, unlike),
             .severity = Severity::Warning});
    }
    study.series.front().seed = rival.seed;
    study.series.push_back(std::move(rival));
}

void addPoint(Study& study, double intelligence) {
    for (Series& series : study.series) {
        if (series.isKept || series.at(intelligence) != nullptr) continue;
        series.points.insert(
            std::ranges::lower_bound(series.points, intelligence, {}, &SweepPoint::intelligence),
            {intelligence});
    }
}

Study matrixOf(const Project& project, const FightRequest& request, MatrixRows rows, int steps,
               std::uint64_t seed) {
    if (rows == MatrixRows::Units) return matchupsOf(project, request, seed);
    Study study{.kind = Study::Kind::Matrix};
    Problems skipped;
    if (rows == MatrixRows::Styles) {
        FightRequest plain = request;
        plain.enemyProfile.clear();
        study.cast = castOf(project, plain, prepareFight(project, plain));
        study.cast.title = "Every style in " + study.cast.title;
    }
    for (const auto& [label, row] : rowsOf(project, request, rows)) {
        try {
            study.series.push_back(seriesOf(project, row, label, seed, evenPoints(steps)));
        } catch (const Failure& failure) {
            Problem problem = failure.problems().front();
            problem.message = label + " is left out. " + problem.message;
            problem.severity = Severity::Warning;
            skipped.push_back(std::move(problem));
            continue;
        }
        if (!study.cast.title.empty()) continue;
        const Cast first = castOf(project, row, study.series.back().fight);
        study.cast = {"Every encounter",
                      request.game ? first.setting : "",
                      request.party ? first.party : "Each encounter's own",
                      "Each encounter's own",
                      {},
                      request.partyIntelligence
                          ? first.partyPlay
                          : first.partyPlay.substr(0, first.partyPlay.rfind(',')) +
                                ", at each encounter's intelligence"};
    }
    if (study.series.empty())
        throw skipped.empty() ? Failure("The project has no encounters.") : Failure(skipped);
    Problems& warnings = study.series.front().warnings;
    warnings.insert(warnings.end(), skipped.begin(), skipped.end());
    return study;
}

std::vector<std::string> encountersToRehearse(const Project& project) {
    const Settings settings = withAdaptation(project.assets().settings);
    std::map<std::string, std::vector<std::string>> byState;
    for (const auto& [id, encounter] : project.assets().encounters) {
        if (adaptationAt(settings, encounter).enabled)
            byState[stateKey(encounter.mode)].push_back(id);
    }
    std::vector<std::string> most;
    for (auto& [state, ids] : byState) {
        if (ids.size() > most.size()) most = std::move(ids);
    }
    return most;
}

Rehearsal rehearsalOf(const Project& project, const std::vector<std::string>& encounters) {
    if (encounters.empty())
        throw Failure("There are no encounters to go through. Make some first.");
    Rehearsal rehearsal{.settings = withAdaptation(project.assets().settings)};
    for (const std::string& id : encounters) {
        const FightRequest request{.encounter = id};
        Fight fight = prepareFight(project, request);
        rehearsal.stages.push_back({id, project.assets().encounters.at(id), std::move(fight)});
    }
    return rehearsal;
}

Problems warningsOf(const Project& project, const Rehearsal& rehearsal) {
    Problems warnings;
    if (!project.assets().settings.adaptation.enabled) warnings.push_back(adaptationIsOff());
    for (const Rehearsal::Stage& stage : rehearsal.stages) {
        for (const Problem& warning : warningsOf(project, stage.fight)) {
            if (std::ranges::count(warnings, warning) == 0) warnings.push_back(warning);
        }
    }
    return warnings;
}

Problem adaptationIsOff() {
    return {.message = "Adaptation is off in this project. This is what it would do if it were on.",
            .path = "adaptation.enabled",
            .file = fileOf(settingsKey()),
            .severity = Severity::Warning};
}

}  // namespace foe
