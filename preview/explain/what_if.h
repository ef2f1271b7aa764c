#pragma once

#include <functional>
#include <set>

#include "explain/dilemma.h"
#include "io/progress.h"
#include "log/log_source.h"

/// What a log's units would have done with other assets. All throw `Failure`.
namespace foe {

/// The assets to try.
struct Edit {
    /// Gives what stands in for each pack of the log. If empty, each stands for itself.
    std::function<PackPtr(const Pack& recorded)> packFor;
    CallbacksPtr callbacks;
};

struct ChangedDecision {
    std::uint64_t number = 0;
    std::string unit;
    std::string was;
    std::string now;
};

struct Rescoring {
    static constexpr std::size_t kMostListed = 10'000;

    std::uint64_t decisions = 0;
    /// By the edit, and the first so many of those.
    std::uint64_t changed = 0;
    std::vector<ChangedDecision> changes;
    /// Those that today's brain makes otherwise, even with the log's own assets.
    std::uint64_t changedByBrain = 0;
    /// Those that need an answer that nobody can give, or an asset that has gone. They are counted
    /// as neither changed nor the same.
    std::uint64_t unanswerable = 0;
    std::string whyUnanswerable;
    /// Those that cannot be read, and are not among `decisions`.
    std::uint64_t damaged = 0;
    /// The callbacks that were missing when some were made, and so are left out of those now too.
    std::set<std::string> leftOut;
};

/// Makes every decision again, in its own situation and with its own draw.
Rescoring rescore(const LogSource& log, const Edit& edit, const ProgressHook& progress = {});

/// "12 of 300 decisions change." and whatever else there is to say.
std::string describe(const Rescoring& rescoring);

/// A simulated battle as it went up to a decision, and from that one on with the edit. In the new
/// log, that decision has the number `from`.
struct PlayedOn {
    LogPtr log;
    std::uint64_t from = 0;
};
PlayedOn playOn(const LogSource& log, std::uint64_t decision, const Edit& edit);

}  // namespace foe
