#include "capi/action_values.h"
#include "capi/game_battle.h"

using namespace foe;
using namespace foe::capi;

namespace {

using CrowdTask = std::function<void(Call&, GameBattle&, Crowd&)>;

foe_status onCrowd(foe_battle* battle, foe_error* error, const CrowdTask& task) {
    return onBattle(battle, error, [&](Call& call, GameBattle& fight) {
        Crowd* crowd = fight.crowd(call);
        if (crowd == nullptr) return;
        task(call, fight, *crowd);
        fight.takeNews();
    });
}

template <class Task>
foe_status onAgent(foe_battle* battle, foe_unit_id id, foe_error* error, Task task) {
    const auto run = [&](Call& call, GameBattle& fight, Crowd& crowd) {
        const std::size_t unit = unitIn(call, crowd, id);
        if (call.isOk()) task(call, fight, crowd, unit);
    };
    // A reference fits in a std::function, which then allocates nothing.
    return onCrowd(battle, error, std::cref(run));
}

bool areFoes(Call& call, const Crowd& crowd, std::size_t unit, UnitId id) {
    const std::size_t other = unitIn(call, crowd, id);
    const std::vector<Combatant>& units = crowd.situation().units;
    return call.isOk() &&
           call.check(units[other].side != units[unit].side, "The two units are of one side.");
}

}  // namespace

foe_status foe_tick(foe_battle* battle, uint32_t ticks, foe_clock* clock, foe_error* error) {
    return onBattle(battle, error, [&](Call& call, GameBattle& fight) {
        if (!call.fits(clock, "the clock")) return;
        const foe_clock now = fight.tick(call, ticks);
        if (call.isOk()) Call::write(clock, now);
    });
}

foe_status foe_set_driver(foe_battle* battle, foe_unit_id unit, foe_driver driver,
                          foe_error* error) {
    return onBattle(battle, error, [&](Call& call, GameBattle& fight) {
        if (call.isIn(driver, 0, FOE_DRIVER_GAME, "The driver"))
            fight.setDriver(call, unit, driver == FOE_DRIVER_GAME);
    });
}

foe_status foe_place_unit(foe_battle* battle, foe_unit_id unit, const foe_vec3* position,
                          double facing, foe_error* error) {
    return onBattle(battle, error, [&](Call& call, GameBattle& fight) {
        if (isPlace(call, position, "The position") && call.isIn(facing, -1e6, 1e6, "The facing"))
            fight.placeUnit(call, unit, fromC(*position), facing);
    });
}

foe_status foe_get_agent(foe_battle* battle, foe_unit_id unit, foe_agent* agent, foe_error* error) {
    return onAgent(battle, unit, error,
                   [&](Call& call, GameBattle& fight, Crowd& crowd, std::size_t own) {
                       if (!call.fits(agent, "the agent")) return;
                       foe_agent made = agentOf(crowd, own);
                       made.is_busy = fight.isBusy(own) ? 1 : 0;
                       Call::write(agent, made);
                   });
}

foe_status foe_claim_token(foe_battle* battle, foe_unit_id unit, foe_token token, foe_bool* granted,
                           foe_error* error) {
    return onAgent(
        battle, unit, error, [&](Call& call, GameBattle& fight, Crowd& crowd, std::size_t own) {
            if (fight.isRunByGame(call) &&
                call.isIn(token, FOE_TOKEN_MELEE, FOE_TOKEN_RANGED, "The token") &&
                call.has(granted, "The place for the answer"))
                *granted = crowd.agent(own).isPresent &&
                                   crowd.claim(own, static_cast<TokenKind>(token - FOE_TOKEN_MELEE))
                               ? 1
                               : 0;
        });
}

foe_status foe_release_token(foe_battle* battle, foe_unit_id unit, foe_error* error) {
    return onAgent(battle, unit, error,
                   [](Call& call, GameBattle& fight, Crowd& crowd, std::size_t own) {
                       if (fight.isRunByGame(call)) crowd.release(own);
                   });
}

foe_status foe_interrupt(foe_battle* battle, foe_unit_id unit, foe_error* error) {
    return onAgent(battle, unit, error,
                   [](Call& /*call*/, GameBattle& fight, Crowd& crowd, std::size_t own) {
                       if (crowd.agent(own).isPresent) fight.interrupt(own);
                   });
}

foe_status foe_add_threat(foe_battle* battle, foe_unit_id unit, foe_unit_id foe, double amount,
                          foe_error* error) {
    return onAgent(
        battle, unit, error, [&](Call& call, GameBattle& /*fight*/, Crowd& crowd, std::size_t own) {
            if (areFoes(call, crowd, own, foe) && call.isIn(amount, -1e9, 1e9, "The amount"))
                crowd.addThreat(own, foe, amount);
        });
}

foe_status foe_get_threat(foe_battle* battle, foe_unit_id unit, foe_unit_id foe, double* threat,
                          foe_error* error) {
    return onAgent(
        battle, unit, error, [&](Call& call, GameBattle& fight, Crowd& crowd, std::size_t own) {
            if (fight.unit(call, foe) != nullptr && call.has(threat, "The place for the threat"))
                *threat = crowd.threatOf(own, foe);
        });
}

foe_status foe_set_target(foe_battle* battle, foe_unit_id unit, foe_unit_id target,
                          foe_error* error) {
    return onAgent(battle, unit, error,
                   [&](Call& call, GameBattle& /*fight*/, Crowd& crowd, std::size_t own) {
                       if (target == kNobody || areFoes(call, crowd, own, target))
                           crowd.order(own, target);
                   });
}

foe_status foe_begin_telegraph(foe_battle* battle, const foe_attack* attack,
                               foe_telegraph* telegraph, foe_error* error) {
    return onCrowd(battle, error, [attack, telegraph](Call& call, GameBattle& fight, Crowd& crowd) {
        const foe_attack given = call.read(attack, "the attack");
        if (!fight.isRunByGame(call) || !call.fits(telegraph, "the telegraph")) return;
        if (const Telegraph* begun = beginAttack(call, crowd, given))
            Call::write(telegraph, toC(fight.pack(), *begun, crowd.now()));
    });
}

foe_status foe_telegraph_count(foe_battle* battle, uint32_t* count, foe_error* error) {
    return onCrowd(battle, error, [count](Call& call, GameBattle& /*fight*/, Crowd& crowd) {
        if (call.has(count, "The place for the count"))
            *count = static_cast<uint32_t>(crowd.telegraphs().size());
    });
}

foe_status foe_get_telegraph(foe_battle* battle, foe_index position, foe_telegraph* telegraph,
                             foe_error* error) {
    return onCrowd(
        battle, error, [position, telegraph](Call& call, GameBattle& fight, Crowd& crowd) {
            if (call.fits(telegraph, "the telegraph") &&
                call.isBelow(position, crowd.telegraphs().size(), "telegraph"))
                Call::write(telegraph,
                            toC(fight.pack(), crowd.telegraphs()[position], crowd.now()));
        });
}

foe_status foe_bark(foe_battle* battle, foe_unit_id unit, foe_bark_cause cause, foe_bool* speaks,
                    foe_error* error) {
    return onAgent(battle, unit, error,
                   [&](Call& call, GameBattle& /*fight*/, Crowd& crowd, std::size_t own) {
                       if (call.isIn(cause, 0, FOE_BARK_ARRIVE, "The cause") &&
                           call.has(speaks, "The place for the answer"))
                           *speaks = crowd.bark(own, static_cast<BarkCause>(cause)) ? 1 : 0;
                   });
}

foe_status foe_set_viewer(foe_battle* battle, const foe_vec3* position, foe_error* error) {
    return onCrowd(battle, error, [position](Call& call, GameBattle& /*fight*/, Crowd& crowd) {
        if (isPlace(call, position, "The position")) crowd.setViewer(fromC(*position));
    });
}

foe_status foe_set_seen(foe_battle* battle, foe_unit_id unit, foe_bool seen, foe_error* error) {
    return onAgent(battle, unit, error,
                   [&](Call& /*call*/, GameBattle& /*fight*/, Crowd& crowd, std::size_t own) {
                       crowd.setSeen(own, seen != 0);
                   });
}

foe_status foe_get_director(foe_battle* battle, foe_director* director, foe_error* error) {
    return onCrowd(battle, error, [director](Call& call, GameBattle& /*fight*/, Crowd& crowd) {
        if (!call.fits(director, "the director")) return;
        const DirectorRules& rules = crowd.pressure().director;
        const std::optional<std::size_t> hero = crowd.mostStressed();
        Call::write(director,
                    {.pace = rules.spawns.empty()
                                 ? FOE_PACE_NONE
                                 : FOE_PACE_BUILD + static_cast<foe_pace>(crowd.director().state()),
                     .stress = hero ? crowd.stressOf(*hero) : 0,
                     .left = static_cast<uint32_t>(crowd.director().left(rules))});
    });
}

foe_status foe_add_stress(foe_battle* battle, foe_unit_id unit, double amount, foe_error* error) {
    return onAgent(battle, unit, error,
                   [&](Call& call, GameBattle& /*fight*/, Crowd& crowd, std::size_t own) {
                       if (call.isIn(amount, -1, 1, "The amount") &&
                           call.check(crowd.situation().units[own].side == kPartySide,
                                      "Only the party has stress."))
                           crowd.addStress(own, amount);
                   });
}
