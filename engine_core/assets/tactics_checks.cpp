#include "assets/tactics_checks.h"

#include <algorithm>
#include <deque>
#include <set>

#include "assets/path.h"
#include "brain/condition_kinds.h"
#include "brain/policy.h"

namespace foe {
namespace {

class Checker {
public:
    explicit Checker(Problems& problems) : problems_(problems) {}

    void warning(const std::string& path, std::string message) {
        problems_.push_back(
            {.message = std::move(message), .path = path, .severity = Severity::Warning});
    }

    /// Checks that ids differ from each other and from `taken`, then each entry at its path.
    template <class Entry, class Check>
    void parts(const std::vector<Entry>& list, const std::string& path,
               std::set<std::string>& taken, Check check) {
        for (std::size_t i = 0; i < list.size(); ++i) {
            const std::string at = childPath(path, std::to_string(i));
            if (!list[i].id.empty() && !taken.insert(list[i].id).second) {
                problems_.push_back(
                    {"The id " + inQuotes(list[i].id) + " is already in use. Choose another.",
                     childPath(at, "id")});
            }
            check(list[i], at);
        }
    }

    void conditions(const std::vector<Condition>& list, const std::string& owner) {
        for (std::size_t i = 0; i < list.size(); ++i) {
            const Condition& one = list[i];
            const std::string at = childPath(childPath(owner, "conditions"), std::to_string(i));
            const auto isOverFull = [](const Scalar::Key& key) { return key.value > 1; };
            if (kindOf(one).reads("measure") && one.measured == Measured::Share &&
                std::ranges::any_of(one.value.keys, isOverFull)) {
                warning(childPath(at, "value"), "A share runs from 0 to 1. For 30%, use 0.3.");
            }
            const bool asksOwnPhase = kindOf(one).key == "phase" && one.who == Whom::Self;
            if (asksOwnPhase && !phases_.empty() && !one.name.empty() &&
                std::ranges::count(phases_, one.name) == 0) {
                warning(childPath(at, "name"), "The profile has no phase " + inQuotes(one.name) +
                                                   "." + suggestion(one.name, phases_));
            }
            if (!kindOf(one).reads("conditions")) continue;
            if (one.conditions.empty())
                warning(childPath(at, "conditions"), "It never holds. Add a condition.");
            conditions(one.conditions, at);
        }
    }

    void rules(const std::vector<Rule>& list, const std::string& path) {
        parts(list, path, ruleIds_, [&](const Rule& rule, const std::string& at) {
            if (rule.from > rule.to) {
                warning(childPath(at, "from"),
                        "The rule never applies: its band of intelligence ends before it starts.");
            }
            if (rule.action == RuleAction::Ability && rule.abilities.empty()) {
                warning(childPath(at, "abilities"), "The rule does nothing. Add an ability.");
            }
            conditions(rule.conditions, at);
        });
    }

    void profile(const Assets& assets, const Profile& profile) {
        for (const Phase& phase : profile.phases) phases_.push_back(phase.id);
        rules(profile.rules, "rules");
        std::set<std::string> scorerIds;
        parts(profile.scorers, "scorers", scorerIds,
              [](const Scorer& /*scorer*/, const std::string& /*at*/) {});
        std::set<std::string> phaseIds;
        parts(profile.phases, "phases", phaseIds, [&](const Phase& one, const std::string& at) {
            const bool hasTrigger = one.hpBelow > 0 || one.turn > 0 || one.alliesDown > 0 ||
                                    one.unskippable || !one.conditions.empty();
            if (!hasTrigger)
                warning(childPath(at, "hp_below"),
                        "Nothing begins this phase, so neither it nor any after it is reached.");
            const auto next = assets.profiles.find(one.then.profile);
            if (next != assets.profiles.end() && !next->second.phases.empty() &&
                &next->second != &profile && next->second.phases.front().id != phases_.front()) {
                warning(childPath(at, "then.profile"),
                        "The phases of " + inQuotes(one.then.profile) +
                            " are not entered. The unit keeps to these.");
            }
            conditions(one.conditions, at);
            rules(one.rules, childPath(at, "rules"));
        });
    }

private:
    Problems& problems_;
    std::set<std::string> ruleIds_;
    std::vector<std::string> phases_;
};

/// Every kind of unit that one can call in, by its abilities and items and by those of its profiles
/// and phases.
std::set<std::string> summonsOf(const Assets& assets, const Unit& unit) {
    std::set<std::string> called;
    std::set<std::string> abilities(unit.abilities.begin(), unit.abilities.end());
    const auto bring = [&](const std::string& id) -> const Profile* {
        const auto found = assets.profiles.find(id);
        if (found == assets.profiles.end()) return nullptr;
        abilities.insert(found->second.abilities.begin(), found->second.abilities.end());
        return &found->second;
    };
    if (const Profile* own =
            bring(unit.profile.empty() ? assets.settings.defaultProfile : unit.profile)) {
        for (const Phase& phase : own->phases) {
            bring(phase.then.profile);
            abilities.insert(phase.then.gainAbilities.begin(), phase.then.gainAbilities.end());
            for (const Summon& summon : phase.then.summons) called.insert(summon.unit);
        }
    }
    for (const auto& [id, count] : unit.items) {
        const auto found = assets.items.find(id);
        if (found != assets.items.end() && count > 0) abilities.insert(found->second.ability);
    }
    const auto use = [&](const std::string& id) -> const Ability* {
        const auto found = assets.abilities.find(id);
        if (found == assets.abilities.end()) return nullptr;
        for (const Effect& effect : found->second.effects) {
            if (effect.kind == EffectKind::Summon) called.insert(effect.summon.unit);
        }
        return &found->second;
    };
    for (const std::string& id : abilities) {
        const Ability* ability = use(id);
        if (ability == nullptr) continue;
        for (const SequenceStep& step : ability->sequence) use(step.ability);
    }
    return called;
}

}  // namespace

void checkTactics(const Assets& assets, const Profile& profile, Problems& problems) {
    Checker checker(problems);
    checker.profile(assets, profile);
    if (profile.policy.empty() || bundledPolicies().contains(profile.policy)) return;
    std::vector<std::string> known;
    for (const auto& [name, policy] : bundledPolicies()) known.push_back(name);
    checker.warning("policy", "Simulations run without the policy " + inQuotes(profile.policy) +
                                  ", which only a game can register." +
                                  suggestion(profile.policy, known));
}

void checkBeats(const Encounter& encounter, Problems& problems) {
    Checker checker(problems);
    std::set<std::string> ids;
    checker.parts(encounter.beats, "beats", ids, [&](const Beat& beat, const std::string& at) {
        checker.conditions(beat.conditions, at);
    });
}

void checkSummonCycle(const Assets& assets, const std::string& unit, Problems& problems) {
    std::deque<std::vector<std::string>> chains{{unit}};
    std::set<std::string> seen;
    for (; !chains.empty(); chains.pop_front()) {
        for (const std::string& called :
             summonsOf(assets, assets.units.at(chains.front().back()))) {
            if (!assets.units.contains(called) || !seen.insert(called).second) continue;
            chains.push_back(chains.front());
            chains.back().push_back(called);
            if (called != unit) continue;
            Checker(problems).warning(
                "abilities", "Its summons form a cycle: " + join(chains.back(), " -> ") +
                                 ". At most " + std::to_string(assets.ruleset().maxSummons) +
                                 " summoned units stand on a side at once.");
            return;
        }
    }
}

}  // namespace foe
