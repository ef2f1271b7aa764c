#pragma once

#include "support/bout.h"

/// Small battles on maps, drawn where they are used.
namespace foe::test {

/// How a test's battle differs from the plain one. Each is some `json` without its braces.
struct MapRules {
    std::string ruleset;
    /// Of the profile `p`, which every unit has, on top of a `plainProfile`.
    std::string profile;
    /// Further fields of the arena, and further abilities and units.
    std::string arena;
    std::string abilities;
    std::string units;
    Mode mode = Mode::Grid;
};

/// A battle drawn as rows of tiles: # wall, o half cover, ~ obstacle, * ground that costs double,
/// + door, ^ a hazard of 10 HP and , clutter. A digit is where the unit of that id stands.
///
/// Every unit has 100 HP, a speed of 4 and one ability, and nothing misses: `fighter` strikes a
/// neighbour for 20, `archer` shoots 6 m for 10, and `dummy` does nothing. Unit 1 is the actor.
Fight mapFight(const std::vector<std::string>& rows, const std::vector<std::string>& party,
               const std::vector<std::string>& enemies, const MapRules& rules = {});

/// The middle of a tile of 1 m.
inline Vec3 at(double x, double y) {
    return {x + 0.5, 0, y + 0.5};
}

/// As "3,4".
std::string tileText(const Vec3& place);

inline Intent moveTo(const Vec3& place) {
    return {.kind = ActionKind::Move, .position = place};
}

/// A refereed battle on a map, in which the test gives every command.
struct MapBout : Bout {
    explicit MapBout(const Fight& fight) : Bout(fight.pack, fight.opening) {}

    /// Gives a unit a turn in which it uses an ability, from a place or where it stands.
    Refusal use(UnitId id, const std::string& ability, UnitId target, std::optional<Vec3> from = {},
                std::optional<Vec3> aim = {}) {
        return turn(id, command(id, ability, target, from, aim));
    }
    Intent command(UnitId id, const std::string& ability, UnitId target,
                   std::optional<Vec3> from = {}, std::optional<Vec3> aim = {}) {
        Intent intent = useOf(*pack, ability, target);
        intent.position = from.value_or(unit(id).position);
        intent.aim = aim;
        return intent;
    }
    /// The HP that each unit has lost, in order and with spaces between.
    std::string losses();
};

/// The actor's decision by its own profile, at intelligence 1.
inline DecisionRecord decisionIn(const Fight& fight) {
    return recordOf(*fight.pack, fight.opening, mindOf(*fight.pack, "p"));
}

inline const Intent& intentOf(const DecisionRecord& record) {
    return record.options.at(record.chosen).intent;
}

/// A seeded arena of every role and some heights, a ruleset with its tactical options thrown at
/// random, and two sides whose abilities have every shape, a push, a charge, a revival and a
/// summons. Its mode is by default `grid` or `free`.
Fight randomMapFight(std::uint64_t seed, std::optional<Mode> mode = {});

}  // namespace foe::test
