#pragma once

#include "balance/study.h"

namespace foe {

enum class FindingKind : std::uint8_t {
    SmarterPlaysWorse,
    IntelligenceMakesNoDifference,
    OutsideBand,
    Stalemate,
    UnusedAbility,
    RuleNeverFires,
    PhaseNeverReached,
    Shuttling,
    IdleTurns,
};

/// Something in a fight's results that a designer would want to be told.
struct Finding {
    FindingKind kind;
    /// "Mend is never used", and then why, in a sentence or two.
    std::string title;
    std::string detail;
    /// A battle that shows it, and the decision there; that is 0 if it is the battle as a whole.
    Sighting sighting{1, 0};
    /// What tells it from others of its kind: an ability's id, `profile/rule`, a unit's name.
    std::string subject;
    /// In a sweep's finding, the enemies' intelligence in that battle.
    std::optional<double> intelligence;

    std::string message() const { return title + ". " + detail; }
};

/// Its name in JSON.
std::string keyOf(FindingKind kind);

/// Of battles at one intelligence.
std::vector<Finding> findingsOf(const Fight& fight, const Tally& tally);

/// What a curve shows, and then what its points do, each said once. All have an intelligence.
std::vector<Finding> findingsOf(const Series& series);

}  // namespace foe
