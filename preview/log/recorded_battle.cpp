#include "log/recorded_battle.h"

#include "brain/brain.h"
#include "io/failure.h"
#include "trace/frames.h"

namespace foe {

bool isSoundOpening(const Pack& pack, Situation opening) {
    // Nobody is the actor yet.
    const auto standing = std::ranges::find_if(opening.units, &Combatant::standing);
    if (standing != opening.units.end()) opening.actor = standing->id;
    const auto party = std::ranges::count(opening.units, kPartySide, &Combatant::side);
    return party > 0 && party < std::ssize(opening.units) && !opening.options &&
           !situationFault(pack, opening);
}

BattleRecorder::BattleRecorder(RecordedBattle& battle, const Situation& opening) : battle_(battle) {
    appendFrame(battle_.timeline,
                BattleBegan{battle.summary.number, battle.summary.seed, {}, opening});
}

void BattleRecorder::decided(const Situation& /*before*/, const Decision& decision,
                             const DecisionRecord* record) {
    if (!appendDecision(battle_.timeline, battle_.summary.number, 0, *record, decision.isBest))
        throw Failure("A decision is too large to record: a frame is limited to 16 MiB.");
}

void BattleRecorder::resolved(const Situation& /*after*/, std::span<const Event> events) {
    appendFrame(battle_.timeline, ResultFrame{0, {events.begin(), events.end()}});
}

void BattleRecorder::happened(const Situation& after, std::span<const Event> events) {
    appendFrame(battle_.timeline,
                EventsFrame{battle_.summary.number, after.turn, {events.begin(), events.end()}});
}

void BattleRecorder::glimpsed(const Crowd& crowd) {
    glimpse_.battle = battle_.summary.number;
    takeGlimpse(crowd, glimpse_.glimpse);
    appendFrame(battle_.timeline, glimpse_);
}

void BattleRecorder::ended(const BattleResult& result) {
    battle_.summary.result = result;
    appendFrame(battle_.timeline, BattleEnded{battle_.summary.number, result});
}

}  // namespace foe
