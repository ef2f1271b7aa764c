#include "base/limits.h"
#include "battle/staging.h"
#include "capi/events.h"
#include "capi/game_battle.h"

using namespace foe;
using namespace foe::capi;

namespace {

/// All of an encounter but its units.
void takeSetting(Call& call, const Pack& pack, const foe_battle_def& def, Situation& situation) {
    std::string arena(textOf(def.arena));
    if (def.encounter != nullptr)
        situation.encounter = call.indexOf(pack, Domain::Encounter, def.encounter);
    if (situation.encounter != kNoIndex) {
        const Encounter& encounter =
            pack.assets().encounters.at(pack.ids(Domain::Encounter)[situation.encounter]);
        situation = settingOf(encounter, situation.encounter);
        if (arena.empty()) arena = encounter.arena;
    }
    situation.mode = call.modeOf(def.mode).value_or(situation.mode);
    situation.battleSeed = def.seed;
    if (!arena.empty() && isOnMap(situation.mode))
        situation.arena = call.indexOf(pack, Domain::Arena, arena.c_str());
    call.check(
        def.arena == nullptr || isOnMap(situation.mode),
        "A battle in rows has no arena. Use FOE_MODE_GRID, FOE_MODE_FREE or FOE_MODE_ACTION.");
}

foe_status decide(foe_battle* battle, const foe_request* request, bool takesBest,
                  foe_choice* choice, foe_error* error) {
    return onBattle(battle, error, [&](Call& call, GameBattle& fight) {
        const foe_request given = call.read(request, "the request");
        if (call.fits(choice, "the choice")) fight.decide(call, given, takesBest, choice);
    });
}

}  // namespace

foe_status foe_battle_create(foe_runtime* runtime, const foe_battle_def* def, foe_battle** battle,
                             foe_error* error) {
    return run(error, [&](Call& call) {
        if (call.has(static_cast<void*>(battle), "The place for the battle")) *battle = nullptr;
        const foe_battle_def given =
            def != nullptr ? call.read(def, "the definition") : foe_battle_def{};
        if (!call.has(runtime, "The runtime")) return;
        Setup setup = runtime->shared->controls.setup();
        BatchDesk& desk = runtime->shared->controls.batches();
        std::optional<BatchSlip> slip = call.isOk() ? desk.redeem(given.ticket) : std::nullopt;
        if (!call.check(slip || given.ticket == 0, "That ticket has been used, or is no ticket."))
            return;
        if (slip) setup = {slip->job->pack, setup.callbacks};
        Situation opening;
        takeSetting(call, *setup.pack, given, opening);
        if (slip) opening.battleSeed = slip->seed();
        if (call.isOk()) {
            *battle = new foe_battle(runtime->shared, std::move(setup), std::move(opening),
                                     std::string(textOf(given.name)), false, std::move(slip));
        } else if (slip) {
            runtime->shared->recorder.tellStudio(
                desk.giveUp(*slip, "The game could not create the battle."));
        }
    });
}

void foe_battle_destroy(foe_battle* battle) {
    destroy(battle);
}

foe_mode foe_battle_mode(const foe_battle* battle) {
    return isLive(battle) ? FOE_MODE_TURN + static_cast<foe_mode>(battle->state().mode)
                          : FOE_MODE_USUAL;
}

const foe_view* foe_battle_view(foe_battle* battle) {
    const foe_view* view = nullptr;
    onBattle(
        battle, nullptr, [&](Call& /*call*/, GameBattle& fight) { view = &fight.view(); }, true);
    return view;
}

foe_status foe_set_units(foe_battle* battle, const foe_array* units, foe_error* error) {
    return onBattle(battle, error, [&](Call& call, GameBattle& fight) {
        if (call.has(units, "The array")) fight.setUnits(call, *units);
    });
}

foe_status foe_remove_unit(foe_battle* battle, foe_unit_id unit, foe_error* error) {
    return onBattle(battle, error,
                    [&](Call& call, GameBattle& fight) { fight.removeUnit(call, unit); });
}

foe_status foe_set_time(foe_battle* battle, int32_t round, int64_t tick, foe_error* error) {
    return onBattle(battle, error, [&](Call& call, GameBattle& fight) {
        if (fight.isInAction())
            call.fail(FOE_WRONG_STATE, "An action battle keeps its own time. See foe_tick.");
        if (!fight.isRunByGame(call) || !call.isIn(round, 1, INT32_MAX, "The round") ||
            !call.isIn(static_cast<double>(tick), 0, limits::kMagnitude, "The tick"))
            return;
        fight.state().turn = round;
        fight.state().tick = tick;
    });
}

foe_status foe_set_flag(foe_battle* battle, const char* name, foe_bool raised, foe_error* error) {
    return onBattle(battle, error, [&](Call& call, GameBattle& fight) {
        if (!call.has(name, "The name")) return;
        std::erase(fight.state().flags, symbolOf(name));
        if (raised != 0) fight.state().flags.push_back(symbolOf(name));
    });
}

foe_status foe_set_team_value(foe_battle* battle, uint32_t side, const char* name, double value,
                              foe_error* error) {
    return onBattle(battle, error, [&](Call& call, GameBattle& fight) {
        if (call.has(name, "The name") && call.isIn(side, 0, UINT8_MAX, "The side") &&
            call.isIn(value, -limits::kMagnitude, limits::kMagnitude, "The value"))
            setTeamValue(fight.state(), {static_cast<std::uint8_t>(side), symbolOf(name), value});
    });
}

foe_status foe_set_pact(foe_battle* battle, foe_unit_id first, foe_unit_id second, foe_bool holds,
                        foe_error* error) {
    return onBattle(battle, error, [&](Call& call, GameBattle& fight) {
        if (!fight.isRunByGame(call) || fight.unit(call, first) == nullptr ||
            fight.unit(call, second) == nullptr ||
            !call.check(first != second, "A pact needs two different units."))
            return;
        std::vector<Pact>& pacts = fight.state().pacts;
        std::erase_if(pacts, [&](const Pact& pact) {
            return std::minmax(pact.first, pact.second) == std::minmax(first, second);
        });
        if (holds != 0) pacts.push_back({first, second});
    });
}

foe_status foe_set_door(foe_battle* battle, const foe_vec3* place, foe_bool open,
                        foe_error* error) {
    return onBattle(battle, error, [&](Call& call, GameBattle& fight) {
        Situation& state = fight.state();
        const Terrain& terrain = fight.pack().terrain(state.arena);
        if ((!fight.isWorld() && !fight.isRunByGame(call)) || !call.isPoint(place, "The place") ||
            !call.check(terrain.contains(fromC(*place)), "The place is outside the arena."))
            return;
        const TileId tile = terrain.idAt(fromC(*place));
        std::erase(state.openDoors, tile);
        if (open != 0) state.openDoors.push_back(tile);
    });
}

foe_status foe_swap_profile(foe_battle* battle, foe_unit_id unit, const char* profile,
                            foe_error* error) {
    return onBattle(battle, error, [&](Call& call, GameBattle& fight) {
        const Index index = call.indexOf(fight.pack(), Domain::Profile, profile);
        if (Combatant* one = fight.unit(call, unit)) swapProfile(fight.pack(), *one, index);
    });
}

foe_status foe_advance_phases(foe_battle* battle, foe_unit_id unit, uint32_t* cue_count,
                              foe_error* error) {
    return onBattle(battle, error, [&](Call& call, GameBattle& fight) {
        if (call.has(cue_count, "The place for the count")) fight.advancePhases(call, unit);
        if (call.isOk()) *cue_count = static_cast<uint32_t>(fight.cues().items.size());
    });
}

foe_status foe_get_cue(const foe_battle* battle, uint32_t position, foe_cue* cue,
                       foe_error* error) {
    return run(error, [&](Call& call) {
        if (call.has(battle, "The battle") && call.fits(cue, "the cue") &&
            call.isBelow(position, battle->cues().items.size(), "cue"))
            Call::write(cue, toC(*battle->cues().pack, battle->cues().items[position]));
    });
}

foe_status foe_hp_floor(foe_battle* battle, foe_unit_id unit, double* floor, foe_error* error) {
    return onBattle(battle, error, [&](Call& call, GameBattle& fight) {
        const Combatant* one = fight.unit(call, unit);
        if (call.has(floor, "The place for the floor")) *floor = hpFloor(fight.pack(), *one);
    });
}

foe_status foe_decide(foe_battle* battle, const foe_request* request, foe_choice* choice,
                      foe_error* error) {
    return decide(battle, request, false, choice, error);
}

foe_status foe_best_action(foe_battle* battle, const foe_request* request, foe_choice* choice,
                           foe_error* error) {
    return decide(battle, request, true, choice, error);
}

foe_status foe_begin_decision(foe_battle* battle, const foe_request* request, foe_error* error) {
    return onBattle(battle, error, [&](Call& call, GameBattle& fight) {
        fight.beginDecision(call, call.read(request, "the request"));
    });
}

foe_status foe_think(foe_battle* battle, uint32_t microseconds, foe_bool* ready, foe_choice* choice,
                     foe_error* error) {
    return onBattle(battle, error, [&](Call& call, GameBattle& fight) {
        if (call.has(ready, "The place for ready") && call.fits(choice, "the choice"))
            *ready = fight.think(call, std::chrono::microseconds(microseconds), choice) ? 1 : 0;
    });
}

foe_status foe_report_result(foe_battle* battle, const foe_result* result, foe_error* error) {
    return onBattle(battle, error, [&](Call& call, GameBattle& fight) {
        fight.report(call, call.read(result, "the result"));
    });
}

foe_status foe_report_skip(foe_battle* battle, foe_unit_id unit, const char* reason,
                           foe_error* error) {
    return onBattle(battle, error,
                    [&](Call& call, GameBattle& fight) { fight.skip(call, unit, textOf(reason)); });
}

foe_status foe_report_events(foe_battle* battle, const foe_array* events, foe_error* error) {
    return onBattle(battle, error, [&](Call& call, GameBattle& fight) {
        if (call.has(events, "The array")) fight.reportEvents(call, *events);
    });
}

foe_status foe_report_end(foe_battle* battle, foe_winner winner, foe_error* error) {
    return onBattle(battle, error, [&](Call& call, GameBattle& fight) {
        constexpr std::array kWinners{Winner::Nobody, Winner::Party, Winner::Enemies};
        if (fight.isRunByGame(call) && call.isIn(winner, 0, FOE_WINNER_ENEMIES, "The winner"))
            fight.end(kWinners[static_cast<std::size_t>(winner)]);
    });
}

foe_status foe_test_condition(foe_battle* battle, foe_unit_id unit, foe_unit_id target,
                              const char* condition, foe_bool* holds, foe_error* error) {
    return onBattle(battle, error, [&](Call& call, GameBattle& fight) {
        if (!call.has(condition, "The condition") || !call.has(holds, "The place for the answer"))
            return;
        const bool answer = fight.holds(call, unit, target, condition);
        if (call.isOk()) *holds = answer ? 1 : 0;
    });
}
