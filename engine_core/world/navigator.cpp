#include "world/navigator.h"

#include "options/action_options.h"
#include "options/compass.h"

namespace foe {
namespace {

/// A search for a path, and one for a refuge, look at so many tiles at most.
constexpr std::size_t kPathTiles = 1U << 16U;
constexpr std::size_t kRefugeTiles = 1U << 12U;
constexpr int kMostDetours = 3;
/// How many points of a path it looks ahead, to cut a corner.
constexpr std::size_t kLookAhead = 12;
/// In tiles: how near a point counts as passed, what a shut door costs, and how far off bodies
/// count as in the way.
constexpr double kPassed = 0.3;
constexpr double kDoorCost = 3;
constexpr double kCrowding = 4;
/// After so many ticks without headway, it takes a goal that something stands on as reached.
constexpr Tick kJostleTicks = 20;

void beginSearch(const Self& self, std::optional<Tile> toward, double limit = HUGE_VAL) {
    const Positioning& can = self.archetype.positioning;
    self.world.search.begin(self.board(), {.limit = limit,
                                           .doorCost = can.opensDoors ? kDoorCost : HUGE_VAL,
                                           .hazardCost = kHazardDetour,
                                           .toward = toward,
                                           .jumps = can.jumps,
                                           .climbs = can.climbs,
                                           .secondCost = runSpeed(self.world.pack, self.body()) /
                                                         self.terrain().tileSize()});
}

const Link* linkBetween(const Self& self, TileId from, TileId to) {
    const Terrain& terrain = self.terrain();
    const Tile one = terrain.tileOf(from);
    const Tile other = terrain.tileOf(to);
    if (std::abs(one.x - other.x) <= 1 && std::abs(one.y - other.y) <= 1 &&
        terrain.canStep(one, other))
        return nullptr;
    const PathRules rules{.jumps = self.archetype.positioning.jumps,
                          .climbs = self.archetype.positioning.climbs};
    for (const Crossing& way : terrain.crossingsFrom(from)) {
        if (way.to == to && rules.allows(*way.link)) return way.link;
    }
    return nullptr;
}

/// The tile of a place, or if no path gets there, the nearest that one does.
TileId searchToward(const Self& self, const Vec3& place, std::span<const TileId> barred) {
    const Terrain& terrain = self.terrain();
    PathSearch& search = self.world.search;
    const TileId end = terrain.idAt(place);
    beginSearch(self, terrain.tileOf(end));
    for (const TileId tile : barred) search.bar(tile);
    search.addSource(terrain.idAt(self.body().position));
    search.searchUntil(end, kPathTiles);
    if (search.cost(end) != HUGE_VAL) return end;
    return std::ranges::min(search.found(), {}, [&](TileId tile) {
        return flat::squared(terrain.centreOf(terrain.tileOf(tile)), place);
    });
}

void cutCorner(const Self& self) {
    std::vector<Waypoint>& path = self.resident.journey.path;
    if (self.resident.journey.strategy != Strategy::Path) return;
    const Board board = self.board();
    for (std::size_t i = 0; i < kLookAhead && path.size() > 1; ++i) {
        const Waypoint& after = path[path.size() - 2];
        if (path.back().link != nullptr || after.link != nullptr ||
            !board.isWideOpen(self.body().position, after.place, self.body().size))
            return;
        path.pop_back();
    }
}

void plan(const Self& self, const Vec3& goal) {
    Journey& journey = self.resident.journey;
    const Terrain& terrain = self.terrain();
    const Combatant& body = self.body();
    journey.goal = goal;
    journey.endsAtGoal = true;
    journey.path.assign(1, {goal});
    if (journey.strategy == Strategy::Straight ||
        (journey.strategy == Strategy::Path &&
         self.board().isWideOpen(body.position, goal, body.size)))
        return;
    std::erase(journey.barred, terrain.idAt(body.position));
    std::erase(journey.barred, terrain.idAt(goal));
    const TileId end = searchToward(self, goal, journey.barred);
    journey.endsAtGoal = end == terrain.idAt(goal);
    if (!journey.endsAtGoal) journey.path.clear();
    const PathSearch& search = self.world.search;
    for (TileId at = end; search.previous(at) != kNoTile; at = search.previous(at))
        journey.path.push_back(
            {terrain.centreOf(terrain.tileOf(at)), linkBetween(self, search.previous(at), at)});
    cutCorner(self);
}

Course giveUp(const Self& self) {
    Journey& journey = self.resident.journey;
    endJourney(self);
    journey.restsUntil = self.resident.clock + kTicksPerSecond;
    self.resident.raise(Trigger::Stuck);
    if (std::exchange(journey.strategy, Strategy::Stuck) != Strategy::Stuck)
        self.tell({.kind = EventKind::Rerouted,
                   .subject = static_cast<Index>(Strategy::Stuck),
                   .place = journey.goal});
    return Course::Failed;
}

/// Keeps the next paths off the bodies around it, and off the step that it could not take.
void barWhatBlocks(const Self& self) {
    Journey& journey = self.resident.journey;
    const Terrain& terrain = self.terrain();
    const Combatant& body = self.body();
    const auto bar = [&](const Vec3& place) {
        journey.barred.push_back(terrain.idOf(terrain.nearestTile(place)));
    };
    const Waypoint& next = journey.path.back();
    bar(next.link != nullptr
            ? next.place
            : body.position + flat::direction(body.position, next.place) * terrain.tileSize());
    for (const Combatant& other : self.situation().units) {
        if (other.id == body.id || !other.standing() ||
            self.distanceTo(other.position) > kCrowding * terrain.tileSize() + other.size)
            continue;
        bar(other.position);
        for (const Stride& way : kStrides)
            bar(other.position +
                Vec3{way.x / way.length, 0, way.y / way.length} * (other.size * 0.49));
    }
}

Course changeStrategy(const Self& self, const Vec3& goal) {
    Journey& journey = self.resident.journey;
    if (journey.strategy != Strategy::Straight) {
        if (++journey.detours > kMostDetours) return giveUp(self);
        barWhatBlocks(self);
    }
    journey.strategy = journey.strategy == Strategy::Straight ? Strategy::Path : Strategy::Detour;
    journey.idle = journey.crossed = 0;
    journey.anchor = self.body().position;
    self.tell({.kind = EventKind::Rerouted,
               .subject = static_cast<Index>(journey.strategy),
               .place = goal});
    plan(self, goal);
    return Course::Running;
}

void passPoint(const Self& self) {
    Journey& journey = self.resident.journey;
    journey.path.pop_back();
    journey.anchor = self.body().position;
    journey.idle = journey.crossed = 0;
    cutCorner(self);
}

// Its body stays at the near end until the time is up, so that it can be cancelled, saved or struck
// at any moment and still be on the ground.
void crossLink(const Self& self, Tick ticks) {
    Journey& journey = self.resident.journey;
    const Waypoint next = journey.path.back();
    const double facing = facingToward(self.body().position, next.place);
    if (journey.crossed == 0) {
        self.world.realTime.stand(self.unit);
        self.body().facing = facing;
        self.tell({.kind = EventKind::TookLink,
                   .amount = next.link->seconds,
                   .subject = static_cast<Index>(next.link->kind),
                   .place = next.place});
    }
    journey.crossed += ticks;
    if (journey.crossed <= ticksIn(next.link->seconds)) return;
    if (self.archetype.positioning.use == Supply::Game) {
        journey.idle += ticks;
    } else {
        self.world.realTime.place(self.unit, next.place, facing);
    }
}

void walkOn(const Self& self, double pace, Tick ticks) {
    Journey& journey = self.resident.journey;
    const Terrain& terrain = self.terrain();
    const Vec3 at = self.body().position;
    const Vec3 next = journey.path.back().place;
    if (self.archetype.positioning.opensDoors && self.board().isShutDoor(terrain.idAt(next)) &&
        self.world.realTime.perform(
            self.unit, {.kind = ActionKind::Open, .position = at, .aim = next}) == Refusal::None)
        return;
    const double speed = pace * runSpeed(self.world.pack, self.body());
    const double expected =
        speed * self.archetype.positioning.patience / terrain.ground(terrain.idAt(at)).movementCost;
    journey.idle += ticks;
    if (flat::distance(at, next) <
        flat::distance(journey.anchor, next) - std::min(expected, 1.0) / 4) {
        journey.anchor = at;
        journey.idle = 0;
    }
    self.world.realTime.stride(self.unit, next, speed);
}

}  // namespace

bool hasReached(const Self& self, const Vec3& place, double within) {
    return self.distanceTo(place) <= within && self.hasLineTo(place);
}

void endJourney(const Self& self) {
    Journey& journey = self.resident.journey;
    if (!std::exchange(journey.isOn, false)) return;
    journey.path.clear();
    journey.crossed = 0;
    self.world.realTime.stand(self.unit);
}

Course travel(const Self& self, const Destination& errand, Tick ticks) {
    Journey& journey = self.resident.journey;
    const double tile = self.terrain().tileSize();
    const Vec3 goal = confined(self.terrain(), errand.goal);
    const auto arrive = [&] {
        endJourney(self);
        journey.strategy = Strategy::Straight;
        return Course::Done;
    };
    const bool isJostled = journey.isOn && journey.idle > kJostleTicks && journey.path.size() == 1;
    if (journey.crossed == 0 &&
        hasReached(self, goal, errand.within + (isJostled ? self.body().size : 0)))
        return arrive();
    const bool isSameGoal =
        flat::isWithin(goal, journey.goal, std::max(tile, self.distanceTo(goal) / 4));
    if (self.body().speed <= 0 || (isSameGoal && self.resident.clock < journey.restsUntil))
        return Course::Failed;

    if (!journey.isOn) {
        // Once it has been stuck, it does not set out again unless there is a way.
        if (journey.strategy == Strategy::Stuck && isSameGoal &&
            accessTo(self, goal) == Access::None)
            return giveUp(self);
        const bool goesStraight = self.archetype.positioning.approach == Approach::Straight;
        journey = {.isOn = true,
                   .strategy = goesStraight ? Strategy::Straight : Strategy::Path,
                   .path = std::move(journey.path),
                   .anchor = self.body().position};
        plan(self, goal);
    } else if (!isSameGoal && journey.crossed == 0) {
        if (journey.strategy == Strategy::Detour) journey.strategy = Strategy::Path;
        journey.barred.clear();
        journey.detours = 0;
        plan(self, goal);
    } else if (journey.endsAtGoal) {
        journey.path.front().place = goal;
    }

    while (journey.path.size() > (journey.endsAtGoal ? 1U : 0U) &&
           self.distanceTo(journey.path.back().place) <= kPassed * tile)
        passPoint(self);
    if (journey.path.empty()) {
        // A noise can come from within a wall.
        const bool isBeside = self.board().blocksMovement(self.terrain().idAt(goal)) &&
                              self.distanceTo(goal) <= errand.within + 2 * tile;
        return isBeside ? arrive() : giveUp(self);
    }
    if (journey.idle > ticksIn(self.archetype.positioning.patience))
        return changeStrategy(self, goal);
    if (journey.path.back().link != nullptr) {
        crossLink(self, ticks);
    } else {
        walkOn(self, errand.pace, ticks);
    }
    return Course::Running;
}

Access accessTo(const Self& self, const Vec3& place) {
    const Vec3 goal = confined(self.terrain(), place);
    if (self.board().isEvenBetween(self.body().position, goal)) return Access::Walking;
    const TileId end = searchToward(self, goal, {});
    if (end != self.terrain().idAt(goal)) return Access::None;
    const PathSearch& search = self.world.search;
    for (TileId at = end; search.previous(at) != kNoTile; at = search.previous(at)) {
        if (linkBetween(self, search.previous(at), at) != nullptr) return Access::ByLink;
    }
    return Access::Walking;
}

std::optional<Vec3> refugeFrom(const Self& self, const Vec3& danger, double metres) {
    constexpr double kCostOfTheWay = 0.25;
    const Terrain& terrain = self.terrain();
    PathSearch& search = self.world.search;
    const TileId own = terrain.idAt(self.body().position);
    const double now = self.distanceTo(danger);
    beginSearch(self, std::nullopt, 2 * metres / terrain.tileSize() + 2);
    // It does not brush past the danger.
    const Tile middle = terrain.nearestTile(danger);
    for (const Stride& way : kStrides) {
        const Tile beside{middle.x + way.x, middle.y + way.y};
        if (terrain.contains(beside) && terrain.idOf(beside) != own && now > 2 * terrain.tileSize())
            search.bar(terrain.idOf(beside));
    }
    search.addSource(own);
    search.searchUntil(kNoTile, kRefugeTiles);
    std::optional<Vec3> best;
    double most = -HUGE_VAL;
    for (const TileId tile : search.found()) {
        const Vec3 place = terrain.centreOf(terrain.tileOf(tile));
        const double clear = std::min(flat::distance(place, danger), metres + terrain.tileSize());
        const double worth = clear - kCostOfTheWay * search.cost(tile) * terrain.tileSize();
        if (tile == own || clear < now + terrain.tileSize() / 2 || worth <= most ||
            terrain.ground(tile).damage || !self.board().hasRoom(place, self.body().size))
            continue;
        most = worth;
        best = place;
    }
    return best;
}

}  // namespace foe
