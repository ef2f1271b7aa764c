#include "assets/tactics_checks.h"

#include <algorithm>
#include <set>

#include "assets/path.h"
#include "assets/summon_checks.h"
#include "brain/condition_kinds.h"

namespace foe {
namespace {

class TacticsChecker {
public:
    TacticsChecker(const Assets& assets, Problems& problems)
        : assets_(assets), problems_(problems) {}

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
            value(one, childPath(at, "value"));
            if (kindOf(one).key == "has_tag")
                known(one.name, childPath(at, "name"), "No unit has the tag", assets_.units,
                      &Unit::tags);
            if (kindOf(one).key == "equipped")
                known(one.name, childPath(at, "name"), "No unit has the equipment", assets_.units,
                      &Unit::equipment);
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
            if (rule.effect != RuleEffect::Bonus && rule.bonus != Rule().bonus) {
                warning(childPath(at, "bonus"),
                        "It is not used. Set the effect to bonus, or reset this.");
            }
            if (rule.action == RuleAction::Tag)
                known(rule.tag, childPath(at, "tag"), "No ability has the tag", assets_.abilities,
                      &Ability::tags);
            conditions(rule.conditions, at);
        });
    }

    void scene(const Scene& then, const std::string& owner) {
        const int most = assets_.ruleset().maxSummons;
        double count = 0;
        for (const Summon& summon : then.summons) count += summon.count;
        if (count <= most) return;
        warning(childPath(owner, "then.summons"),
                "At most " + std::to_string(most) + " of these " + numberText(count) +
                    " will join. Raise the ruleset's max_summons for more.");
    }

    void profile(const Profile& profile) {
        for (const Phase& phase : profile.phases) phases_.push_back(phase.id);
        tagWeights(profile.weights);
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
            const auto next = assets_.profiles.find(one.then.profile);
            if (next != assets_.profiles.end() && !next->second.phases.empty() &&
                &next->second != &profile && next->second.phases.front().id != phases_.front()) {
                warning(childPath(at, "then.profile"),
                        "The phases of " + inQuotes(one.then.profile) +
                            " are not entered. The unit keeps to these.");
            }
            if (&one != profile.phases.data()) order(*(&one - 1), one, at);
            scene(one.then, at);
            conditions(one.conditions, at);
            rules(one.rules, childPath(at, "rules"));
        });
    }

private:
    void value(const Condition& condition, const std::string& path) {
        const ConditionKind& kind = kindOf(condition);
        if (!kind.reads("value")) return;
        const auto [least, most] =
            std::ranges::minmax(condition.value.keys, {}, &Scalar::Key::value);
        if (kind.reads("measure") && condition.measured == Measured::Share && most.value > 1) {
            warning(path, "A share runs from 0 to 1. For 30%, use 0.3.");
        } else if (kind.key == "intelligence" && most.value > 1) {
            warning(path, "Intelligence runs from 0 to 1.");
        } else if (condition.compare == Compare::MultipleOf && least.value == 0) {
            warning(path, "Nothing is a multiple of 0. For every third, use 3.");
        }
    }

    /// Warns of a word that no asset lists. A game with its own options has words of its own.
    template <class Owner>
    void known(const std::string& word, const std::string& path, const char* complaint,
               const std::map<std::string, Owner>& owners, std::vector<std::string> Owner::* list) {
        if (word.empty() || !assets_.ruleset().ownAbilities.empty()) return;
        std::set<std::string> words;
        for (const auto& [id, owner] : owners)
            words.insert((owner.*list).begin(), (owner.*list).end());
        if (words.contains(word)) return;
        warning(path, complaint + (" " + inQuotes(word)) + "." +
                          suggestion(word, {words.begin(), words.end()}));
    }

    void tagWeights(const Weights& weights) {
        // Until a project describes an ability, its tags may all be those of a game's own options.
        const auto isReady = [](const auto& entry) { return entry.second.ready; };
        if (std::ranges::all_of(assets_.abilities, isReady)) return;
        for (const auto& [tag, weight] : weights.tags) {
            known(tag, childPath("weights.tags", tag), "No ability has the tag", assets_.abilities,
                  &Ability::tags);
        }
    }

    void order(const Phase& earlier, const Phase& later, const std::string& at) {
        const bool byHp =
            earlier.hpBelow > 0 && later.hpBelow > earlier.hpBelow && earlier.then.secondWind == 0;
        const bool byTurn = later.turn > 0 && later.turn < earlier.turn;
        if (!byHp && !byTurn) return;
        warning(childPath(at, byHp ? "hp_below" : "turn"),
                "Phases are entered in order, so this waits for " + inQuotes(earlier.label()) +
                    ", which comes later in the fight. Swap them.");
    }

    const Assets& assets_;
    Problems& problems_;
    std::set<std::string> ruleIds_;
    std::vector<std::string> phases_;
};

bool mayTakePart(const Assets& assets, const Encounter& encounter, const Beat& beat) {
    const auto brings = [&](const Member& member) {
        const auto found = assets.units.find(member.unit);
        if (member.unit == beat.unit || found == assets.units.end()) return true;
        Unit unit = found->second;
        if (!member.profile.empty()) unit.profile = member.profile;
        return summonsOf(assets, unit).contains(beat.unit);
    };
    const auto summons = [&](const Beat& other) {
        return std::ranges::count(other.then.summons, beat.unit, &Summon::unit) > 0;
    };
    return std::ranges::any_of(beat.side == BeatSide::Party ? encounter.party : encounter.enemies,
                               brings) ||
           std::ranges::any_of(encounter.beats, summons);
}

}  // namespace

void checkTactics(const Assets& assets, const Profile& profile, Problems& problems) {
    TacticsChecker(assets, problems).profile(profile);
}

void checkConditions(const Assets& assets, const std::vector<Condition>& list,
                     const std::string& owner, Problems& problems) {
    TacticsChecker(assets, problems).conditions(list, owner);
}

void checkBeats(const Assets& assets, const Encounter& encounter, Problems& problems) {
    TacticsChecker checker(assets, problems);
    std::set<std::string> ids;
    checker.parts(encounter.beats, "beats", ids, [&](const Beat& beat, const std::string& at) {
        checker.conditions(beat.conditions, at);
        checker.scene(beat.then, at);
        if (beat.unit.empty() || mayTakePart(assets, encounter, beat)) return;
        checker.warning(childPath(at, "unit"),
                        "The beat never plays: " + inQuotes(beat.unit) +
                            " is not on that side. Add it, or choose another.");
    });
}

}  // namespace foe
