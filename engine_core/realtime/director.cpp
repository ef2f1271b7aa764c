#include "realtime/director.h"

#include "base/random.h"

namespace foe {

bool Director::pace(const DirectorRules& rules, double stress, Tick now) {
    const std::array isOver{stress >= rules.peak, now - since_ >= ticksIn(rules.sustainTime),
                            stress <= rules.calm, now - since_ >= ticksIn(rules.relaxTime)};
    const auto present = static_cast<std::size_t>(state_);
    if (!isOver[present]) return false;
    state_ = static_cast<DirectorState>((present + 1) % isOver.size());
    since_ = now;
    return true;
}

const Reinforcement* Director::takeSpawn(const DirectorRules& rules, double intelligence, int alive,
                                         Tick now, std::uint64_t seed) {
    if (state_ > DirectorState::Sustain || left(rules) == 0 ||
        alive >= std::lround(rules.mostAlive.at(intelligence)) ||
        now - sentAt_ < ticksIn(rules.interval.at(intelligence)))
        return nullptr;
    double total = 0;
    for (const Reinforcement& one : rules.spawns) total += one.weight;
    double draw = total * Random(deriveSeed(seed, static_cast<std::uint64_t>(sent_++))).unit();
    sentAt_ = now;
    for (const Reinforcement& one : rules.spawns) {
        draw -= one.weight;
        if (draw < 0) return &one;
    }
    return &rules.spawns.back();
}

}  // namespace foe
