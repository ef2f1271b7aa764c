#include "explain/what_if.h"

#include <fmt/format.h>

#include "battle/battle.h"
#include "brain/labels.h"
#include "foecraft/version.h"
#include "io/failure.h"
#include "log/narration.h"
#include "log/opening_logs.h"
#include "log/recorded_battle.h"

namespace foe {
namespace {

/// What a unit did, in terms that hold from one pack to the next.
struct Deed {
    Intent intent;
    std::string label = "Wait";
    /// A game may tell apart options that differ in nothing else.
    OptionId ownId = 0;
};

Deed deedOf(const Step& step) {
    const ScoredOption* chosen = step.chosen();
    if (chosen == nullptr)
        return {{.position = step.record.situation.find(step.record.situation.actor)->position}};
    return {chosen->intent, chosen->label, step.record.situation.options ? chosen->id : 0};
}

Deed deedOf(const Dilemma& dilemma, Brain& brain) {
    const Decision decision = dilemma.decide(brain);
    if (!brain.taken()) return {decision.intent};
    return {decision.intent,
            optionLabel(*dilemma.pack, dilemma.situation(), brain.list(),
                        brain.list().options[*brain.taken()]),
            dilemma.situation().options ? decision.option : 0};
}

/// Decides under one pack of the log, and under what stands in for it.
class Rescorer {
public:
    Rescorer(PackPtr recorded, const Edit& edit)
        : recorded_(std::move(recorded)),
          edited_(edit.packFor ? edit.packFor(*recorded_) : recorded_),
          carrier_(*recorded_, *edited_),
          asRecorded_(*recorded_, edit.callbacks),
          asEdited_(*edited_, edit.callbacks) {}

    const PackPtr& recorded() const { return recorded_; }

    void add(const Step& step, Rescoring& total) {
        ++total.decisions;
        Dilemma dilemma = dilemmaOf(step);
        Deed was = deedOf(step);
        if (step.record.brainVersion != kBrainVersion) {
            Deed today = deedOf(dilemma, asRecorded_);
            if (!isSame(was, today, *recorded_)) ++total.changedByBrain;
            was = std::move(today);
        }
        const Result<Dilemma> carried = carry(std::move(dilemma), carrier_, edited_);
        const Deed now = carried ? deedOf(*carried, asEdited_) : Deed();
        if (carried)
            std::ranges::copy(absentFrom(asEdited_),
                              std::inserter(total.leftOut, total.leftOut.end()));
        if (!carried || asEdited_.oracle().isUnanswerable()) {
            if (total.unanswerable++ == 0)
                total.whyUnanswerable =
                    fmt::format("Decision {}: {}", step.number,
                                carried ? "it needs " + join(unknownTo(asEdited_), " and ") +
                                              ", which was not asked this at the time."
                                        : carried.problems().front().message);
        } else if (!isSame(was, now, *edited_) && total.changed++ < Rescoring::kMostListed) {
            const char* elsewhere =
                now.intent.kind == ActionKind::Move ? " elsewhere" : ", from elsewhere";
            total.changes.push_back(
                {step.number, unitName(step.record.situation, step.record.situation.actor),
                 was.label, now.label + (now.label == was.label ? elsewhere : "")});
        }
    }

private:
    // An ability that has been renamed is still the same.
    bool isSame(const Deed& was, const Deed& now, const Pack& pack) const {
        Intent intent = was.intent;
        if (intent.index != kNoIndex && intent.kind == now.intent.kind) {
            const Domain domain = intent.kind == ActionKind::Item ? Domain::Item : Domain::Ability;
            intent.index = pack.indexOf(domain, actionId(*recorded_, intent, nullptr));
            intent.action = now.intent.action;
        }
        return intent == now.intent && was.ownId == now.ownId;
    }

    PackPtr recorded_;
    PackPtr edited_;
    Carrier carrier_;
    Brain asRecorded_;
    Brain asEdited_;
};

/// A battle that can go on under another pack.
class Relay {
public:
    Relay(PackPtr pack, CallbacksPtr callbacks)
        : pack_(std::move(pack)),
          callbacks_(std::move(callbacks)),
          battle_(std::make_unique<Battle>(*pack_, callbacks_)) {}

    Battle& battle() const { return *battle_; }

    /// Whether the awaited unit decides in that situation.
    bool isAt(const Situation& recorded) {
        const Situation& whole = battle_->situation();
        if (whole.mode != Mode::Action) return whole == recorded;
        Situation known;
        battle_->describe(whole.actor, false, known);
        return known == recorded;
    }

    void handOver(const PackPtr& pack, std::string& timeline) {
        if (pack == pack_) return;
        Situation carried = valueOrThrow(Carrier(*pack_, *pack).carry(battle_->situation()));
        if (const auto fault = situationFault(*pack, carried))
            throw Failure("The battle does not fit the edited project. " + *fault);
        auto next = std::make_unique<Battle>(*pack, callbacks_);
        next->takeOver(*battle_, std::move(carried));
        battle_ = std::move(next);
        pack_ = pack;
        appendRevision(timeline, *pack_);
    }

private:
    PackPtr pack_;
    CallbacksPtr callbacks_;
    std::unique_ptr<Battle> battle_;
};

}  // namespace

Rescoring rescore(const LogSource& log, const Edit& edit, const ProgressHook& progress) {
    constexpr std::uint64_t kBetweenReports = 256;
    const auto count = static_cast<double>(log.decisionCount());
    Rescoring total;
    std::optional<Rescorer> rescorer;
    total.damaged = log.forEachDecision([&](const Step& step) {
        if (!rescorer || rescorer->recorded() != step.pack) rescorer.emplace(step.pack, edit);
        rescorer->add(step, total);
        if (progress && step.number % kBetweenReports == 0)
            progress(static_cast<double>(step.number) / count);
    });
    return total;
}

std::string describe(const Rescoring& rescoring) {
    std::string text = rescoring.changed == 0
                           ? "None of " + counted(rescoring.decisions, "decision") + " changes."
                           : fmt::format("{} of {} {}.", fmt::group_digits(rescoring.changed),
                                         counted(rescoring.decisions, "decision"),
                                         rescoring.changed == 1 ? "changes" : "change");
    if (rescoring.changedByBrain > 0)
        text += fmt::format(" Apart from any edit, today's brain changes {}.",
                            fmt::group_digits(rescoring.changedByBrain));
    if (rescoring.unanswerable > 0)
        text += fmt::format(" {} cannot be answered. {}", fmt::group_digits(rescoring.unanswerable),
                            rescoring.whyUnanswerable);
    if (!rescoring.leftOut.empty())
        text += " The log was made without " +
                join({rescoring.leftOut.begin(), rescoring.leftOut.end()}, " and ") +
                ", and so is this.";
    if (rescoring.damaged > 0)
        text += fmt::format(" Another {} cannot be read: the log is damaged there.",
                            fmt::group_digits(rescoring.damaged));
    return text;
}

PlayedOn playOn(const LogSource& log, std::uint64_t decision, const Edit& edit) {
    const Step last = log.step(decision);
    const BattleSummary summary = log.battle(last.battle);
    const auto opening = log.opening(last.battle);
    if (!opening)
        throw Failure("Only a simulated battle can be played on. This one was run by a game.");
    RecordedBattle recorded{{.number = 1, .seed = summary.seed}};
    BattleRecorder recorder(recorded, opening->second);
    Relay relay(opening->first, edit.callbacks);
    relay.battle().begin(opening->second, summary.seed);
    for (std::uint64_t number = summary.firstDecision; number <= decision; ++number) {
        const Step step = log.step(number);
        const bool goesOn = relay.battle().next(recorder) != kNobody;
        if (goesOn) relay.handOver(step.pack, recorded.timeline);
        if (!goesOn || !relay.isAt(step.record.situation))
            throw Failure(
                fmt::format("The battle cannot be played again as far as decision {}: it was made "
                            "by another version of the brain, or with an extension that is off.",
                            number));
        if (number < decision) relay.battle().think(recorder, &step.record.answers);
    }
    if (edit.packFor) relay.handOver(edit.packFor(*last.pack), recorded.timeline);
    recorder.ended(relay.battle().finish(recorder));
    return {logOf(opening->first, recorded.timeline), decision - summary.firstDecision + 1};
}

}  // namespace foe
