#pragma once

#include "assets/pack.h"
#include "brain/situation.h"

namespace foe {

/// A profile at one intelligence.
struct Mindset {
    Mindset(const Pack& pack, Mind mind)
        : profile(pack.profile(mind.profile)),
          tactics(pack.tactics(mind.profile)),
          tuning(pack.assets().settings.tuning),
          intelligence(mind.intelligence) {}

    double at(const Scalar& scalar) const { return scalar.at(intelligence); }

    const Profile& profile;
    const Tactics& tactics;
    const Tuning& tuning;
    double intelligence;
};

}  // namespace foe
