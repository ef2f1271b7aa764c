#include "realtime/barks.h"

#include "base/random.h"

namespace foe {

void Barks::clear() {
    std::ranges::fill(readyAt_, 0);
    quietAt_ = 0;
}

void Barks::takeOver(const Barks& other) {
    if (other.readyAt_.size() == readyAt_.size()) readyAt_ = other.readyAt_;
    quietAt_ = other.quietAt_;
    priority_ = other.priority_;
}

Index Barks::say(Index profile, BarkCause cause, Tick now, std::uint64_t seed) {
    const Index first = pack_.tactics(profile).firstBark;
    const std::vector<Bark>& barks = pack_.profile(profile).barks;
    Index chosen = kNoIndex;
    std::pair<int, std::uint64_t> best;
    for (Index i = 0; i < barks.size(); ++i) {
        const Bark& bark = barks[i];
        if (bark.on != cause || bark.line.empty() || now < readyAt_[first + i] ||
            (now < quietAt_ && bark.priority <= priority_))
            continue;
        const std::pair rank{bark.priority, deriveSeed(seed, i)};
        if (chosen != kNoIndex && rank <= best) continue;
        chosen = i;
        best = rank;
    }
    if (chosen == kNoIndex) return kNoIndex;
    priority_ = best.first;
    quietAt_ = now + ticksIn(pack_.ruleset().action.barkTime);
    readyAt_[first + chosen] = now + ticksIn(barks[chosen].cooldown);
    return first + chosen;
}

}  // namespace foe
