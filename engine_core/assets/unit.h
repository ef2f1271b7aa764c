#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "assets/battle_words.h"

namespace foe {

inline constexpr int kHighestLevel = 10'000;

/// A bond with another kind of unit.
struct UnitPact {
    std::string with;
    std::string status;
};

/// A kind of fighter.
struct Unit : Asset {
    std::string profile;
    int level = 1;
    Row row = Row::Front;
    double size = 1;
    double speed = 4;
    std::vector<std::string> tags;
    std::map<std::string, std::string> attributes{{"hp", "10"}};
    std::vector<std::string> abilities;
    std::map<std::string, int> items;
    std::map<std::string, double> weaknesses;
    std::vector<std::string> immunities;
    std::vector<std::string> equipment;
    std::vector<UnitPact> pacts;
};

table::Typed<Unit> unitTable();

}  // namespace foe
