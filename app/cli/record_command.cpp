#include <csignal>

#include "cli/commands.h"
#include "io/failure.h"
#include "io/files.h"

namespace foe::cli {
namespace {

volatile std::sig_atomic_t isInterrupted = 0;

}  // namespace

Report runRecord(const Arguments& arguments) {
    using namespace std::chrono_literals;
    using Clock = std::chrono::steady_clock;
    using Phase = GameLink::Phase;
    // A game that was started just now needs a moment to listen.
    constexpr auto kPatience = 5s;
    for (const int signal : {SIGINT, SIGTERM})
        std::signal(signal, [](int /*signal*/) { isInterrupted = 1; });
    {
        const GameLink link(arguments.game, pathFrom(arguments.log));
        const auto waitUntil = [&](Clock::time_point end, const auto& isDone) {
            while (isInterrupted == 0 && Clock::now() < end && !link.waitFor(20ms, isDone))
                continue;
        };
        waitUntil(Clock::now() + kPatience, [](const GameLink::Status& now) {
            return now.connections > 0 || now.phase == Phase::Failed;
        });
        if (const GameLink::Status first = link.status(); first.connections == 0)
            throw Failure(first.trouble +
                          (first.phase == Phase::Failed
                               ? ""
                               : " Start the game, with its link on, and try again."));
        const auto length = std::chrono::duration_cast<Clock::duration>(
            std::chrono::duration<double>(arguments.seconds.value_or(0)));
        waitUntil(arguments.seconds ? Clock::now() + length : Clock::time_point::max(),
                  [](const GameLink::Status& now) { return now.phase != Phase::Connected; });
        if (const GameLink::Status last = link.status(); last.phase == Phase::Failed)
            throw Failure(last.trouble);
    }
    return runLogInfo(arguments);
}

}  // namespace foe::cli
