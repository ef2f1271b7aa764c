#pragma once

#include "assets/pack.h"
#include "brain/situation.h"

namespace foe {

/// A profile at one intelligence.
struct Mindset {
    Mindset(const Pack& pack, Mind mind, const Situation& situation)
        : profile(pack.profile(mind.profile)),
          tactics(pack.tactics(mind.profile)),
          tuning(pack.assets().settings.tuning),
          intelligence(mind.intelligence),
          isInAction(situation.mode == Mode::Action),
          personality(situation.engagement ? situation.engagement->personality : Personality{}) {}

    double at(const Scalar& scalar) const { return scalar.at(intelligence); }

    const Profile& profile;
    const Tactics& tactics;
    const Tuning& tuning;
    double intelligence;
    bool isInAction;
    Personality personality;
};

}  // namespace foe
