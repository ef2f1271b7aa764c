#include "balance/findings.h"

#include <fmt/format.h>

#include "assets/names.h"
#include "brain/labels.h"
#include "log/narration.h"
#include "space/path_search.h"

namespace foe {
namespace {

/// With fewer than these, that something never happened may be plain chance.
constexpr double kEnoughDecisions = 200;
constexpr std::uint64_t kEnoughBattles = 50;
/// The shares of battles, and of a unit's decisions, from which each is worth saying. Ready styles
/// shuttle in up to 4% of their turns, and stand idle in up to 13%.
constexpr double kStalemateShare = 0.01;
constexpr double kShuttlingShare = 0.05;
constexpr double kIdleShare = 0.25;

std::string percentOf(double part, double whole) {
    return Measure{.value = ratio(part, whole), .isShare = true}.text();
}

std::string decisionsText(double count) {
    return counted(static_cast<std::uint64_t>(count), "decision");
}

/// What an obstacle stood in the way of.
enum class Hindered : std::uint8_t { Ability, Rule, Unit };

std::string clauseOf(const Obstacle& obstacle, Hindered hindered) {
    using Kind = Obstacle::Kind;
    const auto pick = [&](const char* ability, const char* rule, const char* unit) {
        return std::array{ability, rule, unit}[static_cast<std::size_t>(hindered)];
    };
    switch (obstacle.kind) {
        case Kind::Withheld:
            return pick("it was not available, because ", "",
                        "it could use no ability, the first because ") +
                   obstacle.what;
        case Kind::NoOption:
            return pick("it had no target within reach",
                        "its conditions held but the action that it names was not available",
                        "it had no ability to use");
        case Kind::Forbidden:
            return "the rule " + inQuotes(obstacle.what) +
                   pick(" forbade it", "", " forbade all that it could do");
        case Kind::Forced:
            return "the rule " + inQuotes(obstacle.what) +
                   pick(" forced another action", " came first and forced an action",
                        " forced that");
        case Kind::Outscored:
            return pick("other options scored higher", "", "no ability scored above doing nothing");
        case Kind::Policy: return "the policy took something else";
        case Kind::Unmet: return "its conditions did not hold";
    }
    return "something else stood in the way";
}

/// "Of 300 decisions, in 80% the rule "X" forced another action; in 20% ...". A rule is always
/// named, since it is the likeliest mistake, and the example is one of a rule's if there is any.
void explain(const Obstacles& obstacles, Hindered hindered, const char* noun, Finding& finding) {
    constexpr std::size_t kMostCauses = 3;
    const auto isRule = [](const Obstacle& one) {
        return one.kind == Obstacle::Kind::Forced || one.kind == Obstacle::Kind::Forbidden;
    };
    std::vector<Obstacle> causes = obstacles.list;
    std::ranges::stable_sort(causes, std::greater(),
                             [](const Obstacle& one) { return one.seen.count; });
    const double total = obstacles.total().count;
    const auto rule = std::ranges::find_if(causes, isRule);
    std::vector<std::string> clauses;
    for (auto cause = causes.begin(); cause != causes.end(); ++cause) {
        if (cause != rule && (clauses.size() >= kMostCauses || cause->seen.count < total / 20))
            continue;
        const std::string share =
            cause->seen.count == total ? "every one" : percentOf(cause->seen.count, total);
        clauses.push_back("in " + share + " " + clauseOf(*cause, hindered));
    }
    finding.detail += fmt::format("Of {}, {}.", counted(static_cast<std::uint64_t>(total), noun),
                                  join(clauses, "; "));
    const bool showsRule = rule != causes.end() && rule->seen.count >= total / 20;
    finding.sighting = (showsRule ? *rule : causes.front()).seen.first;
}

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

/// To follow "In 200 battles,".
std::string missedTriggers(const Phase& phase, const ProfileTally& boss) {
    std::vector<std::string> missed;
    if (phase.hpBelow > 0)
        missed.push_back(
            fmt::format("the boss never began a turn below {:.3g}% HP: the least was {:.3g}%",
                        phase.hpBelow * 100, boss.lowestHp * 100));
    if (phase.turn > 0)
        missed.push_back(fmt::format("the boss never came to its turn {}: the most was {:.0f}",
                                     phase.turn, boss.mostTurns));
    if (phase.alliesDown > 0)
        missed.push_back(fmt::format("the boss never began a turn with {} of its allies down",
                                     phase.alliesDown));
    if (!phase.conditions.empty())
        missed.emplace_back("its conditions never held at the boss's turn");
    return missed.empty() ? "nothing started it, since it has no trigger" : join(missed, "; and ");
}

class Inspector {
public:
    Inspector(const Fight& fight, const Tally& tally)
        : fight_(fight), pack_(*fight.pack), tally_(tally) {}

    std::vector<Finding> run() && {
        findStalemates();
        findUnusedAbilities();
        for (Index profile = 0; profile < pack_.ids(Domain::Profile).size(); ++profile) {
            findSilentRules(profile);
            findUnreachedPhase(profile);
        }
        for (const auto& [id, unit] : tally_.units) findWastedTurns(id, unit);
        return std::move(findings_);
    }

private:
    void findStalemates() {
        const auto draws = static_cast<double>(tally_.draws);
        if (draws == 0 || draws < kStalemateShare * static_cast<double>(tally_.battles)) return;
        const std::string cause = fight_.game
                                      ? "the game reported no winner."
                                      : fmt::format("neither side had won after {} rounds.{}",
                                                    pack_.ruleset().maxRounds, obstacleTo(fight_));
        findings_.push_back(
            {FindingKind::Stalemate,
             "Battles end in a stalemate",
             fmt::format("In {} of {} battles, {}", tally_.draws, tally_.battles, cause),
             {tally_.firstEnding[static_cast<std::size_t>(Winner::Nobody)]}});
    }

    void findUnusedAbilities() {
        std::map<std::string, const UseTally*> byId;
        for (const auto& [symbol, use] : tally_.abilities) byId[use.id] = &use;
        for (const auto& [id, use] : byId) {
            if (use->obstacles.total().count < kEnoughDecisions) continue;
            explain(use->obstacles, Hindered::Ability, "decision",
                    add(FindingKind::UnusedAbility, id,
                        displayName(pack_.assets(), Domain::Action, id) + " is never used"));
        }
    }

    void findSilentRules(Index profile) {
        const auto look = [&](const std::vector<CompiledRule>& rules,
                              const std::map<Index, UseTally>& uses) {
            for (const auto& [position, use] : uses) {
                if (position >= rules.size() || use.obstacles.total().count < kEnoughDecisions)
                    continue;
                const Rule& rule = *rules[position].spec;
                explain(use.obstacles, Hindered::Rule, "decision",
                        add(FindingKind::RuleNeverFires, idOf(profile) + "/" + rule.id,
                            fmt::format("The rule {} of {} never fires", inQuotes(rule.label()),
                                        nameOf(profile))));
            }
        };
        const Tactics& tactics = pack_.tactics(profile);
        if (tally_.profiles.contains(profile))
            look(tactics.rules, tally_.profiles.at(profile).rules);
        for (const CompiledPhase& phase : tactics.phases) {
            if (tally_.phases.contains(phase.scene))
                look(phase.rules, tally_.phases.at(phase.scene).rules);
        }
    }

    /// Only the first, since phases are entered in order.
    void findUnreachedPhase(Index profile) {
        const std::vector<CompiledPhase>& phases = pack_.tactics(profile).phases;
        const auto own = tally_.profiles.find(profile);
        const ProfileTally boss = own != tally_.profiles.end() ? own->second : ProfileTally();
        const bool opens = std::ranges::any_of(fight_.opening.units, [&](const Combatant& unit) {
            return unit.side != kPartySide && unit.mind.profile == profile;
        });
        const auto first = std::ranges::find_if(phases, [&](const CompiledPhase& phase) {
            return !tally_.phases.contains(phase.scene) ||
                   tally_.phases.at(phase.scene).entries == 0;
        });
        if (first == phases.end() || tally_.battles < kEnoughBattles ||
            (!opens && boss.mostTurns < 2))
            return;
        Finding& finding =
            add(FindingKind::PhaseNeverReached, idOf(profile) + "/" + first->spec->id,
                fmt::format("The phase {} of {} is never reached", inQuotes(first->spec->label()),
                            nameOf(profile)));
        finding.detail = fmt::format(
            "In {}, {}.", counted(tally_.battles, "battle"),
            boss.mostTurns == 0 ? "the boss never had a turn" : missedTriggers(*first->spec, boss));
        if (first + 1 != phases.end()) finding.detail += " The phases after it wait for it.";
        if (boss.lowestHpAt.battle > 0) finding.sighting = boss.lowestHpAt;
    }

    void findWastedTurns(UnitId id, const UnitTally& unit) {
        if (unit.decisions < kEnoughDecisions) return;
        const std::string name = unitName(fight_.opening, id);
        const auto surelyExceeds = [&](double count, double share) {
            return rateOf(static_cast<std::uint64_t>(count),
                          static_cast<std::uint64_t>(unit.decisions))
                       .low >= share;
        };
        if (surelyExceeds(unit.shuttling.count, kShuttlingShare)) {
            Finding& finding = add(FindingKind::Shuttling, name, name + " shuttles back and forth");
            finding.detail = fmt::format(
                "In {} of its {}, it went back to about where it had just come from, for the "
                "second "
                "time running or more.",
                percentOf(unit.shuttling.count, unit.decisions), decisionsText(unit.decisions));
            finding.sighting = unit.shuttling.first;
        }
        if (const double idle = unit.idling.total().count; surelyExceeds(idle, kIdleShare)) {
            Finding& finding = add(FindingKind::IdleTurns, name, name + " stands idle");
            finding.detail = fmt::format("It waits or guards on the spot in {} of its turns. ",
                                         percentOf(idle, unit.decisions));
            explain(unit.idling, Hindered::Unit, "such turn", finding);
        }
    }

    Finding& add(FindingKind kind, const std::string& subject, const std::string& title) {
        return findings_.emplace_back(Finding{.kind = kind, .title = title, .subject = subject});
    }
    const std::string& idOf(Index profile) const { return pack_.ids(Domain::Profile)[profile]; }
    std::string nameOf(Index profile) const {
        return displayName(pack_.assets(), {AssetKind::Profile, idOf(profile)});
    }

    const Fight& fight_;
    const Pack& pack_;
    const Tally& tally_;
    std::vector<Finding> findings_;
};

}  // namespace

std::string keyOf(FindingKind kind) {
    constexpr std::array kKeys{"smarter_plays_worse", "intelligence_makes_no_difference",
                               "outside_band",        "stalemate",
                               "unused_ability",      "rule_never_fires",
                               "phase_never_reached", "shuttling",
                               "idle_turns"};
    return kKeys[static_cast<std::size_t>(kind)];
}

std::vector<Finding> findingsOf(const Fight& fight, const Tally& tally) {
    return Inspector(fight, tally).run();
}

}  // namespace foe
