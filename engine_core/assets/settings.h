#pragma once

#include <vector>

#include "assets/adaptation.h"
#include "assets/asset.h"

namespace foe {

/// Numbers that apply to every profile of a project.
struct Tuning {
    double temperatureLow = 1;
    double temperatureHigh = 0;
    double focus = 1;
    double itemUse = 1;
    double summon = 1;
};

/// The contents of `project.json`.
struct Settings : Asset {
    std::string ruleset;
    std::string defaultProfile = "balanced";
    std::vector<std::string> party;
    std::vector<std::string> testEnemies;
    Tuning tuning;
    Adaptation adaptation;
    std::vector<Zone> zones;
};

table::Typed<Settings> settingsTable();

}  // namespace foe
