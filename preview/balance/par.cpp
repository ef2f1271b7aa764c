#include "balance/par.h"

#include <algorithm>
#include <cmath>

#include "balance/statistics.h"

namespace foe {
namespace {

constexpr int kParHalvings = 40;

/// One batch of the search.
struct Trial {
    double intelligence = 0;
    double partyIntelligence = 0;
    double battles = 0;
    std::vector<BattleMeasures> wins;

    double winRate() const { return ratio(static_cast<double>(wins.size()), battles); }
    double miss() const { return std::abs(winRate() - kEvenWinRate); }

    double meanScore(double par) const {
        double sum = 0;
        for (const BattleMeasures& win : wins) sum += battleScore(win, par);
        return sum / battles;
    }
};

/// `odds` runs from -1, the party's best, to 2. From 0 to 1 it takes the enemies' intelligence
/// across its limits; below that the party's rises from its own to 1, and above it falls to 0.
Trial playAt(double odds, IntelligenceLimits limits, const Fight& fight,
             const BatchSettings& settings, BatchHooks hooks) {
    const double own =
        std::ranges::find(fight.opening.units, kPartySide, &Combatant::side)->mind.intelligence;
    Trial trial{std::lerp(limits.lowest, limits.highest, std::clamp(odds, 0.0, 1.0)), own};
    if (odds < 0) trial.partyIntelligence = std::lerp(own, 1.0, -odds);
    if (odds > 1) trial.partyIntelligence = own * (2 - odds);
    hooks.ended = [&](const BattleEnding& ending) {
        ++trial.battles;
        if (ending.measures.won) trial.wins.push_back(ending.measures);
    };
    runBatch(withIntelligence(withIntelligence(fight, kEnemySide, trial.intelligence), kPartySide,
                              trial.partyIntelligence),
             settings, hooks);
    return trial;
}

ParEstimate estimateFrom(const Trial& trial) {
    double pace = 0;
    for (const BattleMeasures& win : trial.wins) pace += win.turnsPerEnemy();
    pace /= static_cast<double>(trial.wins.size());

    // Past these, a win of the usual length would score 0, or 1, for speed whatever the player did.
    double low = pace / 1.5;
    double high = pace / 0.5;
    for (int i = 0; i < kParHalvings; ++i) {
        const double middle = (low + high) / 2;
        (trial.meanScore(middle) < kEvenScore ? low : high) = middle;
    }
    const double par = std::clamp(std::round(high * 100) / 100, kLeastPar, kGreatestPar);
    return {par,  trial.intelligence,  trial.partyIntelligence, trial.winRate(),
            pace, trial.meanScore(par)};
}

}  // namespace

std::optional<ParEstimate> estimatePar(const Fight& fight, const BatchSettings& settings,
                                       const ParHooks& hooks, IntelligenceLimits limits) {
    Trial nearest;
    double easier = -1;
    double harder = 2;
    for (std::uint64_t batch = 0; batch < kParBatches; ++batch) {
        const auto progress = [&](const Tally& tally) {
            if (hooks.progress) hooks.progress(batch * settings.battles + tally.battles);
        };
        const double odds = (easier + harder) / 2;
        Trial trial =
            playAt(odds, limits, fight, settings, {.progress = progress, .stop = hooks.stop});
        if (hooks.stop.stop_requested()) return std::nullopt;
        (trial.winRate() > kEvenWinRate ? easier : harder) = odds;
        if (trial.miss() <= nearest.miss()) nearest = std::move(trial);
    }
    if (nearest.wins.empty()) return std::nullopt;
    return estimateFrom(nearest);
}

}  // namespace foe
