#pragma once

#include "assets/pack.h"

namespace foe {

/// One side's voice. It says one thing at a time, and no line again until that has cooled down.
class Barks {
public:
    explicit Barks(const Pack& pack) : pack_(pack), readyAt_(pack.barks().size()) {}

    void clear();
    /// Takes another's cooldowns, unless its pack has other lines.
    void takeOver(const Barks& other);
    /// The line, in `Pack::barks`, that a unit of a profile now says; `kNoIndex` if it is silent.
    Index say(Index profile, BarkCause cause, Tick now, std::uint64_t seed);

private:
    const Pack& pack_;
    std::vector<Tick> readyAt_;
    Tick quietAt_ = 0;
    int priority_ = 0;
};

}  // namespace foe
