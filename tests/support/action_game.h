#pragma once

#include "battle/battle.h"
#include "support/c_game.h"

/// Small action battles, written out where they are used.
namespace foe::test {

/// How one differs from the plain one. Each is some `json` without its braces.
struct ActionSetup {
    /// The encounter's fields, but for its mode. One that has enemies has the arena too.
    std::string encounter;
    /// The ruleset's `action`, and the profile `p` on top of a `plainProfile` with no personality.
    std::string rules;
    std::string conduct;
    std::string barks;
    /// Further units, abilities and profiles.
    std::string units;
    std::string abilities;
    std::string profiles;
    /// Rows of . and #. By default, an open square of 30 m.
    std::vector<std::string> tiles;
    std::string arena =
        "'party_starts': [{'x': 15, 'y': 15}], 'enemy_starts': [{'x': 25, 'y': 15}]";
};

/// A pack with the encounter `e`. Nothing misses, a block halves damage, a turn is 3 s and units
/// run 3 m a second. Of 100 HP, a `fighter` strikes for 20 and an `archer` shoots 8 m for 10. A
/// `post` has a million HP, and neither moves nor acts.
PackPtr actionPack(const ActionSetup& setup);

/// That encounter under our referee, with all its events and when they came.
struct ActionBout : BattleObserver {
    struct Timed : Event {
        Tick tick;
    };

    explicit ActionBout(const ActionSetup& setup, std::uint64_t seed = 1);

    /// Lets some ticks pass. False once it is over.
    bool run(Tick ticks = 1);
    const Combatant& unit(UnitId id) const { return *battle.situation().find(id); }
    const Agent& agent(UnitId id) const { return battle.crowd().agent(id - 1); }
    Tick now() const { return battle.situation().tick; }
    /// Of one unit, or with nobody, of all.
    std::vector<Timed> all(EventKind kind, UnitId id = kNobody) const;

    void resolved(const Situation& after, std::span<const Event> told) override {
        happened(after, told);
    }
    void happened(const Situation& after, std::span<const Event> told) override;

    PackPtr pack;
    Battle battle;
    std::vector<Timed> events;
};

/// A game that runs an action battle itself, with no arena. It starts with no units.
struct PartsGame : CGame {
    explicit PartsGame(const ActionSetup& setup = {}, std::uint64_t seed = 1);

    /// Of 100 HP and the profile `p`, at intelligence 1. Ids under 10 are of the party.
    foe_unit& add(foe_unit_id id, double x = 0, double z = 0, const char* profile = "p");
    /// Sets the units, lets time pass, and gives the events.
    std::vector<foe_event> tick(std::uint32_t ticks = 1);
    foe_agent agent(foe_unit_id id);
    bool claim(foe_unit_id id, foe_token token = FOE_TOKEN_MELEE);
};

}  // namespace foe::test
