#pragma once

#include <map>

#include "assets/asset.h"
#include "assets/scalar.h"

namespace foe {

/// What a unit wants. The defaults are those of the `balanced` style.
struct Weights {
    Scalar damage = Scalar::constant(1);
    Scalar kill = Scalar::range(0, 0.5);
    Scalar healing = Scalar::constant(1);
    Scalar status = Scalar::constant(1);
    Scalar summon = Scalar::constant(1);
    Scalar targets;
    Scalar threat = Scalar::constant(0.8);
    std::map<std::string, Scalar> tags;
    Scalar cost = Scalar::constant(-0.1);
    Scalar itemUse = Scalar::constant(-0.05);
    Scalar distance;
    Scalar protect;
    Scalar focus = Scalar::range(-0.5, 0.5);
    Scalar retreat;
    Scalar retreatBelow = Scalar::constant(0.25);
    Scalar persistence;
};

/// How well a unit goes after what it wants, each from 0 to 1.
struct Knobs {
    Scalar decisionQuality = Scalar::range(0, 1);
};

enum class ChoiceMethod : std::uint8_t { Temperature, Percentile };

struct ChoiceSettings {
    ChoiceMethod method = ChoiceMethod::Temperature;
    Scalar difficulty = Scalar::range(50, 100);
    Scalar variance;
};

/// How a unit thinks. In memory it is always whole: what its base gives has been filled in.
struct Profile : Asset {
    std::string base;
    bool ready = false;
    Weights weights;
    Knobs knobs;
    ChoiceSettings choice;
};

/// What a profile holds before its own file is read: all of `base` but what makes it that asset.
Profile inheritedFrom(const Profile& base);

table::Typed<Profile> profileTable();

}  // namespace foe
