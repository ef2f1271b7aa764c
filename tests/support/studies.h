#pragma once

#include "balance/study.h"
#include "project/tune_draft.h"
#include "support/scratch_project.h"

namespace foe::test {

/// A study of some fights at some intelligences, which has not been played.
inline Study planOf(const std::vector<Fight>& fights, const std::vector<double>& levels,
                    const BatchSettings& settings) {
    Study study{.kind = levels.size() > 1 ? Study::Kind::Sweep : Study::Kind::Batch,
                .battles = settings.battles};
    for (const Fight& fight : fights) {
        Series& series = study.series.emplace_back(Series{"Fight", fight, settings.seed});
        for (const double level : levels) series.points.push_back({level});
    }
    return study;
}

inline std::vector<SweepPoint> sweepFight(const Fight& fight, const BatchSettings& settings,
                                          int steps = kSweepSteps) {
    Study study = planOf({fight}, {}, settings);
    study.series[0].points = evenPoints(steps);
    playStudy(study, settings.threads);
    return study.series[0].points;
}

/// Tunes the sample's `mirror`: unless the goal has its own, to 25%, 45% and 60%, by the usual
/// dials.
inline TuneResult tuneMirror(const Project& project, TuneGoal goal) {
    if (goal.targets.empty()) goal.targets = {{0, 0.25}, {0.5, 0.45}, {1, 0.6}};
    if (goal.dials.empty()) goal.dials = dialsAt(project, "balanced", {});
    TuneDraft draft(project, {"mirror"}, "balanced", "tuned", goal.dials);
    return tune(goal, std::bind_front(&TuneDraft::fightWith, &draft)).value();
}

}  // namespace foe::test
