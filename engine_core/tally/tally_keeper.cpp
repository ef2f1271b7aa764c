#include "tally/tally_keeper.h"

#include "brain/labels.h"
#include "realtime/crowd.h"

namespace foe {
namespace {

std::size_t campOf(const Combatant& unit) {
    return unit.side == kPartySide ? kPartySide : kEnemySide;
}

}  // namespace

template <class Figure>
void TallyKeeper::credit(const Combatant* unit, Figure SideTally::* figure, double amount) {
    if (unit == nullptr || amount == 0) return;
    tally_.sides[campOf(*unit)].*figure += amount;
    if (unit->summoner == kNobody) tally_.units[unit->id].*figure += amount;
}

void TallyKeeper::decided(const Situation& before, const Decision& decision,
                          const DecisionRecord* record) {
    const Combatant& actor = *before.find(before.actor);
    ++now_.first.decision;
    // In an action battle most decisions only keep a unit walking, and would drown the rest.
    const bool isInAction = before.mode == Mode::Action;
    if (!isInAction ||
        (decision.intent.kind != ActionKind::Move && decision.intent.kind != ActionKind::Wait)) {
        credit(&actor, &SideTally::decisions);
        if (decision.isBest) credit(&actor, &SideTally::bestChoices);
        if (decision.chosenBy == ChosenBy::Rule) credit(&actor, &SideTally::forcedChoices);
    }
    if (decision.intent.kind == ActionKind::Item) credit(&actor, &SideTally::itemsUsed);
    if (!isInAction) countTurn(actor);
    countAim(before, actor, decision);
    if (actor.side != kPartySide) inspect(actor, decision, isInAction);
    if (next_ != nullptr) next_->decided(before, decision, record);
}

void TallyKeeper::countAim(const Situation& before, const Combatant& actor,
                           const Decision& decision) {
    const auto countIf = [&](bool is, double SideTally::* count) {
        credit(&actor, count, is ? 1 : 0);
    };
    const Combatant* target = before.find(decision.intent.target);
    if (target == nullptr) return;
    countIf(target->side == actor.side && target != &actor, &SideTally::allyChoices);
    const AbilityRule* ability = abilityOf(pack_, decision.intent);
    const bool singlesOut = ability != nullptr
                                ? ability->target == Aim::Foe && ability->area == Area::Single
                                : target->side != actor.side && brain_.taken() &&
                                      brain_.list().options[*brain_.taken()].outcomes.count == 1;
    if (!singlesOut) return;
    const auto isWorseOff = [&](const Combatant& other) {
        return other.side == target->side && other.standing() &&
               other.hp * target->maxHp < target->hp * other.maxHp;
    };
    countIf(true, &SideTally::aimedChoices);
    countIf(target->id == decision.memory.teamFocus, &SideTally::focusChoices);
    countIf(target->row == Row::Back, &SideTally::backRowChoices);
    countIf(isCaster(pack_, *target) || isHealer(pack_, *target), &SideTally::casterChoices);
    countIf(target->hp < target->maxHp && std::ranges::none_of(before.units, isWorseOff),
            &SideTally::weakestChoices);
    countIf(target->id == actor.memory.lastTarget, &SideTally::repeatedTargets);
}

void TallyKeeper::resolved(const Situation& after, std::span<const Event> events) {
    for (const Event& event : events) count(after, event);
    if (next_ != nullptr) next_->resolved(after, events);
}

void TallyKeeper::happened(const Situation& after, std::span<const Event> events) {
    for (const Event& event : events) count(after, event);
    if (next_ != nullptr) next_->happened(after, events);
}

void TallyKeeper::glimpsed(const Crowd& crowd) {
    const Tick before = std::exchange(glimpsedAt_, crowd.now());
    const auto ticks = static_cast<double>(crowd.now() - before);
    const int turn = pack_.common().ticksPerTurn;
    for (SideTally& side : tally_.sides) side.ticks += ticks;
    for (const Combatant& unit : crowd.situation().units) {
        if (unit.summoner == kNobody && ticks > 0) tally_.units[unit.id].ticks += ticks;
        if (!unit.standing()) continue;
        credit(&unit, &SideTally::standingTicks, ticks);
        if (crowd.tokensOf(unit.side).isWaiting(unit.id))
            credit(&unit, &SideTally::waitingTicks, ticks);
        if (before / turn != crowd.now() / turn) countTurn(unit);
    }
    if (next_ != nullptr) next_->glimpsed(crowd);
}

void TallyKeeper::countInAction(const Situation& situation, const Combatant& unit,
                                const Event& event) {
    const AbilityRule* ability =
        subjectDomainOf(event.kind) == Domain::Ability && event.subject < pack_.abilities().size()
            ? &pack_.abilities()[event.subject]
            : nullptr;
    if (event.kind == EventKind::Telegraphed) credit(&unit, &SideTally::attacks);
    if (event.kind == EventKind::Telegraphed || event.kind == EventKind::BeganCharge)
        credit(&unit, &SideTally::charges,
               ability != nullptr && ability->chargeTime.running() ? 1 : 0);
    if (event.kind == EventKind::Landed) {
        const Combatant* target = situation.find(event.source);
        aimedAt_ = event.source;
        if (target != nullptr && target->side != unit.side) credit(target, &SideTally::attacked);
    }
    if (event.kind != EventKind::Dodged && event.kind != EventKind::Blocked) return;
    credit(&unit, event.kind == EventKind::Dodged ? &SideTally::dodges : &SideTally::blocks);
    if (unit.id != aimedAt_) credit(&unit, &SideTally::attacked);
}

void TallyKeeper::ended(const Situation& ending, const BattleResult& result) {
    const std::uint64_t battle = now_.first.battle;
    Tally one{.battles = 1,
              .partyWins = result.winner == Winner::Party ? 1U : 0U,
              .enemyWins = result.winner == Winner::Enemies ? 1U : 0U,
              .draws = result.winner == Winner::Nobody ? 1U : 0U,
              .decisions = result.decisions,
              .optionsScored = result.optionsScored,
              .hash = Hasher().add(battle).add(result.hash).value()};
    one.firstEnding[static_cast<std::size_t>(result.winner)] = battle;
    std::array<double, 2> fallen{};
    for (const Combatant& unit : ending.units) {
        if (unit.fallen() && unit.summoner == kNobody) ++fallen[campOf(unit)];
    }
    one.rounds.add(result.rounds);
    one.partyDamage.add(partyDamage_);
    one.partyFallen.add(fallen[kPartySide]);
    one.enemiesFallen.add(fallen[kEnemySide]);
    tally_.add(one);
}

void TallyKeeper::countTurn(const Combatant& unit) {
    const std::span<const CompiledPhase> phases = phasesOf(pack_, unit);
    if (phases.empty()) return;
    if (unit.progress.entered > 0) ++tally_.phases[phases[unit.progress.entered - 1].scene].turns;
    if (unit.side == kPartySide) return;
    const Index profile =
        unit.progress.profile != kNoIndex ? unit.progress.profile : unit.mind.profile;
    tally_.profiles[profile].add({.openingTurns = unit.progress.entered == 0 ? 1.0 : 0.0,
                                  .lowestHp = unit.hp / unit.maxHp,
                                  .lowestHpAt = now_.first,
                                  .mostTurns = unit.memory.turnsTaken + 1.0});
}

void TallyKeeper::countPhase(Index scene, int round) {
    PhaseTally& phase = tally_.phases[scene];
    ++phase.entries;

    if (std::ranges::count(reached_, scene) > 0) return;
    reached_.push_back(scene);
    ++phase.battles;
    phase.entryRounds += round;
}

void TallyKeeper::count(const Situation& situation, const Event& event) {
    const Combatant* unit = situation.find(event.unit);
    if (unit == nullptr) return;
    if (situation.mode == Mode::Action &&
        (event.kind >= EventKind::GainedToken || event.kind == EventKind::BeganCharge))
        return countInAction(situation, *unit, event);
    const Combatant* source = situation.find(event.source);
    const bool byAlly = source != nullptr && source->side == unit->side;
    SideTally& foes = tally_.sides[1 - campOf(*unit)];
    switch (event.kind) {
        case EventKind::Damaged:
            credit(unit, &SideTally::damageTaken, event.amount);
            if (unit->side == kPartySide) partyDamage_ += event.amount;
            if (byAlly) break;
            // A status's tick has no source, and counts for the other side as a whole.
            if (source == nullptr) foes.damageDealt += event.amount;
            credit(source, &SideTally::damageDealt, event.amount);
            credit(source, &SideTally::overkill, event.surplus);
            break;
        case EventKind::Healed:
            credit(source != nullptr ? source : unit, &SideTally::healing, event.amount);
            break;
        case EventKind::GainedStatus:
            credit(source, byAlly ? &SideTally::buffs : &SideTally::debuffs);
            break;
        case EventKind::Fell:
            credit(unit, &SideTally::fallen);
            if (source == nullptr) ++foes.kills;
            if (!byAlly) credit(source, &SideTally::kills);
            break;
        case EventKind::Fled: credit(unit, &SideTally::fled); break;
        case EventKind::Guarded: credit(unit, &SideTally::guards); break;
        case EventKind::Waited: credit(unit, &SideTally::waits); break;
        case EventKind::BeganCharge: credit(unit, &SideTally::charges); break;
        case EventKind::Taunted: credit(source, &SideTally::taunts); break;
        case EventKind::Joined: credit(source, &SideTally::summons); break;
        case EventKind::Revived: credit(source, &SideTally::revives); break;
        case EventKind::Combo: credit(source, &SideTally::combos); break;
        case EventKind::Interrupted: credit(source, &SideTally::interrupts); break;
        case EventKind::EnteredPhase:
            if (event.subject < pack_.scenes().size()) countPhase(event.subject, situation.turn);
            break;
        case EventKind::LostTurn:
        case EventKind::KeptCharging:
        case EventKind::ReleasedCharge: countTurn(*unit); break;
        default: break;
    }
}

}  // namespace foe
