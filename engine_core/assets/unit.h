#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "assets/asset.h"

namespace foe {

inline constexpr int kHighestLevel = 10'000;

/// Where a unit stands in a turn battle. Melee cannot reach the back row while the front stands.
enum class Row : std::uint8_t { Front, Back };

/// A kind of fighter.
struct Unit : Asset {
    std::string profile;
    int level = 1;
    Row row = Row::Front;
    std::vector<std::string> tags;
    std::map<std::string, std::string> attributes{{"hp", "10"}};
    std::vector<std::string> abilities;
    std::map<std::string, int> items;
    std::map<std::string, double> weaknesses;
    std::vector<std::string> immunities;
};

table::Typed<Unit> unitTable();

}  // namespace foe
