#pragma once

#include <QPointF>
#include <QRectF>

#include "log/candidate_map.h"
#include "log/reel.h"

namespace foe {

/// What the battlefield view shows of a world's agents.
struct WorldLayers {
    bool sight = true;
    bool hearing = true;
    bool paths = true;
    bool leashes = true;
    bool states = true;
    /// In metres: hearing is drawn as how far off a noise so loud is heard.
    double loudness = 10;
    /// If set, hearing and leashes are drawn for this agent alone.
    UnitId watched = kNobody;
};

/// All that the battlefield view shows at one moment.
struct FieldScene {
    /// Null for nothing at all.
    PackPtr pack;
    /// Its arena, doors and units. The actor, if there is one, is ringed.
    Situation situation;
    /// Whether to mark the arena's starting tiles and its place to reach, whatever the objective.
    bool showsMarks = false;

    std::vector<ScoredPlace> places;
    /// One option: the way to its position, and what it aims at and touches from there.
    std::vector<Vec3> route;
    std::optional<Intent> intent;
    std::vector<Outcome> outcomes;
    /// A few characters to show over some units.
    std::map<UnitId, std::string> tolls;
    /// If set, the tiles that cannot be seen from here are dimmed, and those with cover are marked.
    std::optional<Vec3> eye;
    /// In an action battle: its telegraphs, tokens, slots, threat and barks.
    std::optional<Instant> instant;
    WorldLayers layers;

    /// Null in a battle of rows.
    const Terrain* terrain() const {
        return pack && isOnMap(situation.mode) ? &pack->terrain(situation.arena) : nullptr;
    }
};

/// From the ground, in metres, to the view, in pixels.
struct Lens {
    /// Pixels a metre, and where the arena's corner is.
    double scale = 1;
    QPointF origin;

    QPointF at(const Vec3& place) const { return origin + QPointF(place.x, place.z) * scale; }
    Vec3 groundAt(QPointF point) const {
        return {(point.x() - origin.x()) / scale, 0, (point.y() - origin.y()) / scale};
    }
};

}  // namespace foe
