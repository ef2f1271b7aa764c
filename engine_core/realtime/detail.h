#pragma once

#include "assets/action_rules.h"
#include "assets/duration.h"

namespace foe {

enum class Tier : std::uint8_t { Near, Middle, Far };
enum class Module : std::uint8_t { Think, Move, Slot, React, Bark };
inline constexpr std::size_t kModuleCount = 5;

/// Says how much attention a unit gets.
class Detail {
public:
    explicit Detail(const DetailRules& rules);

    /// A unit goes out to a further tier only a tenth beyond its border, so that it does not
    /// flicker there.
    Tier tierAt(double distance, bool isSeen, Tier present) const;
    /// Whether being out of sight would change that.
    bool needsSight(double distance) const {
        return distance * rules_.unseen > rules_.nearWithin &&
               distance <= rules_.middleWithin * kLeeway;
    }
    /// The ticks from one run of a module to the next; 0 if it never runs.
    int period(Tier tier, Module module) const {
        return periods_[static_cast<std::size_t>(tier)][static_cast<std::size_t>(module)];
    }
    /// Whether it runs in the last `ticks` up to `now`. Units that add different amounts to `now`
    /// run at different ticks.
    bool isDue(Tier tier, Module module, Tick now, Tick ticks) const {
        const int every = period(tier, module);
        return every == 1 || (every > 0 && now % every < ticks);
    }

private:
    static constexpr double kLeeway = 1.1;

    const DetailRules& rules_;
    std::array<std::array<int, kModuleCount>, 3> periods_{};
};

}  // namespace foe
