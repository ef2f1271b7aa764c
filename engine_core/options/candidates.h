#pragma once

#include "options/appraiser.h"
#include "options/compass.h"
#include "options/movement.h"

namespace foe {

/// A position that the actor may take this turn, and what it is like to end there.
struct Spot {
    Vec3 place;
    Tile tile;
    /// Tells it from the others in an option's id. Staying put is 0.
    std::uint32_t code = 0;
    Movement::Route route;
    /// Whether a cap on positions must leave it: it is beside a foe, or on the way to a goal.
    bool isKey = false;

    /// In HP: the damage that it can expect there, and the same if it went there only to run.
    double danger = 0;
    double dangerRunning = 0;
    /// The part of it that moving on after acting would escape.
    double withdrawn = 0;
    /// As in `Option`.
    double cover = 0;
    double between = 0;
    double approach = 0;
    double advance = 0;
};

/// Finds the positions that the actor considers: the tiles within its move, or points on rings
/// around it and around the foes within its reach, and never more than the ruleset's cap.
class Candidates {
public:
    /// The first is where it stands. They include the furthest step along each compass's way, and
    /// last until the next call. `slot` is one that the actor can walk straight to; the step toward
    /// it comes second.
    std::span<Spot> find(const Battlefield& field, const Appraiser& appraiser,
                         std::span<Compass* const> compasses, const std::optional<Vec3>& slot);

private:
    bool add(const Vec3& place, bool isKey);
    /// The place at the end of a spoke, or the nearest that walls allow, whoever stands there now.
    void addPress(const Vec3& centre, const Vec3& spoke);
    /// For one whose turn it is, and whose foe is more than a stride away.
    void addPressToward(const Appraised& actor, const Combatant& nearest);
    void addTiles();
    void addStepToward(const Vec3& slot);
    /// Whether the places beside a foe are of any use to the actor.
    bool mayClose(const Appraised& actor, const Combatant& foe) const;
    void addRings(const Vec3& toward, std::size_t most);
    void addRing(const Vec3& centre, Vec3 spoke, int count, bool isKey);
    void addWayAhead(Compass& compass);
    void thin(std::size_t most);

    const Battlefield* field_ = nullptr;
    const Combatant* actor_ = nullptr;
    double metres_ = 0;
    Movement movement_;
    std::vector<Spot> spots_;
    std::vector<TileId> ahead_;
    /// The direction of a whole turn divided by the index.
    std::vector<Vec3> turns_;
};

}  // namespace foe
