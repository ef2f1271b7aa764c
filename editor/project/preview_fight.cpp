#include "project/preview_fight.h"

#include <fmt/format.h>

namespace foe {

std::string usualEncounterFor(const Assets& assets, const std::string& profile) {
    std::string onMap;
    for (const auto& [id, encounter] : assets.encounters) {
        if (encounter.party.empty() || playersOf(assets, encounter.enemies, profile).empty())
            continue;
        if (!isOnMap(encounter.mode)) return id;
        if (onMap.empty()) onMap = id;
    }
    return onMap;
}

FightRequest previewRequest(const Project& project, const std::string& profile,
                            const std::string& encounter) {
    FightRequest request{.encounter = encounter};
    const Assets& assets = project.assets();
    if (!playersOf(assets, encounterFor(project, request).enemies, profile).empty()) return request;
    (assets.profiles.at(profile).phases.empty() ? request.enemyProfile : request.bossProfile) =
        profile;
    return request;
}

std::string castText(const Project& project, const FightRequest& request,
                     const std::string& profile) {
    const Encounter encounter = encounterFor(project, request);
    return fmt::format(
        "Played by {}, against the party at {}.",
        rosterText(project.assets(), playersOf(project.assets(), encounter.enemies, profile)),
        encounter.partyIntelligence);
}

}  // namespace foe
