#pragma once

#include "base/random.h"
#include "battle/event.h"
#include "brain/script.h"
#include "options/movement.h"
#include "options/recruiter.h"

namespace foe {

/// Keeps a battle's state by the described rules. It trusts no command, whether it comes from the
/// brain or a player. A turn driver says whose turn it is. The pack must outlive it.
class Referee {
public:
    explicit Referee(const Pack& pack) : pack_(pack), recruiter_(pack) {}

    /// Starts a battle.
    void begin(const Situation& opening, std::uint64_t battleSeed);
    /// Goes on from where a referee with another pack stands, between two commands.
    void takeOver(const Referee& other, Situation carried);

    const Situation& situation() const { return situation_; }
    /// For committing a decision's memory, and for a driver's clock.
    Situation& situation() { return situation_; }

    /// Starts a standing unit's turn: statuses tick, resources return, abilities recharge, and a
    /// charge goes on or lands. True if the unit may now act; otherwise its turn is already over.
    /// `seed` gives the turn's rolls.
    bool startTurn(UnitId id, std::uint64_t seed);

    /// Why a command would be refused now.
    Refusal check(UnitId id, const Intent& intent);

    /// Carries out a command: on a map, the move to its position and then its action. That ends the
    /// turn, unless the ruleset leaves the unit another action or the rest of its move. A refused
    /// command changes nothing.
    Refusal perform(UnitId id, const Intent& intent);

    /// Lets time pass between turns, in active time. Whatever lasts for seconds runs down.
    void passTicks(int ticks);

    /// Carries out and commits the cues of a beat or of phases. If they disable the unit whose turn
    /// is open, it loses that turn.
    void carryOut(std::span<const Cue> cues);

    /// The rest of the rules of an action battle, in which no turn is ever open. Each but the first
    /// replaces the events.
    ///
    /// Why a unit could not begin something once it stood at the intent's position.
    Refusal checkAt(const Combatant& actor, const Intent& intent);
    /// Lets a tick pass. What lasts for turns lasts for their length.
    void passTick();
    /// What a standing unit gets and suffers once in the length of a turn.
    void keepUp(Combatant& unit, std::uint64_t seed);
    /// Begins what `checkAt` has just allowed where the unit stands. An ability becomes its charge.
    void windUp(Combatant& actor, const Intent& intent, std::uint64_t seed);
    /// Lands a unit's charge. Units may join.
    void land(Combatant& actor, std::uint64_t seed);
    void stepTo(Combatant& unit, const Vec3& place);
    void despawn(Combatant& unit);
    /// Damage that a game deals a standing unit by its own rules, or below 0, healing.
    void hurt(Combatant& unit, UnitId source, double amount);
    /// Sends in an enemy as near a place as there is room, if there is any.
    void spawn(Index unit, int level, double intelligence, const Vec3& place);

    /// Whether the actor's command is still awaited.
    bool isTurnOpen() const { return turnOpen_; }

    /// What the last call that changed anything brought about.
    std::span<const Event> events() const { return events_; }

private:
    struct Pending {
        const EffectRule* effect;
        double amount;
    };

    Refusal actionRefusal(const Combatant& actor, const Intent& intent) const;
    Refusal abilityRefusal(const Combatant& actor, const Intent& intent) const;
    /// Also keeps the route, for `move`.
    Refusal moveRefusal(const Combatant& actor, const Vec3& place);
    Shot shotOf(const Combatant& actor, const Intent& intent) const;
    /// The ticks that a turn takes off whatever lasts for seconds.
    int ticksOfATurn() const;
    void dropEndedStatuses(Combatant& unit);
    /// False if the unit falls or is disabled on the way.
    bool move(Combatant& unit);
    /// False if that ends the turn.
    bool act(Combatant& actor, const Intent& intent);
    void hurtBy(TileId tile, Combatant& unit, const Stats& stats, UnitId source);
    void push(Combatant& unit, const Combatant& pusher, double metres);
    void react(Combatant& striker, const Combatant& target, EventKind why);
    void tickStatuses(Combatant& unit);
    void recover(Combatant& unit);
    void passTime(Combatant& unit);
    void loseTurn(Combatant& unit, EventKind why, Index subject);
    /// True if that ended the turn.
    bool endTurnIfDisabled(Combatant& unit);
    void goOnCharging(Combatant& unit);
    void endTurn();
    void pay(Combatant& actor, const Intent& intent);
    void start(Combatant& actor, const Intent& intent);
    /// Units may join, so no reference to one outlives these two.
    void use(const Shot& shot);
    void useAndBeCountered(const Shot& shot);
    void strike(const StrikeRule& rule, Combatant& target, const Stats& targetStats,
                const Vantage& vantage);
    void settle(Combatant& target);
    double absorb(Combatant& unit, const Event& hit);
    void damage(Combatant& unit, Event event);
    void heal(Combatant& unit, Event event);
    void giveStatus(Combatant& unit, HeldStatus gained, UnitId source);
    /// Ends the status `only`, or else all that a cleanse by an ally or a foe would.
    void lift(Combatant& unit, Index only, bool byAlly, UnitId source);
    void carryOut(const Cue& cue);
    /// As for `use`.
    void summon(const SummonRule& rule, UnitId summoner);

    const Pack& pack_;
    Recruiter recruiter_;
    Situation situation_;
    bool turnOpen_ = false;
    Random random_;
    std::vector<Event> events_;
    /// The acting unit, as it was when its action began.
    Stats actor_;
    Stats target_;
    Stats holder_;
    std::vector<UnitId> targets_;
    std::vector<UnitId> struck_;
    /// Whether the actor's statuses have been counted down this turn, and the abilities that it has
    /// used.
    bool timePassed_ = false;
    std::vector<Index> used_;
    std::optional<Battlefield> field_;
    Movement movement_;
    /// Of the command that was checked last.
    Vec3 destination_;
    double routeLength_ = 0;
    PathSearch search_;
    std::vector<Pending> pending_;
    /// The combos that have struck the present target.
    std::vector<const EffectRule*> combos_;
};

}  // namespace foe
