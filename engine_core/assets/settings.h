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
    bool action = true;

    bool has(Mode mode) const {
        return std::array{turn, atb, grid, free, action}[static_cast<std::size_t>(mode)];
    }
    bool anyOnMap() const { return grid || free || action; }
};

/// What a game with its own rules says about its options, beyond damage, healing and statuses.
struct OwnRules {
    bool enabled = false;
    bool danger = false;
    bool cover = false;
    bool flanking = false;
    bool threat = false;
    bool movement = false;
    bool charges = false;
    bool weaknesses = false;
    bool combos = false;
    bool taunts = false;
    bool summons = false;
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
    OwnRules ownRules;
    std::vector<std::string> extensions;
};

table::Typed<Settings> settingsTable();

}  // namespace foe
