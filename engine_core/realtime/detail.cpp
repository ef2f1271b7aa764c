#include "realtime/detail.h"

namespace foe {

Detail::Detail(const DetailRules& rules) : rules_(rules) {
    const auto periodsOf = [](const Rates& rates) {
        const auto every = [](double rate) {
            return rate > 0
                       ? static_cast<int>(std::clamp(std::round(kTicksPerSecond / rate), 1.0, 1e9))
                       : 0;
        };
        return std::array{every(rates.think), every(rates.move), every(rates.slot),
                          every(rates.react), every(rates.bark)};
    };
    periods_ = {periodsOf(rules.nearRates), periodsOf(rules.middleRates),
                periodsOf(rules.farRates)};
}

Tier Detail::tierAt(double distance, bool isSeen, Tier present) const {
    const double seeming = isSeen ? distance : distance * rules_.unseen;
    if (seeming <= rules_.nearWithin * (present == Tier::Near ? kLeeway : 1)) return Tier::Near;
    return seeming <= rules_.middleWithin * (present != Tier::Far ? kLeeway : 1) ? Tier::Middle
                                                                                 : Tier::Far;
}

}  // namespace foe
