#include "trace/entry_queue.h"

#include "base/limits.h"

namespace foe {

void EntryQueue::setBound(std::size_t bytes) {
    const std::scoped_lock lock(mutex_);
    bound_ = bytes;
}

EntryPtr EntryQueue::claim(Entry::Kind kind, std::size_t weight, bool isVital) {
    const bool isDecision = kind == Entry::Kind::Decision;
    EntryPtr entry;
    std::size_t held = weight + sizeof(Entry);
    {
        const std::scoped_lock lock(mutex_);
        // Results and events have some room beyond decisions, so that each decision that is kept
        // keeps what came of it.
        const std::size_t room = bound_ + (isVital      ? limits::kFrameBytes
                                           : isDecision ? 0
                                                        : limits::kMebibyte);
        if (weightInUse_ >= room && kind != Entry::Kind::Task) {
            dropped_ += isDecision ? 1 : 0;
            return nullptr;
        }
        if (std::vector<EntryPtr>& spare = spare_[isDecision ? 1 : 0]; !spare.empty()) {
            entry = std::move(spare.back());
            spare.pop_back();
            spareWeight_ -= entry->weight;
            held = std::max(held, entry->weight);
        }
        weightInUse_ += held;
    }
    if (!entry) entry = std::make_unique<Entry>();
    entry->kind = kind;
    entry->isVital = isVital;
    entry->weight = held;
    return entry;
}

void EntryQueue::push(EntryPtr entry) {
    const bool isTask = entry->kind == Entry::Kind::Task;
    {
        const std::scoped_lock lock(mutex_);
        entry->droppedBefore = std::exchange(dropped_, 0);
        waiting_.push_back(std::move(entry));
    }
    if (isTask) hasTask_.notify_one();
}

std::uint64_t EntryQueue::exchange(std::vector<EntryPtr>& batch, std::chrono::milliseconds most) {
    {
        const std::scoped_lock lock(mutex_);
        for (EntryPtr& entry : batch) {
            weightInUse_ -= entry->weight;
            if (spareWeight_ > bound_) continue;
            spareWeight_ += entry->weight;
            const bool isDecision = entry->kind == Entry::Kind::Decision;
            spare_[isDecision ? 1 : 0].push_back(std::move(entry));
        }
    }
    batch.clear();
    std::unique_lock lock(mutex_);
    if (waiting_.empty() && most.count() > 0) hasTask_.wait_for(lock, most);
    batch.swap(waiting_);
    return std::exchange(dropped_, 0);
}

}  // namespace foe
