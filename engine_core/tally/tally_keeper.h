#pragma once

#include "brain/brain.h"
#include "tally/tally.h"

namespace foe {

/// Counts one battle into a tally, and passes everything on to another observer.
class TallyKeeper final : public BattleObserver {
public:
    /// `battle` is its number in the batch. `brain` makes its decisions, and `next` may be null.
    TallyKeeper(const Pack& pack, const Brain& brain, Tally& tally, std::uint64_t battle,
                BattleObserver* next = nullptr)
        : pack_(pack), brain_(brain), tally_(tally), next_(next), now_{1, {battle, 0}} {}

    bool wantsRecords() const override { return next_ != nullptr && next_->wantsRecords(); }
    void decided(const Situation& before, const Decision& decision,
                 const DecisionRecord* record) override;
    void resolved(const Situation& after, std::span<const Event> events) override;
    void happened(const Situation& after, std::span<const Event> events) override;
    void glimpsed(const Crowd& crowd) override;
    void ended(const Situation& ending, const BattleResult& result);

private:
    /// Where a unit stood before its last move, and how many moves in a row undid the one before.
    struct Trail {
        Vec3 cameFrom;
        int reversals = 0;
    };

    template <class Figure>
    void credit(const Combatant* unit, Figure SideTally::* figure, double amount = 1);
    void countAim(const Situation& before, const Combatant& actor, const Decision& decision);
    void countTurn(const Combatant& unit);
    void countPhase(Index scene, int round);
    void count(const Situation& situation, const Event& event);
    void countInAction(const Situation& situation, const Combatant& unit, const Event& event);

    /// These look into an enemy's decision for what findings need.
    void inspect(const Combatant& actor, const Decision& decision, bool isInAction);
    void inspectAbility(Symbol ability, const std::string& id, const Intent& taken);
    void inspectRules(const Combatant& actor);
    void inspectMove(const Combatant& actor, const Intent& taken);
    /// Notes what stood in the way of an action, or with nothing, of every ability and item.
    void noteObstacle(std::optional<Symbol> action, Obstacles& obstacles) const;

    const Pack& pack_;
    const Brain& brain_;
    Tally& tally_;
    BattleObserver* next_;
    /// The decision in hand, as one occurrence.
    Occurrences now_;
    double partyDamage_ = 0;
    /// In an action battle: the last glimpse, and the target of the attack that is landing.
    Tick glimpsedAt_ = 0;
    UnitId aimedAt_ = kNobody;
    std::vector<Index> reached_;
    std::map<UnitId, Trail> trails_;
};

}  // namespace foe
