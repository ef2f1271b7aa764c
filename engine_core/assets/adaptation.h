#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "assets/asset.h"

/// The settings of adaptive difficulty: the project's, a zone's and an encounter's.
namespace foe {

/// The most scores that a window can hold.
inline constexpr int kLongestWindow = 50;
/// The range of a par, in turns per enemy.
inline constexpr double kLeastPar = 0.01;
inline constexpr double kGreatestPar = 1e6;

/// How intelligence follows the player's scores.
struct Pace {
    int window = 5;
    double deadBand = 0.05;
    double step = 0.1;
    double retryFactor = 0.5;
};

/// What a project, or a zone in its place, sets for all of its encounters.
struct AdaptationRules : Pace {
    double minimum = 0;
    double maximum = 1;
    double defaultPar = 2.5;
};

/// The project's settings.
struct Adaptation : AdaptationRules {
    bool enabled = false;
    double start = 0.5;
};

/// What a zone or an encounter does with the settings that it inherits.
enum class AdaptationUse : std::uint8_t { Inherit, On, Off, Own };

/// A named group of encounters. Its rules count only under `AdaptationUse::Own`.
struct Zone : AdaptationRules {
    std::string id;
    AdaptationUse use = AdaptationUse::Inherit;
};

/// An encounter's override. Its limits and its par are members of the encounter itself.
struct EncounterAdaptation : Pace {
    AdaptationUse use = AdaptationUse::Inherit;
};

/// Where a battle's intelligence came from.
enum class IntelligenceSource : std::uint8_t {
    /// Set by the caller.
    Given,
    Override,
    Adaptive,
    ProjectLimits,
    ZoneLimits,
    EncounterLimits,
    Encounter,
};

/// To follow the number: "held by the project's limits".
std::string_view describe(IntelligenceSource source);

table::Typed<Adaptation> adaptationTable();
table::Typed<Zone> zoneTable();
table::Typed<EncounterAdaptation> encounterAdaptationTable();

}  // namespace foe
