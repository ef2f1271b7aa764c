#include "world/saved_world.h"

#include <numbers>

#include "assets/format.h"
#include "base/json.h"
#include "base/limits.h"
#include "trace/json_io.h"
#include "trace/situation_document.h"
#include "world/self.h"

namespace foe {

// These lists are the stored format.

template <class Io>
static void transfer(Io& io, Contact& v) {
    io("unit", v.unit)("awareness", v.awareness)("is_sure", v.isSure)("is_sensed", v.isSensed);
    io("is_reported", v.isReported)("sensed_at", v.sensedAt)("place", v.place)("threat", v.threat);
}

template <class Io>
static void transfer(Io& io, TaskRun& v) {
    io.choice("course", v.course, {"running", "done", "failed"})("has_begun", v.hasBegun);
    io("ticks", v.ticks)("facing", v.facing)("failed_at", v.failedAt);
}

template <class Io>
static void transfer(Io& io, ActiveState& v) {
    io("id", v.id)("entered_at", v.enteredAt)("tasks", v.runs);
}

template <class Io>
static void transfer(Io& io, StateNote& v) {
    io("id", v.id)("resumes_at", v.resumesAt)("ready_at", v.readyAt);
}

template <class Io>
static void transfer(Io& io, Readout& v) {
    io("id", v.id)("value", v.value);
}

template <class Io>
static void transfer(Io& io, Order& v) {
    io.choice("kind", v.kind, {"follow", "move", "attack", "cancel"})("target", v.target)("marker",
                                                                                          v.marker);
}

template <class Io>
static void transfer(Io& io, Destination& v) {
    io("goal", v.goal)("within", v.within)("pace", v.pace);
}

template <class Io>
static void transfer(Io& io, Resident& v) {
    io("id", v.id)("unit", v.unit)("archetype", v.archetype)("route", v.route)("home", v.home);
    io("home_facing", v.homeFacing)("leader", v.leader)("is_held", v.isHeld)("clock", v.clock);
    io.choice("presence", v.presence, {"active", "suspended", "despawned"});
    io("contacts", v.contacts)("perceived_at", v.perceivedAt)("spot", v.spot)("focus", v.focus);
    io.choice("interest", v.interest, {"threat", "prey", "desirable"})("target", v.target);
    io.choice("alert", v.alert, {"calm", "suspicious", "searching", "fighting"});
    io("wary_until", v.waryUntil)("searches_until", v.searchesUntil)("alarm_at", v.alarmAt);
    io("states", v.states)("ran_at", v.ranAt)("notes", v.notes)("evaluators", v.readings);
    io("events", v.triggers)("signals", v.signalled)("route_point", v.routePoint)("goes_back",
                                                                                  v.goesBack);
    io("order", v.order)("order_state", v.orderState)("orders_heard", v.ordersHeard)("errand",
                                                                                     v.errand);
}

template <class Io>
static void transfer(Io& io, Population& v) {
    io("intelligence", v.intelligence)("party_intelligence", v.partyIntelligence);
    io("unloaded_areas", v.unloaded)("agents", v.residents);
}

namespace {

/// Brings within bounds what a saved game, which anyone can edit, may have outside them.
void confineResident(const Terrain& terrain, const Situation& situation, Resident& resident) {
    const auto isStranger = [&](UnitId id) { return situation.find(id) == nullptr; };
    const auto confine = [&](Vec3& place) { place = confined(terrain, place); };
    const auto wrap = [](double& angle) { angle = std::remainder(angle, 2 * std::numbers::pi); };
    std::erase_if(resident.contacts, [&](const Contact& one) { return isStranger(one.unit); });
    for (Contact& contact : resident.contacts) {
        confine(contact.place);
        contact.awareness = std::clamp(contact.awareness, 0.0, 1.0);
        contact.threat = std::clamp(contact.threat, 0.0, limits::kMagnitude);
    }
    for (ActiveState& state : resident.states) {
        for (TaskRun& run : state.runs) wrap(run.facing);
    }
    for (Readout& reading : resident.readings) {
        if (reading.value)
            reading.value = std::clamp(*reading.value, -limits::kMagnitude, limits::kMagnitude);
    }
    confine(resident.home);
    wrap(resident.homeFacing);
    if (resident.spot) confine(*resident.spot);
    if (resident.errand) resident.errand->pace = std::clamp(resident.errand->pace, 0.05, 1.0);
    if (resident.order && resident.order->kind == OrderKind::Attack &&
        isStranger(resident.order->target))
        resident.order.reset();
    resident.perceivedAt = std::min(resident.perceivedAt, resident.clock);
    resident.ranAt = std::min(resident.ranAt, resident.clock);
}

std::optional<Problem> fitUnits(const Pack& pack, Situation& situation) {
    const Terrain& terrain = pack.terrain(situation.arena);
    std::erase_if(situation.openDoors,
                  [&](TileId id) { return id >= terrain.size() || !terrain.ground(id).opens; });
    UnitId last = kNobody;
    for (Combatant& unit : situation.units) {
        std::optional<std::string> fault = unitFault(pack, unit);
        if (unit.id != ++last) fault = "Units must be numbered in order from 1.";
        if (!fault && pack.ids(Domain::Profile).size() <= unit.mind.profile)
            fault = "A unit has no profile.";
        if (fault) return Problem{*fault, "situation.units." + std::to_string(last - 1)};
        unit.charge.reset();
        unit.position = outOfWalls(Board(terrain, situation.openDoors), unit.position);
    }
    return std::nullopt;
}

std::optional<Problem> fitResidents(const Pack& pack, WorldState& world) {
    UnitId last = kNobody;
    std::size_t position = 0;
    for (Resident& resident : world.population.residents) {
        const std::string path = "agents." + std::to_string(position++);
        Combatant* body = world.situation.find(resident.unit);
        if (body == nullptr || std::exchange(last, resident.unit) >= resident.unit)
            return Problem{"Each agent needs a unit of its own, in order.",
                           childPath(path, "unit")};
        if (!resident.archetype.empty() &&
            pack.indexOf(Domain::Archetype, resident.archetype) == kNoIndex)
            return Problem{unknownId(pack.assets(), Domain::Archetype, resident.archetype),
                           childPath(path, "archetype")};
        body->fled = resident.presence != Presence::Active;
        confineResident(pack.terrain(world.situation.arena), world.situation, resident);
    }
    for (double* level : {&world.population.intelligence, &world.population.partyIntelligence})
        *level = std::clamp(*level, 0.0, 1.0);
    return std::nullopt;
}

}  // namespace

std::string saveWorld(const Pack& pack, const Situation& situation, const Population& population) {
    Value document = formatHeader(kWorldFormat);
    document.set("situation", toDocument(pack, {situation}));
    Value rest = JsonWriter(pack, {}).write(population);
    for (auto& [key, member] : rest.members()) document.set(key, std::move(member));
    return writeJsonLine(document);
}

Result<WorldState> loadWorld(const Pack& pack, std::string_view text) {
    const Result<Value> document = parseJson(text);
    if (!document) return document.problems();
    if (std::optional<std::string> fault = formatFault(kWorldFormat, *document))
        return Problem{*fault};
    Result<Moment> moment = fromDocument(pack, (*document)["situation"], "situation");
    if (!moment) return moment.problems();
    WorldState world{std::move(moment->situation)};
    Situation& situation = world.situation;
    Problems problems;
    JsonReader(pack, *document, "", problems).read(world.population);
    if (!problems.empty()) return problems;
    if (situation.mode != Mode::Action || situation.tick < 0 ||
        situation.units.size() > limits::kUnits)
        return Problem{"It is not the situation of a world.", "situation"};
    situation.options.reset();
    std::optional<Problem> problem = fitUnits(pack, situation);
    if (!problem) problem = fitResidents(pack, world);
    if (!problem) problem = admitNewcomers(pack, world);
    if (problem) return *problem;
    return world;
}

}  // namespace foe
