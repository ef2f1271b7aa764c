#pragma once

#include "assets/encounter.h"
#include "assets/settings.h"

namespace foe {

/// The settings that hold at one encounter.
struct AdaptationInForce {
    bool enabled = false;
    Pace pace;
    /// The project's limits, or its zone's. The encounter's own apply after these.
    double minimum = 0;
    double maximum = 1;
    IntelligenceSource limits = IntelligenceSource::ProjectLimits;
    /// In turns per enemy.
    double par = 1;
};

/// Lays the zone's override over the project's settings, and the encounter's over those. A zone
/// that the project lacks changes nothing.
AdaptationInForce adaptationAt(const Settings& settings, const Encounter& encounter);

}  // namespace foe
