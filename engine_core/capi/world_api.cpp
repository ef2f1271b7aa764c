// The functions that act on the agents of a world.

#include <numbers>

#include "base/json.h"
#include "base/limits.h"
#include "capi/action_values.h"
#include "capi/game_battle.h"
#include "world/alert.h"
#include "world/state_runner.h"
#include "world/world.h"

using namespace foe;
using namespace foe::capi;

namespace {

static_assert(FOE_ANSWER_NOT_TAKEN == static_cast<int>(OrderOutcome::NotTaken) &&
              FOE_ORDER_CANCEL == static_cast<int>(OrderKind::Cancel) &&
              FOE_PRESENCE_DESPAWNED == static_cast<int>(Presence::Despawned) &&
              FOE_ALERT_FIGHTING == static_cast<int>(Alert::Fighting));

constexpr double kLoudest = 1e6;

using WorldTask = std::function<void(Call&, GameBattle&, World&)>;
using ResidentTask = std::function<void(Call&, GameBattle&, World&, const Self&)>;

foe_status onWorld(foe_battle* battle, foe_error* error, const WorldTask& task) {
    return onBattle(battle, error, [&](Call& call, GameBattle& fight) {
        World* world = fight.world(call);
        if (world == nullptr) return;
        task(call, fight, *world);
        fight.takeNews();
    });
}

Resident* residentIn(Call& call, World& world, UnitId id) {
    Resident* resident = world.residentOf(id);
    if (resident == nullptr)
        call.fail(FOE_BAD_ARGUMENT, "The world has no agent " + std::to_string(id) + ".");
    return call.isOk() ? resident : nullptr;
}

foe_status onResident(foe_battle* battle, UnitId id, foe_error* error, const ResidentTask& task) {
    const auto run = [&](Call& call, GameBattle& fight, World& world) {
        if (Resident* resident = residentIn(call, world, id))
            task(call, fight, world, world.selfOf(*resident));
    };
    return onWorld(battle, error, std::cref(run));
}

bool isActive(Call& call, const Self& self) {
    return self.body().standing() ? call.isOk()
                                  : call.fail(FOE_WRONG_STATE, inQuotes(self.resident.id) +
                                                                   " has fallen, or is away.");
}

/// Whether an id is 0, or that of a unit.
bool isUnitOrNobody(Call& call, GameBattle& fight, UnitId id) {
    return id == kNobody ? call.isOk() : fight.unit(call, id) != nullptr;
}

template <class Part>
Index partIn(Call& call, const Self& self, std::vector<Part> StateTree::* list, const char* noun,
             const char* id) {
    std::vector<std::string> known;
    if (self.resident.tree != kNoIndex) {
        const std::vector<Part>& parts =
            self.world.pack.trees().trees[self.resident.tree].spec->*list;
        const auto found = std::ranges::find(parts, textOf(id), &Part::id);
        if (found != parts.end()) return static_cast<Index>(found - parts.begin());
        for (const Part& part : parts) known.push_back(part.id);
    }
    call.fail(FOE_BAD_ARGUMENT, inQuotes(self.resident.id) + " has no " + noun + " " +
                                    inQuotes(textOf(id)) + "." + suggestion(textOf(id), known));
    return kNoIndex;
}

Index stateIn(Call& call, const Self& self, const char* id) {
    const Index position = partIn(call, self, &StateTree::states, "state", id);
    return position == kNoIndex
               ? kNoIndex
               : self.world.pack.trees().trees[self.resident.tree].first + position;
}

Arrival arrivalFrom(Call& call, GameBattle& fight, const foe_spawn_def& given) {
    const Terrain& terrain = fight.pack().terrain(fight.state().arena);
    const std::vector<Spawner>& spawners = terrain.arena().spawners;
    const auto known = std::ranges::find(spawners, textOf(given.id), &Spawner::id);
    if (known != spawners.end()) return arrivalOf(terrain, *known);
    Arrival arrival{.position = playersStart(terrain), .leader = given.leader};
    Spawner& spawner = arrival.spawner;
    spawner.id = given.id;
    spawner.name = textOf(given.name);
    spawner.archetype = textOf(given.archetype);
    spawner.unit = textOf(given.unit);
    spawner.route = textOf(given.route);
    spawner.side = static_cast<int>(given.side);
    spawner.facing = given.facing * 180 / std::numbers::pi;
    if ((given.flags & FOE_HAS_POSITION) != 0 && isPlace(call, &given.position, "The position"))
        arrival.position = fromC(given.position);
    call.isIn(given.side, 0, UINT8_MAX, "The side");
    call.isIn(given.facing, -1e6, 1e6, "The facing");
    call.check(isUtf8(spawner.id) && isUtf8(spawner.name), "The id and the name must be UTF-8.");
    isUnitOrNobody(call, fight, given.leader);
    return arrival;
}

foe_resident residentToC(const Self& self) {
    const Resident& own = self.resident;
    const Sensing& sensing = self.archetype.sensing;
    const bool sees = sensing.use == Supply::On;
    foe_resident made{.id = own.id.c_str(),
                      .archetype = own.archetype.c_str(),
                      .presence = static_cast<foe_presence>(own.presence),
                      .state = own.states.empty() ? "" : own.states.back().id.c_str(),
                      .seconds_in_state = own.states.empty()
                                              ? 0
                                              : secondsIn(own.clock - own.states.back().enteredAt),
                      .alert = static_cast<foe_alert>(own.alert),
                      .awareness = own.awareness(),
                      .target = own.target,
                      .focus = own.focus,
                      .home = toC(own.home),
                      .sight_range = sees ? sightRangeOf(sensing, own.alert) : 0,
                      .sight_width = sees ? sensing.sightWidth : 0,
                      .way = toC(self.body().position)};
    if (own.journey.crossed > 0) {
        made.is_moving = made.is_on_link = 1;
        made.way = toC(own.journey.path.back().place);
    } else if (const auto heading = self.world.realTime.headingOf(self.unit)) {
        made.is_moving = 1;
        made.way = toC(heading->first);
        made.metres_per_second = heading->second;
    }
    return made;
}

}  // namespace

foe_status foe_spawn(foe_battle* battle, const foe_spawn_def* def, foe_unit_id* unit,
                     foe_error* error) {
    return onWorld(battle, error, [&](Call& call, GameBattle& fight, World& world) {
        const foe_spawn_def given = call.read(def, "the definition");
        if (!call.has(unit, "The place for the unit") ||
            !call.check(!textOf(given.id).empty() && textOf(given.id).size() <= limits::kIdBytes,
                        "Give the agent an id of up to 120 bytes, as in \"player\"."))
            return;
        if (Resident* known = world.residentOf(textOf(given.id));
            known != nullptr && given.starts_anew == 0) {
            world.setSpawned(*known, true);
            *unit = known->unit;
            return;
        }
        const Arrival arrival = arrivalFrom(call, fight, given);
        if (!call.isOk()) return;
        const Result<UnitId> made = world.spawn(arrival);
        if (made) *unit = *made;
        if (!made) call.fail(FOE_BAD_ARGUMENT, made.problems());
    });
}

foe_status foe_despawn(foe_battle* battle, foe_unit_id unit, foe_error* error) {
    return onResident(battle, unit, error, [](Call&, GameBattle&, World& world, const Self& self) {
        world.setSpawned(self.resident, false);
    });
}

foe_status foe_suspend(foe_battle* battle, foe_unit_id unit, foe_bool suspended, foe_error* error) {
    return onResident(battle, unit, error, [&](Call&, GameBattle&, World& world, const Self& self) {
        world.suspend(self.resident, suspended != 0);
    });
}

foe_status foe_load_area(foe_battle* battle, const char* area, foe_bool loaded, foe_error* error) {
    return onWorld(battle, error, [&](Call& call, GameBattle& fight, World& world) {
        if (fight.pack().terrain(fight.state().arena).arena().area(textOf(area)) == nullptr)
            call.fail(FOE_BAD_ARGUMENT, "The arena has no area " + inQuotes(textOf(area)) + ".");
        if (call.isOk()) world.loadArea(area, loaded != 0);
    });
}

foe_status foe_find_resident(foe_battle* battle, const char* id, foe_unit_id* unit,
                             foe_error* error) {
    return onWorld(battle, error, [&](Call& call, GameBattle&, World& world) {
        if (!call.has(id, "The id") || !call.has(unit, "The place for the unit")) return;
        const Resident* found = world.residentOf(textOf(id));
        *unit = found != nullptr ? found->unit : kNobody;
    });
}

foe_status foe_get_resident(foe_battle* battle, foe_unit_id unit, foe_resident* resident,
                            foe_error* error) {
    return onResident(battle, unit, error, [&](Call& call, GameBattle&, World&, const Self& self) {
        if (call.fits(resident, "the resident")) Call::write(resident, residentToC(self));
    });
}

foe_status foe_is_in_state(foe_battle* battle, foe_unit_id unit, const char* state, foe_bool* isIn,
                           foe_error* error) {
    return onResident(battle, unit, error, [&](Call& call, GameBattle&, World&, const Self& self) {
        const Index index = stateIn(call, self, state);
        if (call.has(isIn, "The place for the answer"))
            *isIn =
                std::ranges::count(self.resident.states, index, &ActiveState::index) > 0 ? 1 : 0;
    });
}

foe_status foe_set_state(foe_battle* battle, foe_unit_id unit, const char* state,
                         foe_error* error) {
    return onResident(battle, unit, error, [&](Call& call, GameBattle&, World&, const Self& self) {
        const Index index = stateIn(call, self, state);
        if (isActive(call, self)) enterState(self, index, static_cast<Index>(StateCause::Game));
    });
}

foe_status foe_get_evaluator(foe_battle* battle, foe_unit_id unit, const char* evaluator,
                             double* value, foe_error* error) {
    return onResident(battle, unit, error, [&](Call& call, GameBattle&, World&, const Self& self) {
        const Index index = partIn(call, self, &StateTree::evaluators, "evaluator", evaluator);
        if (call.has(value, "The place for the value"))
            *value = self.resident.readings[index].value.value_or(0);
    });
}

foe_status foe_get_awareness(foe_battle* battle, foe_unit_id unit, foe_unit_id other,
                             double* awareness, foe_error* error) {
    return onResident(battle, unit, error,
                      [&](Call& call, GameBattle& fight, World&, const Self& self) {
                          if (fight.unit(call, other) == nullptr ||
                              !call.has(awareness, "The place for the awareness"))
                              return;
                          const Contact* contact = self.resident.contactOf(other);
                          *awareness = contact != nullptr ? contact->awareness : 0;
                      });
}

foe_status foe_make_noise(foe_battle* battle, const foe_noise* noise, foe_error* error) {
    return onWorld(battle, error, [&](Call& call, GameBattle& fight, World& world) {
        const foe_noise given = call.read(noise, "the noise");
        Resident* listener =
            given.listener != kNobody ? residentIn(call, world, given.listener) : nullptr;
        if (isPlace(call, &given.place, "The place") &&
            call.isIn(given.loudness, 0, kLoudest, "The loudness") &&
            isUnitOrNobody(call, fight, given.source))
            world.makeNoise({fromC(given.place), given.loudness, given.source}, listener);
    });
}

foe_status foe_sense(foe_battle* battle, foe_unit_id unit, foe_unit_id other, foe_bool senses,
                     foe_error* error) {
    return onResident(
        battle, unit, error, [&](Call& call, GameBattle& fight, World&, const Self& self) {
            if (self.archetype.sensing.use != Supply::Game)
                call.fail(FOE_WRONG_STATE, "The sensing of " + inQuotes(self.resident.id) +
                                               " is not the game's. See its archetype.");
            if (fight.unit(call, other) != nullptr &&
                call.check(other != unit, "A unit does not sense itself.") &&
                (senses != 0 || self.resident.contactOf(other) != nullptr))
                meet(self, other).isReported = senses != 0;
        });
}

foe_status foe_hurt(foe_battle* battle, foe_unit_id unit, foe_unit_id source, double amount,
                    foe_error* error) {
    return onWorld(battle, error, [&](Call& call, GameBattle& fight, World& world) {
        const Combatant* victim = fight.unit(call, unit);
        if (isUnitOrNobody(call, fight, source) && call.isIn(amount, -1e9, 1e9, "The amount") &&
            victim->standing())
            world.hurt(unit, source, amount);
    });
}

foe_status foe_raise_alarm(foe_battle* battle, foe_unit_id unit, foe_error* error) {
    return onResident(battle, unit, error, [](Call& call, GameBattle&, World&, const Self& self) {
        if (isActive(call, self)) raiseAlarm(self);
    });
}

foe_status foe_signal(foe_battle* battle, foe_unit_id unit, const char* name, foe_error* error) {
    return onWorld(battle, error, [&](Call& call, GameBattle&, World& world) {
        Resident* receiver = unit != kNobody ? residentIn(call, world, unit) : nullptr;
        if (call.has(name, "The name")) world.signal(symbolOf(name), receiver);
    });
}

foe_status foe_send(foe_battle* battle, foe_unit_id unit, const foe_vec3* place, double pace,
                    foe_error* error) {
    return onResident(
        battle, unit, error, [&](Call& call, GameBattle&, World& world, const Self& self) {
            if (self.resident.tree != kNoIndex || !self.world.realTime.isGames(self.unit))
                call.fail(FOE_WRONG_STATE, "The game does not drive " + inQuotes(self.resident.id) +
                                               ". See foe_give_order.");
            if (!isActive(call, self) || !call.isIn(pace, 0, 1, "The pace")) return;
            if (place == nullptr) return world.send(self.resident, std::nullopt);
            if (isPlace(call, place, "The place"))
                world.send(self.resident,
                           Destination{fromC(*place), Destination::kExactly, pace > 0 ? pace : 1});
        });
}

foe_status foe_give_order(foe_battle* battle, const foe_order* order, foe_order_answer* answer,
                          foe_error* error) {
    return onWorld(battle, error, [&](Call& call, GameBattle& fight, World& world) {
        const foe_order given = call.read(order, "the order");
        if (!call.has(answer, "The place for the answer") ||
            !call.isIn(given.kind, 0, FOE_ORDER_CANCEL, "The kind") ||
            residentIn(call, world, given.receiver) == nullptr ||
            !isUnitOrNobody(call, fight, given.giver) ||
            !isPlace(call, &given.marker, "The marker") ||
            !call.isIn(given.loudness, 0, kLoudest, "The loudness"))
            return;
        *answer = static_cast<foe_order_answer>(
            world.order({static_cast<OrderKind>(given.kind), given.id, given.giver, given.receiver,
                         given.target, fromC(given.marker), given.loudness}));
    });
}
