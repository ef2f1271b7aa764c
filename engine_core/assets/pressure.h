#pragma once

#include "assets/asset.h"
#include "assets/scalar.h"

namespace foe {

struct TokenRules {
    Scalar melee = Scalar::constant(1);
    Scalar ranged = Scalar::constant(2);
    Scalar returnTime = Scalar::constant(0.5);
    double timeout = 4;
    double grace = 0.5;
    double longestWait = 6;
};

struct GroupRules {
    int flankers = 2;
    int taunters = 1;
    double gap = 1.2;
};

/// A kind of unit that a director may send in.
struct Reinforcement {
    std::string unit;
    int level = 0;
    double weight = 1;
};

struct DirectorRules {
    std::vector<Reinforcement> spawns;
    int total = 12;
    Scalar mostAlive = Scalar::constant(5);
    Scalar interval = Scalar::constant(3);
    double hurtStress = 2.5;
    double killStress = 0.1;
    double stressDecay = 0.06;
    double peak = 0.8;
    double calm = 0.3;
    double sustainTime = 4;
    double relaxTime = 8;
};

/// The part of an encounter that is about action battles: how hard the enemies press.
struct Pressure {
    bool bindsParty = false;
    TokenRules tokens;
    GroupRules groups;
    DirectorRules director;
};

table::Typed<Pressure> pressureTable();

}  // namespace foe
