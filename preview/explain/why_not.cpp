#include "explain/why_not.h"

#include <fmt/format.h>

#include "brain/labels.h"
#include "foecraft/version.h"
#include "log/narration.h"
#include "log/playback.h"
#include "options/legality.h"
#include "options/movement.h"

namespace foe {
namespace {

Cause causeOf(Refusal refusal) {
    switch (refusal) {
        case Refusal::NotOwned: return Cause::NotOwned;
        case Refusal::CannotPay: return Cause::Cost;
        case Refusal::OnCooldown:
        case Refusal::NotRecharged: return Cause::Cooldown;
        case Refusal::NoUsesLeft: return Cause::UsedUp;
        case Refusal::Blocked:
        case Refusal::Taunted: return Cause::Status;
        case Refusal::NoToken: return Cause::Token;
        case Refusal::NotItsTarget: return Cause::Threat;
        case Refusal::OutOfReach:
        case Refusal::NoPath:
        case Refusal::OutOfRange: return Cause::Range;
        case Refusal::NoSight: return Cause::Sight;
        case Refusal::BadTarget: return Cause::Target;
        case Refusal::ByRule: return Cause::Rule;
        default: return Cause::NotAllowed;
    }
}

WhyNot unavailable(Refusal refusal, const std::string& because = {}) {
    return {causeOf(refusal), "It was not available, because " +
                                  (because.empty() ? std::string(describe(refusal)) : because) +
                                  "."};
}

class Inquest {
public:
    Inquest(const Step& step, const Wish& wish, const CallbacksPtr& callbacks)
        : step_(step),
          wish_(wish),
          dilemma_(dilemmaOf(step, callbacks)),
          brain_(*step.pack, callbacks) {
        dilemma_.decide(brain_, false, &record_);
    }

    WhyNot verdict() {
        const ScoredOption* chosen = step_.chosen();
        if (chosen != nullptr && wish_.fits(chosen->intent, chosen->outcomes, actor().id)) {
            const auto refusal = std::ranges::find(step_.result, EventKind::Refused, &Event::kind);
            if (refusal == step_.result.end()) return {Cause::Chosen, "It did just that."};
            return {Cause::Refused, "It chose just that. " + narrate(step_, *refusal)};
        }
        const std::optional<std::size_t> best = wish_.bestIn(brain_);
        if (!best) return whyNoOption();
        const RuleBook::Ruling* forcing = brain_.rules().forcing();
        if (forcing != nullptr && !brain_.rules().matches(*forcing, *best))
            return {Cause::Rule,
                    fmt::format("The rule {} forced {}.", inQuotes(forcing->rule->spec->label()),
                                labelOf(*brain_.taken()))};
        if (fits(*brain_.drawn()))
            return {Cause::Policy,
                    fmt::format("It was drawn, but the policy {} took {} instead.",
                                inQuotes(step_.pack->profile(actor().mind.profile).policy),
                                labelOf(*brain_.taken()))};
        const std::size_t top =
            forcing != nullptr ? *brain_.drawn() : brain_.ranking().front().option;
        if (top != *best) return gapTo(top, *best);
        return {Cause::Draw,
                fmt::format("It was the best, with a {:.0f}% chance at intelligence {:.2f}, but "
                            "the draw fell on {}.",
                            chance() * 100, actor().mind.intelligence, labelOf(*brain_.drawn()))};
    }

    const Dilemma& dilemma() const { return dilemma_; }
    const Brain& brain() const { return brain_; }

private:
    const Combatant& actor() const { return dilemma_.actor(); }

    bool fits(std::size_t position) const {
        const Option& option = brain_.list().options[position];
        return wish_.fits(option.intent, brain_.list().outcomesOf(option), actor().id);
    }

    std::string labelOf(std::size_t option) const {
        return optionLabel(*step_.pack, dilemma_.situation(), brain_.list(),
                           brain_.list().options[option]);
    }

    double chance() {
        double total = 0;
        for (const Chooser::Ranked& ranked : brain_.ranking())
            total += fits(ranked.option) ? ranked.chance : 0;
        return total;
    }

    WhyNot whyNoOption() const {
        const std::vector<Option>& options = brain_.list().options;
        for (std::size_t i = 0; i < options.size(); ++i) {
            if (fits(i))
                return {Cause::Rule, "The rule " +
                                         inQuotes(brain_.rules().forbidder(i)->spec->label()) +
                                         " forbids it."};
        }
        const Situation& situation = dilemma_.situation();
        const AbilityRule* ability =
            situation.options ? nullptr : abilityOf(*step_.pack, wish_.intentIn(*step_.pack));
        const Combatant* target = situation.find(wish_.target);
        const auto withheld =
            std::ranges::find_if(record_.withheld, [&](const WithheldOption& one) {
                const bool isAimedElsewhere = situation.options && target != nullptr &&
                                              one.intent.target != kNobody &&
                                              one.intent.target != target->id;
                return one.reason != Refusal::ByRule && wish_.names(one.intent) &&
                       !isAimedElsewhere;
            });
        const bool isOffered = std::ranges::any_of(
            options, [&](const Option& one) { return wish_.names(one.intent); });
        const bool isWithheld = withheld != record_.withheld.end();
        const bool isAboutTargets = !isWithheld || causeOf(withheld->reason) >= Cause::Range ||
                                    withheld->reason == Refusal::Taunted;
        if (ability != nullptr && target != nullptr && (isOffered || isWithheld) &&
            isAboutTargets) {
            if (std::optional<WhyNot> why = whyNotOn(*ability, *target)) return *why;
        }
        if (isWithheld) return unavailable(withheld->reason, withheld->reasonText);
        if (situation.options)
            return {isOffered ? Cause::Target : Cause::NotOwned,
                    isOffered ? "The game did not offer it on that target, and did not say why."
                              : "The game did not offer it, and did not say why."};
        if (situation.allowance.actions <= 0) return unavailable(Refusal::NoActionsLeft);
        if (situation.mode == Mode::Action &&
            (wish_.kind == ActionKind::Dodge || wish_.kind == ActionKind::Guard))
            return unavailable(Refusal::NotAllowed,
                               "it had noticed no telegraph that would hit it");
        if (!isOffered)
            return unavailable(wish_.id.empty() ? Refusal::NotAllowed : Refusal::NotOwned);
        return {
            Cause::Target,
            "It was not among the candidates: on a map, only the most promising aims are scored."};
    }

    std::optional<WhyNot> whyNotOn(const AbilityRule& ability, const Combatant& target) const {
        const Situation& situation = dilemma_.situation();
        const std::string name = unitName(situation, target.id);
        const Refusal refusal =
            targetRefusal(ability, actor(), target, isSheltered(situation, target));
        if (refusal == Refusal::OutOfReach)
            return unavailable(refusal, name + " is out of range, behind the front row");
        if (refusal != Refusal::None)
            return unavailable(refusal, target.standing() || ability.target == Aim::Fallen
                                            ? "it cannot be aimed at " + name
                                            : name + " is out of the fight");
        if (!isOnMap(situation.mode)) return std::nullopt;

        const Battlefield field(*step_.pack, situation);
        bool isInRange = false;
        for (const Option& option : brain_.list().options) {
            const Refusal from =
                field.refusal({ability, actor(), option.intent.position, target, target.position});
            if (from == Refusal::None) return std::nullopt;
            isInRange = isInRange || from == Refusal::NoSight;
        }
        if (isInRange)
            return unavailable(
                Refusal::NoSight,
                name + " is out of sight from everywhere in range that the unit can get to");
        return unavailable(
            Refusal::OutOfRange,
            fmt::format("{} is out of range from everywhere that the unit can get to: {:.1f} m "
                        "away, with a range of {:.1f} m and {:.1f} m to move",
                        name, flat::distance(actor().position, target.position),
                        field.reach(ability, actor(), target), movementLeft(situation, actor())));
    }

    WhyNot gapTo(std::size_t top, std::size_t own) {
        constexpr std::size_t kMostNamed = 3;
        std::map<std::string, double> leads;
        for (const TermValue& term : brain_.sheet().explain(top))
            leads[termLabel(term)] += term.value();
        for (const TermValue& term : brain_.sheet().explain(own))
            leads[termLabel(term)] -= term.value();
        std::vector<std::pair<std::string, double>> ranked(leads.begin(), leads.end());
        std::ranges::stable_sort(ranked, std::greater(), &std::pair<std::string, double>::second);
        const double gap = brain_.sheet().scores()[top] - brain_.sheet().scores()[own];
        const int digits = gap < 0.01 ? 4 : gap < 0.1 ? 3 : 2;
        std::vector<std::string> named;
        for (const auto& [label, lead] : ranked) {
            if (named.size() < kMostNamed && lead > gap / 20)
                named.push_back(fmt::format("{} (+{:.{}f})", label, lead, digits));
        }
        std::string reason =
            gap < 1e-9
                ? fmt::format("It tied with {}, which comes first among equals.", labelOf(top))
                : fmt::format("It scored {:.{}f} less than {}, which leads on {}.", gap, digits,
                              labelOf(top), join(named, ", "));
        if (const double odds = chance(); odds >= 0.005)
            reason += fmt::format(" It still had a {:.0f}% chance in the draw.", odds * 100);
        return {Cause::Score, reason};
    }

    const Step& step_;
    const Wish& wish_;
    Dilemma dilemma_;
    Brain brain_;
    DecisionRecord record_;
};

bool isGate(const Flip& flip) {
    return flip.path.starts_with("gates.");
}

}  // namespace

std::string keyOf(Cause cause) {
    constexpr std::array kKeys{
        "chosen",   "refused",     "never_asked", "skipped", "fallen", "not_owned", "cost",
        "cooldown", "used_up",     "status",      "token",   "threat", "range",     "sight",
        "target",   "not_allowed", "rule",        "gate",    "score",  "draw",      "policy"};
    return kKeys[static_cast<std::size_t>(cause)];
}

WhyNot whyNot(const Step& step, const Wish& wish, const CallbacksPtr& callbacks,
              const Dilemma* edited) {
    Inquest inquest(step, wish, callbacks);
    WhyNot why = inquest.verdict();
    why.profile = (edited != nullptr ? *edited : inquest.dilemma()).profileId();
    if (why.cause == Cause::Score) why.flips = flipsFor(inquest.dilemma(), wish);
    if (!why.flips.empty() && isGate(why.flips.front())) {
        why.cause = Cause::Gate;
        why.reason = fmt::format("At intelligence {:.2f}, {} is closed: it opens at {}. ",
                                 step.record.mind.intelligence, why.flips.front().label,
                                 numberText(why.flips.front().from)) +
                     why.reason;
    }
    if (const std::vector<std::string> absent = absentFrom(inquest.brain()); !absent.empty())
        why.reason +=
            " The decision was made without " + join(absent, " and ") + ", and so is this answer.";
    if (step.record.brainVersion != kBrainVersion)
        why.reason += " An earlier brain made this decision; the reason is today's.";
    if (why.cause <= Cause::Refused || why.cause >= Cause::Draw) return why;

    if (edited != nullptr) {
        const Wish now = step.record.situation.options ? wish : wish.in(*edited->pack);
        why.flips = flipsFor(*edited, now);
        Brain brain(*edited->pack, edited->callbacks);
        edited->decide(brain, true);
        if (brain.drawn() && now.bestIn(brain) == brain.drawn()) {
            why.remedy = "In the project as it is now, it is the best.";
            return why;
        }
        if (!std::ranges::equal(brain.sheet().scores(), inquest.brain().sheet().scores()))
            why.reason +=
                " The project has changed since, and what follows is for it as it is now.";
    }
    why.remedy = why.flips.empty() ? "No single weight can make it the best."
                                   : "It is the best if " + describe(why.flips.front()) + ".";
    return why;
}

std::variant<std::uint64_t, WhyNot> turnOf(const LogSource& log, const Step& step, UnitId id) {
    constexpr std::uint64_t kFarthest = 4096;
    const Situation& situation = step.record.situation;
    if (id == situation.actor) return step.number;
    const BattleSummary battle = log.battle(step.battle);
    const std::uint64_t first =
        std::max(battle.firstDecision, step.number - std::min(step.number, kFarthest));
    const std::uint64_t last = std::min(battle.lastDecision, step.number + kFarthest);
    const auto away = [&](std::uint64_t number) {
        return std::max(number, step.number) - std::min(number, step.number);
    };
    std::optional<std::uint64_t> nearest;
    std::uint64_t roundFirst = step.number;
    std::uint64_t roundLast = step.number;
    for (const LogRow& row : log.rows(first, last, step.battle)) {
        if (row.turn != situation.turn) continue;
        roundFirst = std::min(roundFirst, row.number);
        roundLast = std::max(roundLast, row.number);
        if (row.unitId == id && (!nearest || away(row.number) < away(*nearest)))
            nearest = row.number;
    }
    if (nearest) return *nearest;

    const std::string name = unitName(situation, id);
    bool hasGaps = false;
    for (const Mark& mark :
         log.marks(first, log.decisionCount() > last ? last + kFarthest : last + 1, step.battle)) {
        hasGaps = hasGaps || (mark.kind == Mark::Kind::Dropped && mark.decision >= roundFirst &&
                              mark.decision <= roundLast + 1);
        if (mark.kind == Mark::Kind::Skipped && mark.unit == id && mark.turn == situation.turn)
            return WhyNot{Cause::Skipped,
                          fmt::format("{} lost its turn in round {}{}.", name, situation.turn,
                                      mark.text.empty() ? "" : ", because " + mark.text)};
    }
    const Step ending = log.step(roundLast);
    const Situation after = situationAfter(ending);
    const Combatant* unit = after.find(id) != nullptr ? after.find(id) : situation.find(id);
    const auto fell = [&](const Event& event) {
        return event.kind == EventKind::Fell && event.unit == id;
    };
    if (!unit->standing() || std::ranges::any_of(ending.later, fell))
        return WhyNot{Cause::Fallen,
                      fmt::format("{} was out of the fight before its turn in round {}.", name,
                                  situation.turn)};
    std::string because;
    if (unit->charge) because = " It was charging.";
    if (roundLast == battle.lastDecision)
        because = battle.isOver ? " The battle ended first." : " That round may not be over yet.";
    if (hasGaps) because = " Or else its decision is among those that were dropped.";
    return WhyNot{Cause::NeverAsked, fmt::format("{} was never asked for a decision in round {}.{}",
                                                 name, situation.turn, because)};
}

}  // namespace foe
