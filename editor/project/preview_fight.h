#pragma once

#include "project/fight_request.h"

/// The fight in which a profile is previewed.
namespace foe {

/// An encounter in which an enemy has the profile, the quickest to simulate first. Empty if there
/// is none, for the starting party against the test enemies.
std::string usualEncounterFor(const Assets& assets, const std::string& profile);

/// Where an enemy has the profile, the encounter is as written. Otherwise every enemy takes it, or
/// if it is a boss's, the first one does.
FightRequest previewRequest(const Project& project, const std::string& profile,
                            const std::string& encounter);

/// Who plays it, and against whom: "Played by Goblin × 2, against the party at 0.5".
std::string castText(const Project& project, const FightRequest& request,
                     const std::string& profile);

}  // namespace foe
