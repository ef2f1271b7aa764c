#pragma once

#include <cstdint>
#include <vector>

#include "assets/adaptation.h"
#include "assets/pressure.h"
#include "assets/scene.h"

namespace foe {

enum class Placement : std::uint8_t { Usual, Front, Back };

/// One or more units of a kind on a side.
struct Member {
    std::string unit;
    int count = 1;
    int level = 0;
    Placement row = Placement::Usual;
    std::string profile;
    Vip vip = Vip::None;
};

/// The shares of battles, over intelligence, between which the enemies' wins should stay.
struct WinRateBand {
    Scalar low;
    Scalar high = Scalar::constant(1);

    bool operator==(const WinRateBand&) const = default;
};

/// A fight: two sides, and how well each plays.
struct Encounter : Asset {
    Mode mode = Mode::Turn;
    std::string arena;
    std::string area;
    Objective objective = Objective::Rout;
    int surviveRounds = 5;
    double intelligence = 0.5;
    double partyIntelligence = 0.5;
    std::vector<Member> party;
    std::vector<Member> enemies;
    std::vector<std::string> flags;
    std::map<std::string, double> partyValues;
    std::map<std::string, double> enemyValues;
    std::vector<Beat> beats;
    Pressure action;
    WinRateBand winRate;
    std::string zone;
    double minIntelligence = 0;
    double maxIntelligence = 1;
    double par = 0;
    EncounterAdaptation adaptation;
};

table::Typed<Encounter> encounterTable();

}  // namespace foe
