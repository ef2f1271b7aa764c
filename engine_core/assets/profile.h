#pragma once

#include <map>

#include "assets/conduct.h"
#include "assets/scene.h"
#include "assets/scorer.h"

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
    Scalar distance = Scalar::constant(-0.002);
    Scalar chargeTime = Scalar::constant(-1);
    Scalar danger = Scalar::constant(-1);
    Scalar evade = Scalar::constant(2);
    Scalar hazard = Scalar::constant(-1);
    Scalar cover = Scalar::constant(0.05);
    Scalar flanking = Scalar::constant(0.05);
    Scalar keepDistance;
    Scalar preferredDistance = Scalar::constant(6);
    Scalar approach = Scalar::constant(0.2);
    Scalar objective = Scalar::constant(1);
    Scalar friendlyFire = Scalar::constant(-1);
    Scalar protect;
    Scalar protectSupport = Scalar::constant(0.1);
    Scalar combo = Scalar::constant(1);
    Scalar focus = Scalar::range(-0.5, 0.5);
    Scalar retreat;
    Scalar retreatBelow = Scalar::constant(0.25);
    Scalar persistence;
};

/// How well a unit goes after what it wants, each from 0 to 1.
struct Knobs {
    Scalar decisionQuality = Scalar::range(0, 1);
    Scalar weaknessKnowledge = Scalar::range(0, 1);
    Scalar dangerAwareness = Scalar::range(0, 1);
    Scalar focusFire = Scalar::range(0, 1);
    Scalar vipFocus = Scalar::range(0, 1);
    Scalar pactAwareness = Scalar::range(0, 1);
    Scalar chargeInterrupt = Scalar::range(0, 1);
    Scalar resourceManagement = Scalar::range(0, 1);
};

/// The intelligence from which each behaviour is on.
struct Gates {
    double flanking = 0.3;
    double protectSupport = 0.6;
    double combos = 0.5;
};

enum class Role : std::uint8_t { None, Striker, Tank, Healer, Support, Controller, Skirmisher };

/// A unit's job in its team. Only the weights of that role apply.
struct TeamRole {
    Role kind = Role::None;
    Scalar finish = Scalar::range(0, 0.5);
    Scalar taunt = Scalar::range(0.3, 0.8);
    Scalar between = Scalar::range(0.05, 0.3);
    Scalar triage = Scalar::range(0.3, 1);
    Scalar strengthen = Scalar::range(0.3, 1);
    Scalar disable = Scalar::range(0.3, 1);
    Scalar backLine = Scalar::range(0.3, 0.6);
    Scalar getOut = Scalar::range(0, 0.5);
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
    Weights weights;
    Knobs knobs;
    Gates gates;
    TeamRole role;
    ChoiceSettings choice;
    std::string policy;
    std::vector<Rule> rules;
    std::vector<Scorer> scorers;
    std::vector<std::string> abilities;
    std::vector<Phase> phases;
    Conduct action;
    std::vector<Bark> barks;
};

/// What a profile holds before its own file is read: all of `base` but what makes it that asset.
Profile inheritedFrom(const Profile& base);

table::Typed<Profile> profileTable();

}  // namespace foe
