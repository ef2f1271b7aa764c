#include "balance/findings.h"

#include <set>

#include <fmt/format.h>

#include "space/path_search.h"

namespace foe {
namespace {

/// With fewer decisions than this, an unused ability may be plain chance.
constexpr double kEnoughDecisions = 200;

/// Why the sides cannot come to blows, if the arena is to blame.
std::string obstacleTo(const Fight& fight) {
    const Situation& opening = fight.opening;
    if (!isOnMap(opening.mode)) return {};
    const Terrain& terrain = fight.pack->terrain(opening.arena);
    const double fastest = std::ranges::max(opening.units, {}, &Combatant::speed).speed;
    if (opening.mode == Mode::Grid && fastest < terrain.tileSize())
        return fmt::format(
            " No unit can move: a tile is {} m wide, and the fastest has a speed of {}.",
            terrain.tileSize(), fastest);
    PathSearch search;
    const bool isJoined = findPath(terrain, terrain.tileAt(opening.units.front().position),
                                   terrain.tileAt(opening.units.back().position), search)
                              .has_value();
    return isJoined ? "" : " No path joins the places where the two sides start.";
}

}  // namespace

std::string keyOf(FindingKind kind) {
    switch (kind) {
        case FindingKind::Stalemate: return "stalemate";
        case FindingKind::UnusedAbility: return "unused_ability";
        case FindingKind::SmarterPlaysWorse: return "smarter_plays_worse";
        case FindingKind::IntelligenceMakesNoDifference: return "intelligence_makes_no_difference";
    }
    return {};
}

std::vector<Finding> findingsOf(const Fight& fight, const Tally& tally) {
    std::vector<Finding> findings;
    if (tally.draws > 0) {
        findings.push_back(
            {FindingKind::Stalemate,
             fmt::format(
                 "{} of {} battles were a stalemate: neither side had won after {} rounds.{}",
                 tally.draws, tally.battles, fight.pack->ruleset().maxRounds, obstacleTo(fight)),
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
        const AbilityRule& rule = fight.pack->abilities()[ability];
        findings.push_back({.kind = FindingKind::UnusedAbility,
                            .message = fmt::format("No enemy chose {} in {:.0f} decisions.",
                                                   rule.name, enemies.decisions),
                            .subject = rule.id});
    }
    return findings;
}

}  // namespace foe
