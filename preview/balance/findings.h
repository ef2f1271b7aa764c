#pragma once

#include "balance/fight.h"
#include "balance/tally.h"

namespace foe {

enum class FindingKind : std::uint8_t {
    Stalemate,
    UnusedAbility,
    SmarterPlaysWorse,
    IntelligenceMakesNoDifference,
};

/// Something in a batch's results that a designer would want to be told.
struct Finding {
    FindingKind kind;
    std::string message;
    /// A battle that shows it, counted from 1.
    std::uint64_t battle = 1;
    /// What tells it from others of its kind, such as an ability's id. A sweep merges by it.
    std::string subject;
    /// In a sweep's finding, the enemies' intelligence in that battle.
    std::optional<double> intelligence;
};

/// Its name in JSON.
std::string keyOf(FindingKind kind);

std::vector<Finding> findingsOf(const Fight& fight, const Tally& tally);

}  // namespace foe
