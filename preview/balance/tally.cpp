#include "balance/tally.h"

#include "brain/brain.h"
#include "brain/labels.h"

namespace foe {

void SideTally::add(const SideTally& other) {
    for (double SideTally::* count :
         {&SideTally::decisions, &SideTally::bestChoices, &SideTally::aimedChoices,
          &SideTally::focusChoices, &SideTally::backRowChoices, &SideTally::itemsUsed,
          &SideTally::guards, &SideTally::waits, &SideTally::damageDealt, &SideTally::overkill,
          &SideTally::healing, &SideTally::statusesGiven, &SideTally::fallen, &SideTally::fled}) {
        this->*count += other.*count;
    }
    for (const auto& [ability, uses] : other.abilityUses) abilityUses[ability] += uses;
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
    for (std::size_t i = 0; i < sides.size(); ++i) sides[i].add(other.sides[i]);
}

void TallyKeeper::decided(const Situation& before, const Decision& decision,
                          const DecisionRecord* record) {
    SideTally& side = tally_.sides[before.find(before.actor)->side];
    const Intent& intent = decision.intent;
    ++side.decisions;
    if (decision.isBest) ++side.bestChoices;
    if (intent.kind == ActionKind::Ability) ++side.abilityUses[intent.index];
    if (intent.kind == ActionKind::Item) ++side.itemsUsed;

    const AbilityRule* ability = abilityOf(pack_, intent);
    if (ability != nullptr && ability->target == Aim::Foe && ability->area == Area::Single) {
        ++side.aimedChoices;
        if (intent.target == decision.memory.teamFocus) ++side.focusChoices;
        if (before.find(intent.target)->row == Row::Back) ++side.backRowChoices;
    }
    next_.decided(before, decision, record);
}

void TallyKeeper::resolved(const Situation& after, std::span<const Event> events) {
    count(after, events);
    next_.resolved(after, events);
}

void TallyKeeper::happened(const Situation& after, std::span<const Event> events) {
    count(after, events);
    next_.happened(after, events);
}

void TallyKeeper::count(const Situation& situation, std::span<const Event> events) {
    for (const Event& event : events) {
        const std::size_t ownSide = situation.find(event.unit)->side;
        SideTally& own = tally_.sides[ownSide];
        SideTally& other = tally_.sides[1 - ownSide];
        const Combatant* source = situation.find(event.source);
        switch (event.kind) {
            case EventKind::Damaged:
                if (source != nullptr && source->side == ownSide) break;
                other.damageDealt += event.amount;
                other.overkill += event.surplus;
                break;
            case EventKind::Healed: own.healing += event.amount; break;
            case EventKind::GainedStatus:
                if (source != nullptr) ++tally_.sides[source->side].statusesGiven;
                break;
            case EventKind::Fell: ++own.fallen; break;
            case EventKind::Fled: ++own.fled; break;
            case EventKind::Guarded: ++own.guards; break;
            case EventKind::Waited: ++own.waits; break;
            default: break;
        }
    }
}

}  // namespace foe
