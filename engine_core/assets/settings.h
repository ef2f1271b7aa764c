#pragma once

#include <array>
#include <vector>

#include "assets/adaptation.h"
#include "assets/asset.h"
#include "assets/battle_words.h"

namespace foe {

/// Numbers that apply to every profile of a project.
struct Tuning {
    double temperatureLow = 1;
    double temperatureHigh = 0;
    double focus = 1;
    double itemUse = 1;
    double summon = 1;
};

/// The modes that a game has. The studio hides the rest.
struct ModesInUse {
    bool turn = true;
    bool atb = true;
    bool grid = true;
    bool free = true;

    bool has(Mode mode) const {
        return std::array{turn, atb, grid, free}[static_cast<std::size_t>(mode)];
    }
    bool anyOnMap() const { return grid || free; }
};

/// The contents of `project.json`.
struct Settings : Asset {
    std::string ruleset;
    std::string defaultProfile = "balanced";
    std::vector<std::string> party;
    std::vector<std::string> testEnemies;
    ModesInUse modes;
    Tuning tuning;
    Adaptation adaptation;
    std::vector<Zone> zones;
};

table::Typed<Settings> settingsTable();

}  // namespace foe
