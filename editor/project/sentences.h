#pragma once

#include "assets/assets.h"

/// Rules, conditions, scorers and phases in a designer's words.
namespace foe {

/// "30%", with as many decimals as it needs.
std::string percentText(double share);
/// "0.5", or "0 to 0.5" for one that moves with intelligence.
std::string scalarText(const Scalar& scalar, bool asPercent = false);

/// A path by the labels of the form: "Phase 1 › Then › Second wind".
std::string fieldTrail(const Assets& assets, AssetKind kind, const std::string& path);

/// Whether its value is a share of a whole, and so is shown as a percentage.
bool comparesAShare(const Condition& condition);
/// "an ally is below 30% HP"
std::string conditionText(const Assets& assets, const Condition& condition);

/// "from intelligence 0.4"
std::string bandText(const Rule& rule);
/// "force", "forbid" or "add +0.5 to"
std::string effectText(const Rule& rule);
/// "Mend on another ally"; empty until it names something.
std::string actionText(const Assets& assets, const Rule& rule);

/// "targets that have Burning"
std::string scorerText(const Assets& assets, const Scorer& scorer);

/// "25% HP or turn 12"; empty if nothing begins it.
std::string triggerText(const Assets& assets, const Phase& phase);

/// One thing that a phase does.
struct PhaseEffect {
    /// Of its field within the phase: `then.second_wind`.
    std::string path;
    /// "Second wind 40%"
    std::string text;
};
std::vector<PhaseEffect> effectsOf(const Assets& assets, const Phase& phase);

}  // namespace foe
