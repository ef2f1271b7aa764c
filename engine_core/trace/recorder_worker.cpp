// The part of the recorder that runs on its own thread.

#include "trace/recorder.h"

namespace foe {
namespace {

/// How long a frame or a command of the studio's may wait for an idle worker.
constexpr std::chrono::milliseconds kNap{2};
/// Under load, the link is served after every so many entries.
constexpr std::size_t kEntriesBetweenServing = 16;

}  // namespace

void Recorder::work() {
    std::vector<EntryPtr> batch;
    while (!isOver_) {
        const std::uint64_t dropped = queue_.exchange(batch, serve() ? kNap.zero() : kNap);
        for (std::size_t i = 0; i < batch.size(); ++i) {
            handle(*batch[i]);
            if ((i + 1) % kEntriesBetweenServing == 0) serve();
        }
        drop(dropped);
    }
    link_.reset();
}

bool Recorder::serve() {
    bool hasSent = false;
    if constexpr (kHasLink) hasSent = link_ && link_->serve();
    const bool isConnected = link_ && link_->isConnected();
    isOn_ = file_ || rolling_ || isConnected;
    isConnected_ = isConnected;
    return hasSent;
}

void Recorder::handle(Entry& entry) {
    drop(entry.droppedBefore);
    if (entry.kind == Entry::Kind::Task) {
        std::exchange(entry.task, {})();
        return;
    }
    const bool isDecision = entry.kind == Entry::Kind::Decision;
    bool isLinked = false;
    if constexpr (kHasLink) {
        if (link_ && link_->isConnected()) {
            link_->miss(0);
            isLinked = link_->hasRoom(entry.isVital || !isDecision);
            if (isDecision && !isLinked) {
                link_->miss(1);
                ++dropped_;
            }
        }
    }
    if (isDecision && (isLinked || file_ || rolling_)) explain(entry);
    const std::string& frame = isDecision ? frame_ : entry.frame;
    publish(entry.pack, frame);
    if (isLinked) link_->put(entry.pack, frame);
    entry.pack.reset();
}

void Recorder::explain(const Entry& entry) {
    if (entry.pack != explained_) {
        brain_.reset();
        brain_.emplace(*(explained_ = entry.pack));
    }
    const Decision decision =
        brain_->decide(entry.situation, entry.mind, entry.seed, &record_, {&entry.answers});
    frame_.clear();
    if (appendDecision(frame_, entry.battle, entry.serial, record_, decision.isBest)) return;
    ++dropped_;
    drop(1);
}

void Recorder::drop(std::uint64_t decisions) {
    if (decisions == 0) return;
    publish(nullptr, frameOf(Dropped{decisions}));
    if constexpr (kHasLink) {
        if (link_) link_->miss(decisions);
    }
}

void Recorder::publish(const PackPtr& pack, std::string_view frame) {
    if (file_) file_->put(pack, frame);
    if (rolling_) rolling_->put(pack, frame);
}

}  // namespace foe
