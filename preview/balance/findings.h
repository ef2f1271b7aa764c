#pragma once

#include "balance/fight.h"
#include "balance/tally.h"

namespace foe {

enum class FindingKind : std::uint8_t { Stalemate, UnusedAbility };

/// Something in a batch's results that a designer would want to be told.
struct Finding {
    FindingKind kind;
    std::string message;
    /// A battle that shows it, counted from 1.
    std::uint64_t battle = 1;
};

/// Its name in JSON.
std::string keyOf(FindingKind kind);

std::vector<Finding> findingsOf(const Fight& fight, const Tally& tally);

}  // namespace foe
