#include "log/recorded_battle.h"

#include <algorithm>
#include <utility>

#include "brain/brain.h"
#include "brain/labels.h"
#include "trace/frames.h"

namespace foe {

void BattleRecorder::decided(const Situation& before, const Decision& decision,
                             const DecisionRecord* record) {
    appendFrame(battle_.timeline, *record);
    std::string choice =
        record->chosen == kNoIndex ? "Wait" : record->options[record->chosen].label;
    if (decision.chosenBy != ChosenBy::Draw)
        choice += decision.chosenBy == ChosenBy::Rule ? " (forced)" : " (policy)";
    choice.insert(0, std::exchange(mark_, {}));
    battle_.rows.push_back({before.turn, before.find(before.actor)->side,
                            unitName(before, before.actor), std::move(choice), decision.isBest});
}

void BattleRecorder::resolved(const Situation& /*after*/, std::span<const Event> events) {
    appendFrame(battle_.timeline, FrameType::Result, events);
}

void BattleRecorder::happened(const Situation& /*after*/, std::span<const Event> events) {
    appendFrame(battle_.timeline, FrameType::Events, events);
    if (std::ranges::count(events, EventKind::PlayedBeat, &Event::kind) > 0) mark_ = "[beat] ";
    if (std::ranges::count(events, EventKind::EnteredPhase, &Event::kind) > 0) mark_ += "[phase] ";
}

}  // namespace foe
