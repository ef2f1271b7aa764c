#include "balance/findings.h"

#include <set>

#include <fmt/format.h>

namespace foe {
namespace {

/// With fewer decisions than this, an unused ability may be plain chance.
constexpr double kEnoughDecisions = 200;

}  // namespace

std::string keyOf(FindingKind kind) {
    return kind == FindingKind::Stalemate ? "stalemate" : "unused_ability";
}

std::vector<Finding> findingsOf(const Fight& fight, const Tally& tally) {
    std::vector<Finding> findings;
    if (tally.draws > 0) {
        findings.push_back(
            {FindingKind::Stalemate,
             fmt::format("{} of {} battles were a stalemate: neither side had won after {} rounds.",
                         tally.draws, tally.battles, fight.pack->ruleset().maxRounds),
             tally.firstEnding[static_cast<std::size_t>(Winner::Nobody)]});
    }

    const SideTally& enemies = tally.sides[kEnemySide];
    if (enemies.decisions < kEnoughDecisions) return findings;
    std::set<Index> unused;
    for (const Combatant& unit : fight.opening.units) {
        for (const KnownAbility& known : unit.abilities) {
            if (unit.side == kEnemySide && !enemies.abilityUses.contains(known.ability)) {
                unused.insert(known.ability);
            }
        }
    }
    for (const Index ability : unused) {
        findings.push_back({FindingKind::UnusedAbility,
                            fmt::format("No enemy chose {} in {:.0f} decisions.",
                                        fight.pack->abilities()[ability].name, enemies.decisions)});
    }
    return findings;
}

}  // namespace foe
