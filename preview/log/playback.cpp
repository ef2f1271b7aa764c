#include "log/playback.h"

#include <fmt/format.h>

#include "base/text.h"
#include "options/movement.h"

namespace foe {
namespace {

void show(const Pack& pack, const Event& event, Situation& situation) {
    Combatant* unit = situation.find(event.unit);
    if (unit == nullptr) return;
    const Terrain& terrain = pack.terrain(situation.arena);
    const bool isPlaced = isOnMap(situation.mode) && terrain.contains(event.place);
    switch (event.kind) {
        case EventKind::Damaged: unit->hp -= event.amount; break;
        case EventKind::Revived:
            if (isPlaced) unit->position = event.place;
            [[fallthrough]];
        case EventKind::Healed: unit->hp += event.amount; break;
        case EventKind::Fell:
            unit->hp = 0;
            unit->statuses.clear();
            break;
        case EventKind::Fled:
        case EventKind::Left: unit->fled = true; break;
        case EventKind::Guarded: unit->guarding = true; break;
        case EventKind::GainedStatus:
        case EventKind::LostStatus:
            std::erase_if(unit->statuses,
                          [&](const HeldStatus& held) { return held.status == event.subject; });
            if (event.kind == EventKind::GainedStatus && event.subject < pack.statuses().size())
                unit->statuses.push_back({event.subject});
            break;
        case EventKind::Moved:
        case EventKind::Pushed:
            if (isPlaced) unit->position = event.place;
            break;
        case EventKind::OpenedDoor:
            if (isPlaced) situation.openDoors.push_back(terrain.idAt(event.place));
            break;
        default: break;
    }
}

}  // namespace

Situation situationAfter(const Step& step) {
    Situation situation = step.record.situation;
    for (const Event& event : step.result) show(*step.pack, event, situation);
    return situation;
}

std::vector<Vec3> routeOf(const Step& step, const Intent& intent) {
    const Situation& situation = step.record.situation;
    const Combatant& actor = *situation.find(situation.actor);
    std::vector<Vec3> route{actor.position};
    if (!isOnMap(situation.mode) || intent.position == actor.position) return route;
    if (!situation.options) {
        const Battlefield field(*step.pack, situation);
        Stats stats;
        stats.measure(*step.pack, actor);
        Movement movement;
        movement.begin(field, stats, movementLeft(situation, actor));
        movement.routeTo(intent.position);
        for (const TileId tile : movement.entered())
            route.push_back(field.terrain().centreOf(field.terrain().tileOf(tile)));
        if (route.size() > 1) route.pop_back();
        if (movement.bend()) route.push_back(*movement.bend());
    }
    route.push_back(intent.position);
    return route;
}

Vec3 pointAlong(std::span<const Vec3> route, double share) {
    double left = 0;
    for (std::size_t i = 1; i < route.size(); ++i)
        left += share * flat::distance(route[i - 1], route[i]);
    for (std::size_t i = 1; i < route.size(); ++i) {
        const double leg = flat::distance(route[i - 1], route[i]);
        if (left < leg) return route[i - 1] + (route[i] - route[i - 1]) * (left / leg);
        left -= leg;
    }
    return route.back();
}

std::string tollOn(const Step& step, UnitId unit) {
    double change = 0;
    std::vector<std::string> words;
    for (const Event& event : step.result) {
        if (event.unit != unit) continue;
        if (event.kind == EventKind::Damaged) change -= event.amount + event.surplus;
        if (event.kind == EventKind::Healed || event.kind == EventKind::Revived)
            change += event.amount;
        if (event.kind == EventKind::Missed && words.empty()) words.emplace_back("miss");
        if (event.kind == EventKind::GainedStatus && event.subject < step.pack->statuses().size())
            words.push_back(step.pack->statuses()[event.subject].name);
    }
    if (change != 0) {
        std::erase(words, "miss");
        words.insert(
            words.begin(),
            fmt::format(fmt::runtime(std::abs(change) < 1 ? "{:+.2f}" : "{:+.0f}"), change));
    }
    return join(words, " ");
}

}  // namespace foe
