#pragma once

#include "support/c_game.h"

namespace foe::test {

/// An encounter under our referee, through the C API. Its runtime is its own, as a peer's is.
struct RefereedGame : CGame {
    RefereedGame(const Pack& pack, const char* encounter, std::uint64_t seed,
                 foe_mode mode = FOE_MODE_USUAL)
        : CGame(pack) {
        foe_battle_destroy(std::exchange(battle, nullptr));
        const auto def = sized(foe_referee_def{.mode = mode, .seed = seed, .encounter = encounter});
        must(foe_referee_create(runtime, &def, &battle, &error));
    }

    foe_turn step() {
        auto turn = sized<foe_turn>();
        must(foe_referee_step(battle, &turn, &error));
        return turn;
    }

    /// Steps until the battle is over, or a claimed side is to act.
    foe_turn runOn() {
        foe_turn turn = step();
        while (turn.unit != 0 && turn.is_claimed == 0) turn = step();
        return turn;
    }

    foe_unit_state unit(foe_unit_id id) {
        auto state = sized<foe_unit_state>();
        must(foe_view_unit(foe_battle_view(battle), id, &state, &error));
        return state;
    }
};

}  // namespace foe::test
