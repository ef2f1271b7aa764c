#pragma once

#include <deque>
#include <functional>
#include <map>
#include <thread>

#include "brain/brain.h"
#include "trace/entry_queue.h"
#include "trace/link_server.h"
#include "trace/trace_file.h"

namespace foe {

#ifdef FOECRAFT_NO_LINK
inline constexpr bool kHasLink = false;
#else
inline constexpr bool kHasLink = true;
#endif

/// Sends what a game does to a trace file, a rolling trace and the link. The game's threads only
/// copy into a bounded queue; a worker explains each decision, and owns the file and the socket. It
/// starts with the first of those three. Any thread may call anything here.
class Recorder {
public:
    /// `controls` must outlive it. `hello` needs no `run`.
    Recorder(GameControls& controls, Hello hello, std::size_t queueBytes);
    Recorder(const Recorder&) = delete;
    Recorder& operator=(const Recorder&) = delete;
    /// Writes out all that is queued.
    ~Recorder();

    /// These wait for the worker, and so for all that is queued before them. With `waits`, so does
    /// every later frame: nothing is then dropped from the file, nor lost in a crash.
    std::optional<Problem> startTrace(const std::string& path, bool waits);
    std::optional<Problem> stopTrace();
    /// 0 ends it.
    void keepRollingTrace(std::size_t bytes);
    std::optional<Problem> saveRollingTrace(const std::string& path, const std::string& note);
    /// Gives the port. There is a problem if the link was compiled out.
    Result<std::uint16_t> startLink(const LinkSettings& settings);
    void stopLink();
    /// A problem if the trace file has failed.
    std::optional<Problem> flush();

    /// Whether anything takes frames now. If not, the calls below do next to nothing.
    bool isOn() const { return isOn_; }
    bool isConnected() const { return isConnected_; }
    /// Decisions that were made while it was on, and those of them that something did not get.
    std::uint64_t decisions() const { return decisions_; }
    std::uint64_t dropped() const { return dropped_; }

    BattleId beginBattle(std::uint64_t seed, const std::string& name);
    /// With no result, it was given up.
    void endBattle(BattleId battle, const std::optional<BattleResult>& result);
    /// For the brain's last decision. Returns its serial, or 0 if it is not kept. `isAwaited` says
    /// that the studio waits for it: the game has paused on it, or it is of a batch.
    std::uint64_t decided(const PackPtr& pack, BattleId battle, const Situation& situation,
                          std::uint64_t seed, const Brain& brain, bool isAwaited);
    /// `bytes` is about what a frame takes beyond the usual.
    template <class Record>
    void record(const PackPtr& pack, const Record& frame, bool isVital = false,
                std::size_t bytes = 0) {
        if (EntryPtr entry = claimFrame(pack, isVital, bytes)) {
            appendFrame(entry->frame, frame);
            send(std::move(entry));
        }
    }
    /// A frame for the link alone, after all that is queued. It may be empty.
    void tellStudio(std::string frame);
    void adapted(const DifficultyUpdate& update);

private:
    EntryPtr claimFrame(const PackPtr& pack, bool isVital, std::size_t bytes);
    void send(EntryPtr entry);
    void post(std::function<void()> task);
    void onWorker(const std::function<void()>& task);
    /// What a reader that joins now has missed.
    std::string welcome();

    void work();
    void handle(Entry& entry);
    void explain(const Entry& entry);
    void drop(std::uint64_t decisions);
    void publish(const PackPtr& pack, std::string_view frame);
    /// True if any bytes went out.
    bool serve();

    GameControls& controls_;
    Hello hello_;
    EntryQueue queue_;
    std::atomic<bool> isOn_ = false;
    std::atomic<bool> isConnected_ = false;
    std::atomic<bool> waits_ = false;
    std::atomic<std::uint64_t> decisions_ = 0;
    std::atomic<std::uint64_t> dropped_ = 0;

    /// For late joiners.
    std::mutex pastMutex_;
    std::map<BattleId, BattleBegan> battles_;
    std::deque<Adapted> updates_;
    BattleId lastBattle_ = 0;
    std::uint64_t lastUpdate_ = 0;

    /// Only the worker touches these.
    std::optional<TraceFile> file_;
    std::optional<RollingTrace> rolling_;
    /// Shared, so that a build with no link needs none of its code, not even to destroy it.
    std::shared_ptr<LinkServer> link_;
    PackPtr explained_;
    std::optional<Brain> brain_;
    DecisionRecord record_;
    std::string frame_;
    bool isOver_ = false;

    std::once_flag started_;
    std::thread worker_;
};

}  // namespace foe
