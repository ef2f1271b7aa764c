#pragma once

#include "assets/pack.h"
#include "trace/frames.h"

namespace foe {

/// Frames for one reader, with each pack before the first frame that refers to it.
class Outlet {
public:
    /// `pack` is null for frames that refer to none.
    void put(const PackPtr& pack, std::string_view frames) {
        if (pack && pack != sent_) appendRevision(bytes_, *(sent_ = pack));
        bytes_ += frames;
    }

    std::string_view waiting() const { return std::string_view(bytes_).substr(taken_); }
    void markTaken(std::size_t count) {
        taken_ += count;
        if (2 * taken_ >= bytes_.size()) bytes_.erase(0, std::exchange(taken_, 0));
    }

private:
    PackPtr sent_;
    std::string bytes_;
    std::size_t taken_ = 0;
};

}  // namespace foe
