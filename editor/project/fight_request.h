#pragma once

#include "balance/fight.h"
#include "difficulty/difficulty.h"
#include "project/project.h"

namespace foe {

/// A fight as someone asks for it. Whatever is given here beats the encounter's value and limits.
struct FightRequest {
    /// If empty, the project's starting party fights its test enemies.
    std::string encounter;
    /// Unit ids, repeated for each of a kind.
    std::optional<std::vector<std::string>> party;
    std::optional<std::vector<std::string>> enemies;
    std::optional<Mode> mode;
    /// If empty, the encounter's.
    std::string arena;
    /// A combat area of the arena, in which the units start.
    std::string area;
    /// For every unit of that side.
    std::string enemyProfile;
    std::string partyProfile;
    /// For one enemy alone: the first of the entry at `bossAt`.
    std::string bossProfile;
    std::optional<double> intelligence;
    std::optional<double> partyIntelligence;
    std::size_t bossAt = 0;
    /// Then gives the enemies that have the first of these profiles the second.
    std::optional<std::pair<std::string, std::string>> swap;
    /// If set, this game plays the fight by its own rules, and the encounter is one of its own.
    std::shared_ptr<GameReferee> game;

    bool operator==(const FightRequest&) const = default;
};

/// The encounter that a request comes to. Throws `Failure` if it names one that is not there.
Encounter encounterFor(const Project& project, const FightRequest& request);

/// The enemies' intelligence in that encounter: the request's, or else what a new game would give.
BattleIntelligence intelligenceFor(const Project& project, const FightRequest& request);

/// Builds the fight from the assets that it needs. Throws `Failure` if one is absent or has errors.
/// With a game, it waits for that to play one battle.
Fight prepareFight(const Project& project, const FightRequest& request);

/// Those of a side that have a profile.
std::vector<Member> playersOf(const Assets& assets, std::vector<Member> side,
                              const std::string& profile);

/// "Knight, Goblin × 2"
std::string rosterText(const Assets& assets, const std::vector<Member>& side);

/// "Grid tactics on Ruined court"
std::string settingText(const Assets& assets, const Encounter& encounter);

}  // namespace foe
