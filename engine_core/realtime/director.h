#pragma once

#include "assets/duration.h"
#include "assets/pressure.h"

namespace foe {

/// Traces store these numbers.
enum class DirectorState : std::uint8_t { Build, Sustain, Fade, Relax };

/// How hard a hero has been pressed of late, from 0 to 1.
class Stress {
public:
    double at(const DirectorRules& rules, Tick now) const {
        return std::max(0.0, level_ - rules.stressDecay * secondsIn(now - since_));
    }
    void add(const DirectorRules& rules, double amount, Tick now) {
        level_ = std::clamp(at(rules, now) + amount, 0.0, 1.0);
        since_ = now;
    }

private:
    double level_ = 0;
    Tick since_ = 0;
};

/// Says when further enemies come. It builds until stress peaks, sustains that for a while, lets
/// it fade, and leaves a time to relax.
class Director {
public:
    /// Takes at most one step. True if it did.
    bool pace(const DirectorRules& rules, double stress, Tick now);
    /// The unit to send in now, if any. It then counts as sent.
    const Reinforcement* takeSpawn(const DirectorRules& rules, double intelligence, int alive,
                                   Tick now, std::uint64_t seed);

    DirectorState state() const { return state_; }
    /// How many it has yet to send.
    int left(const DirectorRules& rules) const {
        return rules.spawns.empty() ? 0 : std::max(0, rules.total - sent_);
    }

private:
    DirectorState state_ = DirectorState::Build;
    Tick since_ = 0;
    Tick sentAt_ = 0;
    int sent_ = 0;
};

}  // namespace foe
