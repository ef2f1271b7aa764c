#include "brain/explanation.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "assets/names.h"
#include "brain/condition_kinds.h"
#include "brain/labels.h"

namespace foe {
namespace {

std::string shortText(double number) {
    return numberText(std::round(number * 100) / 100);
}

class Explainer {
public:
    Explainer(const Workings& workings, DecisionRecord& record)
        : workings_(workings), record_(record) {}

    // Of an action's many positions only the best is kept, with the chance of them all.
    void options() {
        std::uint32_t actions = 0;
        for (std::size_t rank = 0; rank < workings_.ranking.size(); ++rank) {
            const Chooser::Ranked& ranked = workings_.ranking[rank];
            const Option& option = workings_.list.options[ranked.option];
            const auto listed = std::ranges::find_if(record_.options, [&](const ScoredOption& one) {
                return isSameAction(one.intent, option.intent);
            });
            if (rank == workings_.chosen) {
                record_.chosen = static_cast<Index>(record_.options.size());
            } else if (listed != record_.options.end()) {
                listed->chance += ranked.chance;
                continue;
            }
            if (actions++ >= DecisionRecord::kKeptOptions && rank != workings_.chosen) continue;
            const std::span<const Outcome> outcomes = workings_.list.outcomesOf(option);
            record_.options.push_back({.id = option.id,
                                       .intent = option.intent,
                                       .label = labelOf(ranked.option),
                                       .rank = actions - 1,
                                       .score = workings_.sheet.scores()[ranked.option],
                                       .chance = ranked.chance,
                                       .terms = workings_.sheet.explain(ranked.option),
                                       .outcomes = {outcomes.begin(), outcomes.end()}});
        }
    }

    void withheld() {
        for (const Withheld& one : workings_.list.withheld) {
            std::string label =
                one.label != kNoIndex ? workings_.list.labels[one.label] : withheldName(one);
            if ((one.reason == Refusal::Taunted || one.reason == Refusal::NotItsTarget) &&
                !workings_.situation.options)
                label += " on another foe";
            record_.withheld.push_back({one.intent, label, one.reason, reasonFor(one)});
        }
        for (std::size_t i = 0; i < workings_.list.options.size(); ++i) {
            const CompiledRule* rule = workings_.rules.forbidder(i);
            const auto isListed = [&](const WithheldOption& one) {
                return one.reason == Refusal::ByRule &&
                       isSameAction(one.intent, workings_.list.options[i].intent);
            };
            if (rule == nullptr || std::ranges::any_of(record_.withheld, isListed)) continue;
            record_.withheld.push_back({workings_.list.options[i].intent, labelOf(i),
                                        Refusal::ByRule, forbiddenBy(*rule)});
        }
    }

    void setting() {
        const Combatant& actor = *workings_.survey.actor().unit;
        if (actor.side == kEnemySide &&
            workings_.situation.intelligenceSource != IntelligenceSource::Given &&
            workings_.situation.intelligenceSource != IntelligenceSource::Encounter) {
            note(NoteKind::Intelligence, "adaptation",
                 "Intelligence " + shortText(workings_.mindset.intelligence) + ": " +
                     std::string(describe(workings_.situation.intelligenceSource)));
        }
        if (actor.progress.entered > 0) {
            const Phase& phase = *phasesOf(workings_.pack, actor)[actor.progress.entered - 1].spec;
            note(NoteKind::Phase, "phases." + phase.id, "Phase: " + phase.label());
        }
    }

    void engagement() {
        if (!workings_.situation.engagement) return;
        const Engagement& given = *workings_.situation.engagement;
        if (!given.tokens.melee || !given.tokens.ranged) {
            note(NoteKind::Engaged, "action.tokens",
                 std::string("Tokens: there is no ") +
                     (given.tokens.melee    ? "ranged "
                      : given.tokens.ranged ? "melee "
                                            : "") +
                     "token for it");
        }
        if (given.target != kNobody) {
            note(NoteKind::Engaged, "action.heeds_threat",
                 "Threat: at " + shortText(given.threat) + ", " +
                     unitName(workings_.situation, given.target) + " is its target");
        }
        if (given.personality == Personality{}) return;
        note(NoteKind::Engaged, "action.aggression",
             "Personality: Damage and Kill count " + shortText(given.personality.aggression) +
                 " times, and Danger and Dodge and block " + shortText(given.personality.caution) +
                 " times");
    }

    void rules() {
        for (const RuleBook::Ruling& ruling : workings_.rules.rulings()) {
            const auto [kind, text] = verdictOf(ruling);
            const Rule& rule = *ruling.rule->spec;
            note(kind, "rules." + rule.id, "Rule " + inQuotes(rule.label()) + " " + text);
        }
    }

    void slip() {
        const Profile& profile = workings_.mindset.profile;
        if (workings_.drawn == 0 || workings_.rules.forcing() != nullptr ||
            profile.choice.method != ChoiceMethod::Temperature)
            return;
        const Chooser::Ranked& best = workings_.ranking.front();
        const Chooser::Ranked& drawn = workings_.ranking[workings_.drawn];
        if (drawn.standing == best.standing) return;
        note(NoteKind::Slipped, "knobs.decision_quality",
             "Decision quality: at " +
                 shortText(workings_.mindset.at(profile.knobs.decisionQuality)) +
                 ", the draw fell on " + labelOf(drawn.option) + " in place of " +
                 labelOf(best.option));
    }

    void knobs() {
        const auto isInDanger = [](const Option& option) { return option.danger != 0; };
        if (std::ranges::any_of(workings_.list.options, isInDanger)) {
            const double awareness =
                workings_.mindset.at(workings_.mindset.profile.knobs.dangerAwareness);
            note(NoteKind::Danger, "knobs.danger_awareness",
                 "Danger awareness: it weighs " + shortText(awareness * 100) + "% of the danger");
        }
        if (const int times = workings_.view.self.memory.heldBack; times > 0) {
            note(NoteKind::Impatient, "patience",
                 "Patience: it has held back " +
                     (times == 1 ? "once" : std::to_string(times) + " times") +
                     ", and heeds danger, hazards, cover and distance " +
                     shortText(workings_.sheet.outlook().caution * 100) + "% as much");
        }
        const auto heals = [](const Outcome& outcome) { return outcome.healing > 0; };
        if (const double hope = workings_.sheet.outlook().hope;
            hope < 1 && std::ranges::any_of(workings_.list.outcomes, heals)) {
            note(NoteKind::Impatient, "patience",
                 "Patience: alone in a long battle, it values mending itself " +
                     shortText(hope * 100) + "% as much");
        }
        std::set<std::pair<UnitId, Symbol>> forgotten;
        for (const Outcome& outcome : workings_.list.outcomes) {
            if (workings_.survey.forgets(outcome))
                forgotten.emplace(outcome.unit, outcome.weakness);
        }
        for (const auto& [unit, element] : forgotten) {
            note(NoteKind::Forgot, "knobs.weakness_knowledge",
                 "Weakness knowledge: it forgets what " + elementName(element) + " does to " +
                     unitName(workings_.situation, unit));
        }
        for (const UnitFacts& facts : workings_.survey.units()) {
            // Damage on its way matters only where it could leave less than a hit would take.
            const auto isCapped = [&](const Outcome& outcome) {
                return outcome.unit == facts.unit->id &&
                       outcome.damage > facts.unit->hp - facts.counted;
            };
            if (facts.counted <= 0 || std::ranges::none_of(workings_.list.outcomes, isCapped))
                continue;
            note(NoteKind::Committed, "knobs.focus_fire",
                 "Teamwork on focus: it counts on " + shortText(facts.counted) +
                     " damage that is on its way to " +
                     unitName(workings_.situation, facts.unit->id));
        }
    }

    void gates() {
        const Gates& gates = workings_.mindset.profile.gates;
        const Type& table = infoOf(AssetKind::Profile).type->field("gates")->type;
        for (const Term& term : builtInTerms()) {
            if (term.gate == nullptr || workings_.mindset.intelligence >= gates.*term.gate ||
                !workings_.sheet.feeds(term))
                continue;
            const Field& field =
                *std::ranges::find(table.fields, &(gates.*term.gate),
                                   [&](const Field& one) { return one.in(&gates); });
            note(NoteKind::GateClosed, "gates." + field.key,
                 "Gate " + inQuotes(field.label) + " is closed below intelligence " +
                     numberText(gates.*term.gate));
        }
    }

    void policy() {
        if (workings_.policy == PolicyOutcome::NotAsked) return;
        const std::string start = "Policy " + inQuotes(workings_.mindset.profile.policy) + " ";
        std::string text = workings_.chosen == workings_.drawn
                               ? "kept the choice"
                               : "took " + labelOf(workings_.ranking[workings_.chosen].option) +
                                     " in place of " +
                                     labelOf(workings_.ranking[workings_.drawn].option);
        if (workings_.policy == PolicyOutcome::BadPick) text = "named an option that is not there";
        if (workings_.policy == PolicyOutcome::BadAim)
            text += "; its new target had not been scored";
        note(NoteKind::Policy, "policy", start + text);
    }

    void lacks() {
        for (const Oracle::Lack& lack : workings_.judge.oracle().lacks()) {
            std::string text = describe(CallbackName{lack.kind, *lack.name});
            text.front() = 'T';
            if (lack.state == Answer::State::Faulty) {
                text += " gave a number that is not finite, which counts as 0";
            } else {
                text += lack.state == Answer::State::Absent ? " is not registered here"
                                                            : " was not asked this at the time";
                text += lack.kind == CallbackKind::Condition ? ", and does not hold"
                                                             : ", and was left out";
            }
            note(NoteKind::Unanswered, lack.kind == CallbackKind::Policy ? "policy" : "callbacks",
                 text);
        }
    }

private:
    void note(NoteKind kind, std::string source, const std::string& text) {
        record_.notes.push_back({kind, std::move(source), text + "."});
    }

    std::string labelOf(std::size_t option) const {
        return optionLabel(workings_.pack, workings_.situation, workings_.list,
                           workings_.list.options[option]);
    }

    std::string reasonFor(const Withheld& one) const {
        if (one.reasonText != kNoIndex) return workings_.list.labels[one.reasonText];
        return refusalText(workings_.pack, workings_.view.self, one.intent, one.reason);
    }

    std::string withheldName(const Withheld& one) const {
        const std::string action = actionName(workings_.pack, one.intent, &workings_.list);
        const bool isAimed = workings_.situation.options && one.intent.target != kNobody;
        return isAimed ? action + " → " + unitName(workings_.situation, one.intent.target) : action;
    }

    static std::string forbiddenBy(const CompiledRule& rule) {
        return "the rule " + inQuotes(rule.spec->label()) + " forbids it";
    }

    std::string elementName(Symbol element) const {
        for (const std::string& id : workings_.pack.ids(Domain::Element)) {
            if (symbolOf(id) == element)
                return displayName(workings_.pack.assets(), Domain::Element, id);
        }
        return "an element";
    }

    std::string whyUnmet(const CompiledRule& rule) const {
        Judge& judge = workings_.judge;
        for (std::size_t i = 0; i < rule.conditions.size(); ++i) {
            const auto holdsFor = [&](const Combatant& unit) {
                Viewpoint aimed = workings_.view;
                aimed.target = &unit;
                return unit.standing() && judge.holds(rule.conditions[i], aimed);
            };
            if (std::ranges::any_of(workings_.situation.units, holdsFor)) continue;
            return "condition " + std::to_string(i + 1) + " (" +
                   std::string(kindOf(*rule.conditions[i].spec).label) + ") does not hold";
        }
        return "no one target meets all its conditions";
    }

    std::string whyNoOption(const CompiledRule& rule) const {
        std::string reason;
        for (std::size_t i = 0; i < workings_.list.options.size(); ++i) {
            const Option& option = workings_.list.options[i];
            if (!RuleBook::names(rule, option.intent, workings_.list.tagsOf(option))) continue;
            // Only an earlier rule can have stood in its way.
            for (const RuleBook::Ruling& earlier : workings_.rules.rulings()) {
                if (earlier.rule == &rule) break;
                if (earlier.rule == workings_.rules.forbidder(i)) return forbiddenBy(*earlier.rule);
            }
            reason = describe(Refusal::BadTarget);
        }
        for (const Withheld& one : workings_.list.withheld) {
            const AbilityRule* ability = abilityOf(workings_.pack, one.intent);
            if (RuleBook::names(
                    rule, one.intent,
                    ability != nullptr ? std::span(ability->tags) : std::span<const Symbol>()))
                return reasonFor(one);
        }
        if (reason.empty() && rule.spec->action == RuleAction::Ability &&
            rule.spec->abilities.size() == 1) {
            return "the unit does not have " + displayName(workings_.pack.assets(), Domain::Action,
                                                           rule.spec->abilities.front());
        }
        if (!reason.empty()) return reason;
        return std::string(describe(rule.spec->action > RuleAction::Any ? Refusal::NotAllowed
                                                                        : Refusal::NotOwned));
    }

    std::pair<NoteKind, std::string> verdictOf(const RuleBook::Ruling& ruling) const {
        const Rule& rule = *ruling.rule->spec;
        switch (ruling.verdict) {
            case RuleBook::Verdict::Asleep:
                return {NoteKind::RuleIdle, "applies only from intelligence " +
                                                numberText(rule.from) + " to " +
                                                numberText(rule.to)};
            case RuleBook::Verdict::Unmet:
                return {NoteKind::RuleIdle, "does not apply: " + whyUnmet(*ruling.rule)};
            case RuleBook::Verdict::Outranked: return {NoteKind::RuleIdle, "was not reached"};
            case RuleBook::Verdict::NoOption:
                return {
                    rule.effect == RuleEffect::Force ? NoteKind::PassedOver : NoteKind::RuleIdle,
                    "was passed over: " + whyNoOption(*ruling.rule)};
            case RuleBook::Verdict::Applied: break;
        }
        if (rule.effect == RuleEffect::Force)
            return {NoteKind::Forced,
                    "forced " + labelOf(workings_.ranking[workings_.chosen].option)};
        std::size_t count = 0;
        for (std::size_t i = 0; i < workings_.list.options.size(); ++i)
            count += workings_.rules.matches(ruling, i) ? 1 : 0;
        const std::string options = std::to_string(count) + (count == 1 ? " option" : " options");
        if (rule.effect == RuleEffect::Forbid) return {NoteKind::Forbade, "forbade " + options};
        return {NoteKind::Bonus,
                "offered " + shortText(workings_.mindset.at(rule.bonus)) + " to " + options};
    }

    const Workings& workings_;
    DecisionRecord& record_;
};

}  // namespace

void explain(const Workings& workings, DecisionRecord& record) {
    Explainer explainer(workings, record);
    explainer.options();
    explainer.withheld();
    explainer.setting();
    explainer.engagement();
    explainer.rules();
    explainer.slip();
    explainer.policy();
    explainer.lacks();
    explainer.knobs();
    explainer.gates();
}

}  // namespace foe
