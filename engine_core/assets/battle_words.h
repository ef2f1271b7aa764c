#pragma once

#include <cstdint>

#include "assets/asset.h"

namespace foe {

/// How a battle is run.
enum class Mode : std::uint8_t { Turn, Atb, Grid, Free, Action };

/// Whether units move about an arena, rather than stand in rows.
constexpr bool isOnMap(Mode mode) {
    return mode >= Mode::Grid;
}

/// Whether time passes in ticks, rather than in turns.
constexpr bool isTimed(Mode mode) {
    return mode == Mode::Atb || mode == Mode::Action;
}

/// How the party can win, besides by beating every enemy.
enum class Objective : std::uint8_t { Rout, DefeatLeader, Survive, Reach };

/// Where a unit stands in a turn battle. Melee cannot reach the back row while the front stands.
enum class Row : std::uint8_t { Front, Back };

/// A unit that its foes may single out.
enum class Vip : std::uint8_t { None, Leader, Escorted };

table::Typed<Mode> modeChoice();
table::Typed<Row> rowChoice();

}  // namespace foe
