#pragma once

#include "world/perception.h"
#include "world/spawning.h"

namespace foe {

/// Makes an action battle a place in which agents live: one that never ends, and in which a unit
/// knows only what it has sensed, and fights only when its state tree says. Units that are not
/// agents, such as summons, behave as in any battle.
class World : CrowdListener {
public:
    World(const Pack& pack, const CallbacksPtr& callbacks, Referee& referee, Crowd& crowd,
          RealTime& realTime)
        : habitat_{pack, referee, crowd, realTime, Judge(pack, callbacks)} {}

    /// After the real-time driver has begun, or has taken over from one with another pack.
    void begin(Population population);
    /// Runs the modules that are due in the tick that has just passed.
    void pass();
    /// Keeps a decision for a task that asked only for a pick. False if it is to be carried out.
    bool keepsPick(UnitId unit, const Decision& decision);
    /// A unit has been given a command, which ends any errand.
    void commanded(UnitId unit);

    const Population& population() const { return habitat_.population; }
    /// Null for a unit that is no agent, or an id that none has.
    Resident* residentOf(UnitId unit);
    Resident* residentOf(std::string_view id);
    Self selfOf(Resident& resident) { return {habitat_, resident}; }

    /// Adds an agent, or makes the one with its id anew.
    Result<UnitId> spawn(const Arrival& arrival);
    /// Brings one back as it left, or takes it away.
    void setSpawned(Resident& resident, bool isSpawned);
    void suspend(Resident& resident, bool isSuspended);
    /// One of the arena's areas. The agents within one that is not loaded are suspended.
    void loadArea(const std::string& area, bool isLoaded);

    /// With a listener, that agent alone hears it, however far away.
    void makeNoise(const Noise& noise, Resident* listener = nullptr);
    /// With no receiver, it goes to every agent that is active.
    void signal(Symbol name, Resident* receiver = nullptr);
    /// Damage by a game's own rules to a standing unit, or below 0, healing.
    void hurt(UnitId unit, UnitId source, double amount);
    /// The order must name an agent.
    OrderOutcome order(const Order& order);
    /// Sends an agent that the game drives somewhere, or with nothing, stops it.
    void send(Resident& resident, const std::optional<Destination>& errand);

private:
    void hear(const Event& event) override;
    void sketch(Glimpse& glimpse) const override;

    void settleIn(Resident& resident);
    void live(const Self& self);
    void shareKnowledge(const Self& self) const;
    /// Suspended or active, by where it is and what the game has said.
    Presence presenceDue(const Self& self) const;
    void setPresence(const Self& self, Presence presence);

    Habitat habitat_;
};

}  // namespace foe
