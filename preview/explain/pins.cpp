#include "explain/pins.h"

#include <charconv>

#include <fmt/format.h>

#include "brain/labels.h"
#include "io/failure.h"

namespace foe {
namespace {

/// In the order of `PinnedAction`.
constexpr std::array kKinds{ActionKind::Ability, ActionKind::Item, ActionKind::Ability,
                            ActionKind::Guard,   ActionKind::Wait, ActionKind::Move,
                            ActionKind::Flee,    ActionKind::Open, ActionKind::Dodge};

Wish wishOf(const Pin& pin, const Situation& situation) {
    Wish wish{kKinds[static_cast<std::size_t>(pin.action)]};
    if (pin.action > PinnedAction::Own) return wish;
    wish.id = pin.action == PinnedAction::Own    ? pin.ownAction
              : pin.action == PinnedAction::Item ? pin.item
                                                 : pin.ability;
    wish.target = static_cast<UnitId>(pin.target);
    const Wish item{ActionKind::Item, wish.id, wish.target};
    const auto isThatItem = [&](const Option& option) { return item.names(option.intent); };
    const bool isOwnItem = pin.action == PinnedAction::Own && situation.options &&
                           std::ranges::any_of(situation.options->options, isThatItem);
    return isOwnItem ? item : wish;
}

bool takes(const Dilemma& dilemma, Brain& brain, const Wish& wish, bool takesBest) {
    const Decision decision = dilemma.decide(brain, takesBest);
    if (!brain.taken()) return wish.kind == ActionKind::Wait;
    return wish.fits(decision.intent, brain.list().outcomesOf(brain.list().options[*brain.taken()]),
                     dilemma.situation().actor);
}

std::string takenBy(const Dilemma& dilemma, const Brain& brain) {
    return brain.taken() ? optionLabel(*dilemma.pack, dilemma.situation(), brain.list(),
                                       brain.list().options[*brain.taken()])
                         : "Wait";
}

PinVerdict checkMust(const Pin& pin, const Dilemma& dilemma, Brain& brain, const Wish& wish) {
    if (!pin.draw.empty() && takes(dilemma, brain, wish, false))
        return {true, "the pinned draw falls on it"};
    if (takes(dilemma, brain, wish, true)) return {true, "that is its first choice"};
    return {false, "its first choice is " + takenBy(dilemma, brain)};
}

// With a policy, what counts is where each draw that could happen would end.
PinVerdict checkNever(Dilemma dilemma, Brain& brain, const Wish& wish) {
    constexpr std::uint64_t kDraws = 256;
    if (takes(dilemma, brain, wish, true)) return {false, "that is its first choice"};
    double chance = 0;
    if (dilemma.pack->profile(dilemma.actor().mind.profile).policy.empty()) {
        for (const Chooser::Ranked& ranked : brain.ranking()) {
            const Option& option = brain.list().options[ranked.option];
            if (wish.fits(option.intent, brain.list().outcomesOf(option),
                          dilemma.situation().actor))
                chance += ranked.chance;
        }
    } else {
        for (dilemma.seed = 1; dilemma.seed <= kDraws; ++dilemma.seed) {
            if (takes(dilemma, brain, wish, false)) chance += 1.0 / kDraws;
        }
    }
    if (chance <= 0) return {true, "it has no chance"};
    return {false, chance < 0.005 ? "it has a small chance"
                                  : fmt::format("it has a {:.0f}% chance", chance * 100)};
}

}  // namespace

Pin pinOf(const Step& step, const Wish& wish, Expectation expectation) {
    const Dilemma dilemma = dilemmaOf(step);
    const Situation& situation = dilemma.situation();
    const bool usesAbility = Intent{wish.kind}.usesAbility();
    if (usesAbility && wish.id.empty())
        throw Failure("The game gave that option no id, so it cannot be pinned.");
    Pin pin;
    pin.name = fmt::format("{}: {} {}", unitName(situation, situation.actor),
                           expectation == Expectation::Must ? "must" : "never",
                           describe(wish, *step.pack, situation));
    pin.expect = expectation;
    pin.action = static_cast<PinnedAction>(std::ranges::find(kKinds, wish.kind) - kKinds.begin());
    if (usesAbility && situation.options) pin.action = PinnedAction::Own;
    (pin.action == PinnedAction::Own    ? pin.ownAction
     : pin.action == PinnedAction::Item ? pin.item
                                        : pin.ability) = wish.id;
    pin.target = wish.target;
    pin.situation = toDocument(*step.pack, dilemma.moment);
    Brain brain(*step.pack);
    const bool isFirst = takes(dilemma, brain, wish, true) && !brain.oracle().isUnanswerable();
    if (expectation == Expectation::Must && !isFirst && takes(dilemma, brain, wish, false))
        pin.draw = hashText(dilemma.seed);
    return pin;
}

Result<Dilemma> dilemmaOf(const Pin& pin, const PackPtr& pack, CallbacksPtr callbacks) {
    Result<Moment> moment = fromDocument(*pack, pin.situation, "situation");
    if (!moment) return moment.problems();
    // A callback that was missing then may be here now.
    std::erase_if(moment->answers,
                  [](const Answer& answer) { return answer.state == Answer::State::Absent; });
    Dilemma dilemma{pack, std::move(callbacks), std::move(*moment)};
    const char* end = pin.draw.data() + pin.draw.size();
    if (!pin.draw.empty() && std::from_chars(pin.draw.data(), end, dilemma.seed, 16).ptr != end)
        return Problem{"Expected hexadecimal digits.", "draw"};
    if (auto fault = dilemmaFault(dilemma)) return Problem{std::move(*fault), "situation"};
    return dilemma;
}

PinVerdict check(const Pin& pin, const PackPtr& pack, const CallbacksPtr& callbacks) {
    const Result<Dilemma> dilemma = dilemmaOf(pin, pack, callbacks);
    if (!dilemma) return {false, "It cannot be run. " + describe(dilemma.problems().front())};
    const Situation& situation = dilemma->situation();
    const Wish wish = wishOf(pin, situation);
    if (wish.target != kNobody && situation.find(wish.target) == nullptr)
        return {false, fmt::format("It cannot be run. Its situation has no unit {}.", wish.target)};
    Brain brain(*pack, callbacks);
    const bool must = pin.expect == Expectation::Must;
    const PinVerdict verdict =
        must ? checkMust(pin, *dilemma, brain, wish) : checkNever(*dilemma, brain, wish);
    const std::string lack = join(unknownTo(brain), " and ");
    return {verdict.holds,
            fmt::format("{} must {}do {}, {} {}.{}", unitName(situation, situation.actor),
                        must ? "" : "never ", describe(wish, *pack, situation),
                        verdict.holds ? "and" : "but", verdict.message,
                        lack.empty() ? "" : " This was checked without " + lack + ".")};
}

}  // namespace foe
