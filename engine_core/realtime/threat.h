#pragma once

#include "assets/conduct.h"
#include "assets/duration.h"
#include "brain/ids.h"

namespace foe {

/// How much each foe has drawn one unit's anger, and which of them it therefore goes for. All
/// threat decays alike, so the target changes only when some is added or a foe is forgotten.
class ThreatTable {
public:
    void clear();
    /// A negative amount takes threat away.
    void add(const Conduct& conduct, UnitId foe, double amount, Tick now);
    void forget(UnitId foe);
    /// Forgets each foe whose threat has decayed to a twentieth of a hit.
    void fade(const Conduct& conduct, Tick now);

    double of(const Conduct& conduct, UnitId foe, Tick now) const;
    /// Nobody while the table is empty.
    UnitId target() const { return target_; }

private:
    struct Entry {
        UnitId foe;
        double threat;
    };

    double decayBy(const Conduct& conduct, Tick now) const;
    void decay(const Conduct& conduct, Tick now);
    /// Another foe needs `margin` times the target's threat.
    void retarget(double margin);

    /// As they were at `at_`.
    std::vector<Entry> entries_;
    Tick at_ = 0;
    UnitId target_ = kNobody;
};

}  // namespace foe
