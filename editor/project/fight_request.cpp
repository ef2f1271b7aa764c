#include "project/fight_request.h"

#include <fmt/format.h>

#include "base/text.h"
#include "battle/staging.h"
#include "io/failure.h"
#include "link/game_referee.h"
#include "project/debugging.h"

namespace foe {
namespace {

void fillSide(std::vector<Member>& side, const std::optional<std::vector<std::string>>& units,
              const std::string& profile) {
    if (units) side.clear();
    for (const std::string& unit : units.value_or(std::vector<std::string>())) {
        if (!side.empty() && side.back().unit == unit) {
            ++side.back().count;
        } else {
            side.push_back({unit});
        }
    }
    if (profile.empty()) return;
    for (Member& member : side) member.profile = profile;
}

/// All of a request but the enemies' intelligence.
Encounter requested(const Project& project, const FightRequest& request) {
    Encounter encounter;
    if (request.encounter.empty()) {
        fillSide(encounter.party, project.assets().settings.party, {});
        fillSide(encounter.enemies, project.assets().settings.testEnemies, {});
        const ModesInUse& modes = project.assets().settings.modes;
        for (const Mode mode : {Mode::Action, Mode::Free, Mode::Grid, Mode::Atb, Mode::Turn}) {
            if (modes.has(mode)) encounter.mode = mode;
        }
    } else {
        project.require({AssetKind::Encounter, request.encounter});
        encounter = project.assets().encounters.at(request.encounter);
    }
    fillSide(encounter.party, request.party, request.partyProfile);
    fillSide(encounter.enemies, request.enemies, request.enemyProfile);
    if (!request.bossProfile.empty() && request.bossAt < encounter.enemies.size()) {
        auto entry = encounter.enemies.begin() + static_cast<std::ptrdiff_t>(request.bossAt);
        Member boss = *entry;
        boss.count = 1;
        boss.profile = request.bossProfile;
        if (--entry->count <= 0) entry = encounter.enemies.erase(entry);
        encounter.enemies.insert(entry, boss);
    }
    for (Member& member : request.swap ? std::span(encounter.enemies) : std::span<Member>()) {
        if (!playersOf(project.assets(), {member}, request.swap->first).empty())
            member.profile = request.swap->second;
    }
    encounter.mode = request.mode.value_or(encounter.mode);
    if (!request.arena.empty()) {
        project.require({AssetKind::Arena, request.arena});
        if (request.mode && !isOnMap(*request.mode))
            throw Failure(
                "A battle in rows has no arena. Choose the mode grid, free or action, or no "
                "arena.");
        if (std::exchange(encounter.arena, request.arena) != request.arena) encounter.area.clear();
        // Naming an arena asks for a battle on it.
        if (!request.mode && !isOnMap(encounter.mode)) encounter.mode = Mode::Grid;
    }
    if (!request.area.empty()) encounter.area = request.area;
    encounter.partyIntelligence = request.partyIntelligence.value_or(encounter.partyIntelligence);
    return encounter;
}

Fight gameFight(const Project& project, const FightRequest& request) {
    if (request.party || request.enemies || request.mode || !request.arena.empty() ||
        !request.area.empty())
        throw Failure(
            "A game sets up its own encounters, so it cannot be given units, a mode or an arena.");
    const GameReferee::Offer offer = request.game->offer();
    GameFight game{
        request.game,
        request.encounter.empty() ? offer.encounters.front() : request.encounter,
        {request.intelligence.value_or(Staging().intelligence), request.partyIntelligence}};
    std::vector<ProfileSwap>& swaps = game.staging.swaps;
    if (!request.partyProfile.empty()) swaps.push_back({true, {}, request.partyProfile});
    if (!request.enemyProfile.empty()) swaps.push_back({false, {}, request.enemyProfile});
    if (request.swap) swaps.push_back({false, request.swap->first, request.swap->second});
    const Differences found = differencesFrom(project, *offer.pack);
    // The game would play with its own copy of a broken asset, and the results would mislead.
    for (const AssetKey& key : found.broken) {
        if (findAsset(offer.pack->assets(), key) != nullptr) throw Failure(project.problemsOf(key));
    }
    for (const ProfileSwap& swap : swaps) {
        project.require({AssetKind::Profile, swap.to});
        project.packFor({{AssetKind::Profile, swap.to}});
    }
    Fight fight{.pack = valueOrThrow(offer.pack->patched(patchOf(project.assets(), found.sound))),
                .game = std::move(game)};
    fight.opening = request.game->openingOf(fight);
    return fight;
}

}  // namespace

Encounter encounterFor(const Project& project, const FightRequest& request) {
    Encounter encounter = requested(project, request);
    encounter.intelligence = intelligenceFor(project, request).value;
    return encounter;
}

BattleIntelligence intelligenceFor(const Project& project, const FightRequest& request) {
    if (request.intelligence) return {*request.intelligence, IntelligenceSource::Given};
    return Difficulty(project.assets().settings).battleIntelligence(requested(project, request));
}

Fight prepareFight(const Project& project, const FightRequest& request) {
    if (request.game) return gameFight(project, request);
    const Encounter encounter = encounterFor(project, request);
    if (!request.area.empty() && !isOnMap(encounter.mode))
        throw Failure("A battle in rows has no combat area. Choose an arena too.");
    std::set<AssetKey> roots;
    // The encounter goes first, so that a fault in its file is reported with its place.
    if (!request.encounter.empty()) roots.insert({AssetKind::Encounter, request.encounter});
    const bool encounterIsSound = roots.empty() || !hasErrors(project.problemsOf(*roots.begin()));
    for (const std::vector<Member>* side : {&encounter.party, &encounter.enemies}) {
        for (const Member& member : *side) {
            roots.insert({AssetKind::Unit, member.unit});
            if (!member.profile.empty()) roots.insert({AssetKind::Profile, member.profile});
        }
    }
    if (!encounter.arena.empty()) roots.insert({AssetKind::Arena, encounter.arena});
    if (encounterIsSound) {
        for (const AssetKey& root : roots) project.require(root);
    }

    Fight fight{.pack = project.packFor(roots), .callbacks = project.extensions().callbacks};
    if (encounter.party.empty() || encounter.enemies.empty()) {
        throw Failure(
            fmt::format("The fight has no {}. Choose an encounter, or name units for both sides.",
                        encounter.party.empty() ? "party" : "enemies"));
    }
    fight.opening = valueOrThrow(
        stage(*fight.pack, encounter, fight.pack->indexOf(Domain::Encounter, request.encounter)));
    fight.opening.intelligenceSource = intelligenceFor(project, request).source;
    return fight;
}

std::string settingText(const Assets& assets, const Encounter& encounter) {
    const Type& modes = infoOf(AssetKind::Encounter).type->field("mode")->type;
    const std::string& mode = modes.choices[static_cast<std::size_t>(encounter.mode)].label;
    if (!isOnMap(encounter.mode)) return mode;
    if (encounter.arena.empty()) return mode + " on an open field";
    const auto arena = assets.arenas.find(encounter.arena);
    const CombatArea* area =
        arena != assets.arenas.end() ? arena->second.area(encounter.area) : nullptr;
    return mode + " on " + displayName(assets, {AssetKind::Arena, encounter.arena}) +
           (area != nullptr ? ", in " + area->label() : "");
}

std::vector<Member> playersOf(const Assets& assets, std::vector<Member> side,
                              const std::string& profile) {
    std::erase_if(side, [&](const Member& member) {
        const auto unit = assets.units.find(member.unit);
        const std::string& own = member.profile.empty() && unit != assets.units.end()
                                     ? unit->second.profile
                                     : member.profile;
        return (own.empty() ? assets.settings.defaultProfile : own) != profile;
    });
    return side;
}

std::string rosterText(const Assets& assets, const std::vector<Member>& side) {
    std::vector<std::string> names;
    for (const Member& member : side) {
        names.push_back(displayName(assets, {AssetKind::Unit, member.unit}));
        if (member.count > 1) names.back() += fmt::format(" × {}", member.count);
    }
    return join(names, ", ");
}

}  // namespace foe
