#pragma once

#include "support/action_game.h"
#include "support/fixtures.h"

namespace foe::test {

/// How a world differs from the plain one. Each is some `json` without its braces.
struct WorldSetup {
    /// The archetype `a`, a fighter that notices at once unless these say otherwise.
    std::string archetype;
    /// The states of its tree `t`, and that tree's other fields.
    std::string states = "{'id': 'idle'}";
    std::string tree;
    /// Rows of ., # and D for a door. By default, an open square of 30 m.
    std::vector<std::string> tiles;
    std::string arena;
};

/// A game with a world, through the C API. It starts with nobody in it.
struct WorldGame : CGame {
    struct Told {
        std::int64_t tick;
        foe_event_kind kind;
        foe_unit_id unit;
        std::string subject;
        std::string text;
    };

    static PackPtr packOf(const WorldSetup& setup);
    explicit WorldGame(const WorldSetup& setup = {});

    /// An enemy of the archetype `a`, or a `post` of the party that the game drives.
    foe_unit_id addAgent(double x, double z, double degrees = 0, const char* route = nullptr);
    foe_unit_id addPlayer(double x, double z);
    void put(foe_unit_id unit, double x, double z);
    void run(double seconds);
    /// Takes the place of the world.
    foe_status load(const std::string& saved);
    std::string save();

    foe_resident resident(foe_unit_id unit);
    std::string stateOf(foe_unit_id unit) { return resident(unit).state; }
    foe_unit_state body(foe_unit_id unit);
    foe_agent parts(foe_unit_id unit);
    /// The subjects of a unit's events of a kind so far, with spaces between.
    std::string subjects(foe_event_kind kind, foe_unit_id unit) const;
    std::vector<Told> all(foe_event_kind kind) const;

    std::vector<Told> told;
    int spawned = 0;
};

}  // namespace foe::test
