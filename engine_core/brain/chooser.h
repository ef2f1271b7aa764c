#pragma once

#include <span>
#include <vector>

#include "brain/score_sheet.h"

namespace foe {

/// Ranks scored options, gives each its chance under the profile's method, and draws one.
class Chooser {
public:
    struct Ranked {
        /// Its position among the options.
        std::uint32_t option = 0;
        double chance = 0;
        /// The score, rounded so that a difference in the last bits does not decide the order.
        double standing = 0;
        ActionKind kind = ActionKind::Wait;
        OptionId id = 0;
    };

    /// Returns the rank of the one that is forced or drawn, 0 being the best.
    std::size_t choose(std::span<const Option> options, const ScoreSheet& sheet,
                       const RuleBook& rules, const Mindset& mindset, std::uint64_t seed);

    /// Every option of the last call that no rule forbids, best first. There may be none.
    std::span<const Ranked> ranking() const { return ranking_; }

private:
    void rank(std::span<const Option> options, std::span<const double> scores,
              const RuleBook& rules);
    void weighByTemperature(std::span<const Option> options, double idle, double temperature);
    void weighByPercentile(double difficulty, double variance);

    std::vector<Ranked> ranking_;
};

}  // namespace foe
