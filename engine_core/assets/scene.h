#pragma once

#include <map>

#include "assets/rule.h"
#include "assets/summon.h"

namespace foe {

/// What happens when a phase is entered or a beat is played.
struct Scene {
    std::string banner;
    std::string line;
    std::string cinematic;
    std::string profile;
    double secondWind = 0;
    std::vector<std::string> gainStatuses;
    std::vector<std::string> loseStatuses;
    std::vector<std::string> gainAbilities;
    std::vector<std::string> loseAbilities;
    std::vector<Summon> summons;
    std::map<std::string, bool> flags;
    std::map<std::string, double> teamValues;
};

/// A stage of a boss's fight. Any one of its triggers starts it, once those before it have begun.
struct Phase : Part {
    double hpBelow = 0;
    int turn = 0;
    int alliesDown = 0;
    bool unskippable = false;
    std::vector<Condition> conditions;
    Scene then;
    std::vector<Rule> rules;
};

enum class BeatSide : std::uint8_t { Enemies, Party };

/// A scripted moment of an encounter. It plays once.
struct Beat : Part {
    int round = 1;
    BeatSide side = BeatSide::Enemies;
    std::string unit;
    std::vector<Condition> conditions;
    Scene then;
};

table::Typed<std::vector<Phase>> phaseListTable();
table::Typed<std::vector<Beat>> beatListTable();

}  // namespace foe
