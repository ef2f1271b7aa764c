#include "simulate/run.h"

#include "link/game_referee.h"

namespace foe {

Run endedRun(Study study, Run::State state) {
    Run run{std::move(study), state};
    if (!run.study.isHeatMap()) run.findings = findingsOf(run.study.series.front());
    return run;
}

Run playRun(Study study, const std::stop_token& stop, const Job::Deliver& deliver,
            const std::function<void(const Run&)>& show) {
    using Clock = std::chrono::steady_clock;
    constexpr std::chrono::milliseconds kBetweenShowings{120};
    Clock::time_point due;
    const auto grew = [&] {
        if (Clock::now() < due) return;
        due = Clock::now() + kBetweenShowings;
        deliver([show, run = Run{study, Run::State::Running}] { show(run); });
    };
    grew();
    const bool isWhole = playStudy(study, 0, {.grew = grew, .stop = stop});
    return endedRun(std::move(study), isWhole ? Run::State::Done : Run::State::Cancelled);
}

GameLease::~GameLease() {
    if (game_) game_->hangUp();
}

}  // namespace foe
