#pragma once

#include <stop_token>

#include "balance/campaign.h"
#include "balance/statistics.h"

namespace foe {

/// A run of encounters, to try adaptive difficulty on several kinds of player. A player goes on to
/// the next encounter after a win, or after five honest losses, and starts again after the last.
struct Rehearsal {
    struct Stage {
        std::string id;
        Encounter encounter;
        Fight fight;
    };

    std::vector<Stage> stages;
    /// With adaptation on.
    Settings settings;
    /// Of one playthrough, and how many each player has.
    std::uint64_t battles = 100;
    std::uint64_t playthroughs = 20;
    std::uint64_t seed = 1;
};

/// The battle with one number, over all of a player's playthroughs.
struct RehearsedBattle {
    /// The adaptive value afterwards: its mean, and the least and the most.
    Rate intelligence{0, 1, 0};
    /// The mean that the enemies played at, within their encounter's limits.
    double foughtAt = 0;
    double partyWinRate = 0;
    double score = 0;
};

struct RehearsedPlayer {
    /// "weak", "Weak", and how it plays.
    std::string key;
    std::string label;
    std::string description;
    std::vector<RehearsedBattle> battles;

    /// The mean of some battles, from one position up to another.
    RehearsedBattle over(std::size_t first, std::size_t end) const;
    /// Of the last quarter.
    RehearsedBattle settled() const { return over(battles.size() * 3 / 4, battles.size()); }
};

/// A weak, an improving, an expert and a deliberately losing player. Nothing if it is stopped.
/// `progress` is given the share that is done, from any thread, one at a time.
std::vector<RehearsedPlayer> rehearse(const Rehearsal& rehearsal,
                                      const std::function<void(double)>& progress = {},
                                      const std::stop_token& stop = {});

}  // namespace foe
