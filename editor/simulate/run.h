#pragma once

#include "balance/findings.h"
#include "document/job.h"

namespace foe {

/// A study as far as it has got.
struct Run {
    enum class State : std::uint8_t { Running, Done, Cancelled };

    Study study;
    State state = State::Done;
    /// They come when it ends.
    std::vector<Finding> findings;
    /// 0 unless it is kept.
    std::uint64_t number = 0;
};

/// A run that has ended, with its findings.
Run endedRun(Study study, Run::State state);

/// Plays a study within a job, and has the GUI thread shown it several times a second.
Run playRun(Study study, const std::stop_token& stop, const Job::Deliver& deliver,
            const std::function<void(const Run&)>& show);

/// Leaves a game's link free, when it goes, for Debug or the command line.
class GameLease {
public:
    explicit GameLease(std::shared_ptr<GameReferee> game) : game_(std::move(game)) {}
    GameLease(const GameLease&) = delete;
    GameLease& operator=(const GameLease&) = delete;
    ~GameLease();

private:
    std::shared_ptr<GameReferee> game_;
};

}  // namespace foe
