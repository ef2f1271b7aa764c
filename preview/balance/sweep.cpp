#include "balance/sweep.h"

#include <fmt/format.h>

namespace foe {

std::vector<SweepPoint> sweepFight(const Fight& fight, const BatchSettings& settings, int steps,
                                   const SweepHooks& hooks) {
    assert(steps >= 2);
    std::vector<SweepPoint> points;
    points.reserve(static_cast<std::size_t>(steps));
    for (int step = 0; step < steps; ++step) {
        const double intelligence = static_cast<double>(step) / (steps - 1);
        const auto progress = [&](const Tally& tally) {
            if (hooks.progress) hooks.progress(points, intelligence, tally);
        };
        PairableRun run = runPairable(withIntelligence(fight, kEnemySide, intelligence), settings,
                                      {.progress = progress, .stop = hooks.stop});
        if (run.tally.battles < settings.battles) break;
        points.push_back({std::move(run), intelligence});
    }
    return points;
}

std::string intelligenceText(double intelligence) {
    return fmt::format("{:.3g}", intelligence);
}

}  // namespace foe
