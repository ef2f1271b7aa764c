#include "realtime/threat.h"

#include "base/portable_math.h"

namespace foe {

void ThreatTable::clear() {
    entries_.clear();
    at_ = 0;
    target_ = kNobody;
}

double ThreatTable::decayBy(const Conduct& conduct, Tick now) const {
    return now > at_ ? portable::pow(1 - conduct.threatDecay, secondsIn(now - at_)) : 1;
}

void ThreatTable::decay(const Conduct& conduct, Tick now) {
    const double left = entries_.empty() ? 1 : decayBy(conduct, now);
    for (Entry& entry : entries_) entry.threat *= left;
    at_ = now;
}

double ThreatTable::of(const Conduct& conduct, UnitId foe, Tick now) const {
    const auto found = std::ranges::find(entries_, foe, &Entry::foe);
    return found != entries_.end() ? found->threat * decayBy(conduct, now) : 0;
}

void ThreatTable::add(const Conduct& conduct, UnitId foe, double amount, Tick now) {
    decay(conduct, now);
    const auto found = std::ranges::find(entries_, foe, &Entry::foe);
    (found != entries_.end() ? *found : entries_.emplace_back(Entry{foe, 0})).threat += amount;
    std::erase_if(entries_, [](const Entry& entry) { return entry.threat <= 0; });
    retarget(conduct.threatSwitch);
}

void ThreatTable::forget(UnitId foe) {
    std::erase_if(entries_, [&](const Entry& entry) { return entry.foe == foe; });
    if (foe == target_) retarget(1);
}

void ThreatTable::fade(const Conduct& conduct, Tick now) {
    constexpr double kLeastShare = 0.05;
    if (entries_.empty() || now < at_ + kTicksPerSecond) return;
    decay(conduct, now);
    std::erase_if(entries_, [&](const Entry& entry) {
        return entry.threat < kLeastShare * conduct.threatAHit;
    });
    retarget(conduct.threatSwitch);
}

void ThreatTable::retarget(double margin) {
    // Exactly at the margin counts, however the decay has rounded.
    constexpr double kRounding = 1e-9;
    const auto most = std::ranges::max_element(entries_, {}, &Entry::threat);
    const auto present = std::ranges::find(entries_, target_, &Entry::foe);
    if (present == entries_.end()) {
        target_ = most != entries_.end() ? most->foe : kNobody;
    } else if (most->threat > present->threat &&
               most->threat >= present->threat * (margin - kRounding)) {
        target_ = most->foe;
    }
}

}  // namespace foe
