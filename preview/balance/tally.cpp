#include "balance/tally.h"

#include <algorithm>

#include "brain/brain.h"
#include "brain/labels.h"

namespace foe {

void SideTally::add(const SideTally& other) {
    using T = SideTally;
    for (double T::* count :
         {&T::decisions,       &T::bestChoices,    &T::forcedChoices, &T::aimedChoices,
          &T::focusChoices,    &T::backRowChoices, &T::casterChoices, &T::weakestChoices,
          &T::repeatedTargets, &T::allyChoices,    &T::itemsUsed,     &T::guards,
          &T::waits,           &T::damageDealt,    &T::overkill,      &T::damageTaken,
          &T::healing,         &T::buffs,          &T::debuffs,       &T::taunts,
          &T::charges,         &T::summons,        &T::revives,       &T::combos,
          &T::interrupts,      &T::kills,          &T::fallen,        &T::fled}) {
        this->*count += other.*count;
    }
    for (const auto& [ability, uses] : other.abilityUses) abilityUses[ability] += uses;
}

void ProfileTally::add(const ProfileTally& other) {
    decisions += other.decisions;
    openingTurns += other.openingTurns;
    rulesApplied.resize(std::max(rulesApplied.size(), other.rulesApplied.size()));
    for (std::size_t i = 0; i < other.rulesApplied.size(); ++i)
        rulesApplied[i] += other.rulesApplied[i];
}

void Tally::add(std::uint64_t battle, const BattleResult& result) {
    Tally one{.battles = 1,
              .partyWins = result.winner == Winner::Party ? 1U : 0U,
              .enemyWins = result.winner == Winner::Enemies ? 1U : 0U,
              .draws = result.winner == Winner::Nobody ? 1U : 0U,
              .rounds = static_cast<std::uint64_t>(result.rounds),
              .decisions = result.decisions,
              .optionsScored = result.optionsScored,
              .hash = Hasher().add(battle).add(result.hash).value()};
    one.firstEnding[static_cast<std::size_t>(result.winner)] = battle;
    add(one);
}

void Tally::add(const Tally& other) {
    for (std::uint64_t Tally::* count :
         {&Tally::battles, &Tally::partyWins, &Tally::enemyWins, &Tally::draws, &Tally::rounds,
          &Tally::decisions, &Tally::optionsScored, &Tally::hash}) {
        this->*count += other.*count;
    }
    for (std::size_t i = 0; i < firstEnding.size(); ++i) {
        if (firstEnding[i] == 0) firstEnding[i] = other.firstEnding[i];
    }
    for (const auto& [id, unit] : other.units) units[id].add(unit);
    for (std::size_t i = 0; i < sides.size(); ++i) sides[i].add(other.sides[i]);
    for (const auto& [profile, own] : other.profiles) profiles[profile].add(own);
    for (const auto& [scene, phase] : other.phases) {
        for (double PhaseTally::* count : {&PhaseTally::battles, &PhaseTally::entries,
                                           &PhaseTally::entryRounds, &PhaseTally::turns}) {
            phases[scene].*count += phase.*count;
        }
    }
}

void TallyKeeper::credit(const Combatant* unit, double SideTally::* count, double amount) {
    if (unit == nullptr || amount == 0) return;
    tally_.sides[unit->side].*count += amount;
    if (unit->summoner == kNobody) tally_.units[unit->id].*count += amount;
}

void TallyKeeper::decided(const Situation& before, const Decision& decision,
                          const DecisionRecord* record) {
    const Combatant& actor = *before.find(before.actor);
    const auto countIf = [&](bool is, double SideTally::* count) {
        credit(&actor, count, is ? 1 : 0);
    };
    const Intent& intent = decision.intent;
    countIf(true, &SideTally::decisions);
    countIf(decision.isBest, &SideTally::bestChoices);
    countIf(decision.chosenBy == ChosenBy::Rule, &SideTally::forcedChoices);
    countIf(intent.kind == ActionKind::Item, &SideTally::itemsUsed);
    countTurn(actor);
    countRules(actor, decision);
    if (intent.kind == ActionKind::Ability) {
        ++tally_.sides[actor.side].abilityUses[intent.index];
        if (actor.summoner == kNobody) ++tally_.units[actor.id].abilityUses[intent.index];
    }

    const AbilityRule* ability = abilityOf(pack_, intent);
    const Combatant* target = before.find(intent.target);
    countIf(target != nullptr && target->side == actor.side && target != &actor,
            &SideTally::allyChoices);
    if (ability != nullptr && target != nullptr && ability->target == Aim::Foe &&
        ability->area == Area::Single) {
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
    next_.decided(before, decision, record);
}

void TallyKeeper::resolved(const Situation& after, std::span<const Event> events) {
    for (const Event& event : events) count(after, event);
    next_.resolved(after, events);
}

void TallyKeeper::happened(const Situation& after, std::span<const Event> events) {
    for (const Event& event : events) count(after, event);
    next_.happened(after, events);
}

void TallyKeeper::countTurn(const Combatant& unit) {
    if (unit.progress.entered > 0) {
        ++tally_.phases[phasesOf(pack_, unit)[unit.progress.entered - 1].scene].turns;
    } else if (unit.side == kEnemySide && !phasesOf(pack_, unit).empty()) {
        ++tally_.profiles[unit.mind.profile].openingTurns;
    }
}

void TallyKeeper::countRules(const Combatant& actor, const Decision& decision) {
    const std::size_t rules =
        std::min<std::size_t>(pack_.tactics(actor.mind.profile).rules.size(), 64);
    if (rules == 0 || actor.side != kEnemySide) return;
    ProfileTally& own = tally_.profiles[actor.mind.profile];
    ++own.decisions;
    own.rulesApplied.resize(rules);
    for (std::size_t i = 0; i < rules; ++i)
        own.rulesApplied[i] += static_cast<double>((decision.rulesApplied >> i) & 1U);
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
    const Combatant* source = situation.find(event.source);
    const bool byAlly = source != nullptr && source->side == unit->side;
    switch (event.kind) {
        case EventKind::Damaged:
            credit(unit, &SideTally::damageTaken, event.amount);
            if (byAlly) break;
            // A status's tick has no source, and counts for the other side as a whole.
            if (source == nullptr) tally_.sides[1 - unit->side].damageDealt += event.amount;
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
            if (source == nullptr) ++tally_.sides[1 - unit->side].kills;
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
        case EventKind::EnteredPhase: countPhase(event.subject, situation.turn); break;
        case EventKind::LostTurn:
        case EventKind::KeptCharging:
        case EventKind::ReleasedCharge: countTurn(*unit); break;
        default: break;
    }
}

}  // namespace foe
