#pragma once

#include <span>
#include <vector>

#include "assets/profile.h"
#include "assets/settings.h"
#include "brain/option.h"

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

    /// There must be at least one option. Returns the rank of the chosen one, 0 being the best.
    std::size_t choose(std::span<const Option> options, std::span<const double> scores,
                       const Profile& profile, const Tuning& tuning, double intelligence,
                       std::uint64_t seed);

    /// Every option of the last call, best first.
    std::span<const Ranked> ranking() const { return ranking_; }

private:
    void rank(std::span<const Option> options, std::span<const double> scores);
    void weighByTemperature(std::span<const Option> options, double temperature);
    void weighByPercentile(double difficulty, double variance);

    std::vector<Ranked> ranking_;
};

}  // namespace foe
