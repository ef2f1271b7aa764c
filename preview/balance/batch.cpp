#include "balance/batch.h"

#include <atomic>
#include <mutex>
#include <thread>

#include "battle/battle.h"
#include "link/game_referee.h"
#include "tally/tally_keeper.h"

namespace foe {
namespace {

/// Threads take battles in runs of this many.
constexpr std::uint64_t kChunkBattles = 16;

RecordedBattle play(Battle& battle, const Fight& fight, std::uint64_t batchSeed,
                    std::uint64_t number, Tally& tally, bool recording) {
    RecordedBattle recorded{{.number = number, .seed = battleSeed(batchSeed, number)}};
    std::optional<BattleRecorder> recorder;
    TallyKeeper keeper(*fight.pack, battle.brain(), tally, number,
                       recording ? &recorder.emplace(recorded, fight.opening) : nullptr);
    recorded.summary.result = battle.play(fight.opening, recorded.summary.seed, keeper);
    if (recorder) recorder->ended(recorded.summary.result);
    keeper.ended(battle.situation(), recorded.summary.result);
    return recorded;
}

class Batch {
public:
    Batch(const Fight& fight, const BatchSettings& settings, const BatchHooks& hooks)
        : fight_(fight), settings_(settings), hooks_(hooks) {}

    Tally run() {
        const std::uint64_t chunks = (settings_.battles + kChunkBattles - 1) / kChunkBattles;
        const unsigned wanted =
            settings_.threads > 0 ? settings_.threads : std::thread::hardware_concurrency();
        {
            std::vector<std::jthread> helpers;
            for (std::uint64_t i = 1; i < std::min<std::uint64_t>(wanted, chunks); ++i) {
                helpers.emplace_back([this] { work(); });
            }
            work();
        }
        if (error_) std::rethrow_exception(error_);
        return total_;
    }

private:
    struct Chunk {
        Tally tally;
        std::vector<RecordedBattle> recorded;
        std::vector<BattleEnding> endings;
    };

    void work() {
        try {
            Battle battle(*fight_.pack, fight_.callbacks);
            while (playNextChunk(battle)) continue;
        } catch (...) {
            const std::scoped_lock lock(mutex_);
            if (!error_) error_ = std::current_exception();
            failed_ = true;
        }
    }

    bool playNextChunk(Battle& battle) {
        const std::uint64_t index = nextChunk_++;
        const std::uint64_t first = index * kChunkBattles + 1;
        const std::uint64_t last = std::min(first + kChunkBattles - 1, settings_.battles);
        if (first > last) return false;
        Chunk chunk;
        if (hooks_.ended) chunk.endings.reserve(kChunkBattles);
        for (std::uint64_t number = first; number <= last; ++number) {
            if (failed_ || hooks_.stop.stop_requested()) return false;
            const bool recording = hooks_.record != nullptr;
            RecordedBattle recorded = play(battle, fight_, settings_.seed,
                                           settings_.skipped + number, chunk.tally, recording);
            if (hooks_.ended) {
                const BattleResult& result = recorded.summary.result;
                chunk.endings.push_back(
                    {result.winner, measuresOf(battle.situation(), result.rounds, result.winner)});
            }
            if (recording) chunk.recorded.push_back(std::move(recorded));
        }
        merge(index, std::move(chunk));
        return true;
    }

    void merge(std::uint64_t index, Chunk chunk) {
        const std::scoped_lock lock(mutex_);
        waiting_.emplace(index, std::move(chunk));
        while (!waiting_.empty() && waiting_.begin()->first == merged_) {
            const Chunk next = std::move(waiting_.extract(waiting_.begin()).mapped());
            for (const RecordedBattle& recorded : next.recorded) hooks_.record(recorded);
            for (const BattleEnding& ending : next.endings) hooks_.ended(ending);
            total_.add(next.tally);
            if (hooks_.progress) hooks_.progress(total_);
            ++merged_;
        }
    }

    const Fight& fight_;
    const BatchSettings& settings_;
    const BatchHooks& hooks_;
    std::atomic<std::uint64_t> nextChunk_ = 0;
    std::atomic<bool> failed_ = false;

    std::mutex mutex_;
    std::map<std::uint64_t, Chunk> waiting_;
    std::uint64_t merged_ = 0;
    Tally total_;
    std::exception_ptr error_;
};

}  // namespace

Tally runBatch(const Fight& fight, const BatchSettings& settings, const BatchHooks& hooks) {
    if (fight.game) return refereeOf(fight).play(fight, settings, hooks);
    return Batch(fight, settings, hooks).run();
}

RecordedBattle replayBattle(const Fight& fight, std::uint64_t batchSeed, std::uint64_t battle) {
    RecordedBattle replayed;
    runBatch(fight, {1, batchSeed, 1, battle - 1},
             {.record = [&](const RecordedBattle& recorded) { replayed = recorded; }});
    return replayed;
}

}  // namespace foe
