#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>

#include "assets/pack.h"
#include "trace/records.h"

namespace foe {

/// Something on its way from a game's thread to the recorder's worker.
struct Entry {
    enum class Kind : std::uint8_t { Decision, Frame, Task };

    Kind kind = Kind::Frame;
    /// It is dropped only when far more than the usual bound is waiting.
    bool isVital = false;
    PackPtr pack;
    /// How many decisions were dropped just before it.
    std::uint64_t droppedBefore = 0;
    /// Roughly the bytes that it holds, which it keeps while it waits to be used again.
    std::size_t weight = 0;

    /// A decision is only its inputs. The worker makes it again, to explain it.
    BattleId battle = 0;
    std::uint64_t serial = 0;
    Situation situation;
    Mind mind;
    std::uint64_t seed = 0;
    std::vector<Answer> answers;

    std::string frame;
    std::function<void()> task;
};
using EntryPtr = std::unique_ptr<Entry>;

/// A queue with a bound in bytes. Entries are used again, so that a game's thread allocates nothing
/// once it is warm. The lock is held only to move pointers.
class EntryQueue {
public:
    void setBound(std::size_t bytes);

    /// An entry to fill in and `push`. Null if there is no room; a decision is then counted.
    EntryPtr claim(Entry::Kind kind, std::size_t weight, bool isVital);
    /// Only a task wakes the worker, since waking it costs more than queueing.
    void push(EntryPtr entry);

    /// Takes back the entries of `batch`, and fills it anew, waiting so long at most for a task.
    /// Returns the decisions dropped after the last of all.
    std::uint64_t exchange(std::vector<EntryPtr>& batch, std::chrono::milliseconds most);

private:
    std::mutex mutex_;
    std::condition_variable hasTask_;
    std::size_t bound_ = 0;
    std::vector<EntryPtr> waiting_;
    /// Decisions apart from the rest, which are small.
    std::array<std::vector<EntryPtr>, 2> spare_;
    /// Of the entries that are claimed and not back yet, and of the spare ones.
    std::size_t weightInUse_ = 0;
    std::size_t spareWeight_ = 0;
    std::uint64_t dropped_ = 0;
};

}  // namespace foe
