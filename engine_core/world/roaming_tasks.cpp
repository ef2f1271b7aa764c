#include "world/roaming_tasks.h"

#include <numbers>

#include "world/navigator.h"

namespace foe {
namespace {

constexpr double kDegree = std::numbers::pi / 180;
/// Of its speed of turning.
constexpr double kLookingPace = 1.0 / 3;
/// In metres: how near a point of its route, or a refuge, counts as there.
constexpr double kAtPoint = 0.4;

std::optional<Vec3> placeOf(const Self& self, const StateTask& task) {
    const Resident& resident = self.resident;
    switch (task.place) {
        case Whither::Target: return self.targetPlace();
        case Whither::Spot: return resident.spot;
        case Whither::Home: return resident.home;
        case Whither::Leader:
            if (const Combatant* leader = self.leader()) return leader->position;
            break;
        case Whither::Order:
            if (resident.order && resident.order->kind == OrderKind::Move)
                return resident.order->marker;
            break;
        case Whither::Point:
            if (const PatrolRoute* route = self.route()) {
                const auto count = static_cast<int>(route->points.size());
                const int point = task.point > 0 ? task.point - 1 : count + task.point;
                if (point >= 0 && point < count)
                    return self.terrain().centreOf(route->points[point]);
            }
            break;
    }
    return std::nullopt;
}

void turnToward(const Self& self, double facing, double pace, Tick ticks) {
    constexpr double kFullTurn = 2 * std::numbers::pi;
    double& own = self.body().facing;
    const double most = self.archetype.turnSpeed * kDegree * pace * secondsIn(ticks);
    own = std::remainder(own + std::clamp(std::remainder(facing - own, kFullTurn), -most, most),
                         kFullTurn);
}

void passRoutePoint(Resident& resident, const PatrolRoute& route) {
    const int last = static_cast<int>(route.points.size()) - 1;
    if (route.loops || last == 0) {
        resident.routePoint = resident.routePoint == last ? 0 : resident.routePoint + 1;
        return;
    }
    if (resident.routePoint == 0 || resident.routePoint == last)
        resident.goesBack = resident.routePoint == last;
    resident.routePoint += resident.goesBack ? -1 : 1;
}

}  // namespace

bool isOver(const StateTask& task, const TaskRun& run) {
    return lastingOf(task) != Lasting::ForGood && run.ticks >= ticksIn(task.seconds);
}

double rangeOf(const Self& self, const StateTask& task) {
    if (task.distance > 0) return task.distance;
    return self.world.pack.profile(self.body().mind.profile)
        .weights.preferredDistance.at(self.world.crowd.intelligenceOf(self.unit));
}

bool isBehindLeader(const Self& self, const StateTask& task) {
    const Combatant* leader = self.leader();
    return leader != nullptr &&
           (self.resident.journey.crossed > 0 ||
            !hasReached(self, leader->position,
                        std::max(rangeOf(self, task), leader->size + self.body().size)));
}

Course goAndWork(const Self& self, const StateTask& task, TaskRun& run, Tick ticks) {
    const std::optional<Vec3> place = placeOf(self, task);
    if (!place) return Course::Failed;
    if (run.hasBegun) {
        run.ticks += ticks;
        return isOver(task, run) ? Course::Done : Course::Running;
    }
    const Course course = travel(self, {*place, task.within, task.pace}, ticks);
    run.hasBegun = course == Course::Done && task.kind == TaskKind::Work;
    return run.hasBegun ? Course::Running : course;
}

Course patrol(const Self& self, const StateTask& task, TaskRun& run, Tick ticks) {
    Resident& resident = self.resident;
    const PatrolRoute* route = self.route();
    if (route == nullptr) {
        if (travel(self, {resident.home, kAtPoint, task.pace}, ticks) != Course::Running)
            turnToward(self, resident.homeFacing, 1, ticks);
        return Course::Running;
    }
    resident.routePoint =
        std::clamp(resident.routePoint, 0, static_cast<int>(route->points.size()) - 1);
    if (!run.hasBegun) {
        const Vec3 point = self.terrain().centreOf(route->points[resident.routePoint]);
        run.hasBegun = travel(self, {point, kAtPoint, task.pace}, ticks) != Course::Running;
        return Course::Running;
    }
    run.ticks += ticks;
    if (run.ticks >= ticksIn(task.seconds)) {
        passRoutePoint(resident, *route);
        run = {};
    }
    return Course::Running;
}

Course lookAround(const Self& self, const StateTask& task, TaskRun& run, Tick ticks) {
    if (!std::exchange(run.hasBegun, true)) run.facing = self.body().facing;
    run.ticks += ticks;
    const double swept = self.archetype.turnSpeed * kLookingPace * secondsIn(run.ticks);
    double aside = std::remainder(swept, 360);
    if (task.angle < 360) {
        // Out to one side, across to the other, and back.
        const double along = task.angle > 0 ? std::remainder(swept, 2 * task.angle) : 0;
        aside =
            std::abs(along) <= task.angle / 2 ? along : std::copysign(task.angle, along) - along;
    }
    turnToward(self, run.facing + aside * kDegree, 1, ticks);
    return isOver(task, run) ? Course::Done : Course::Running;
}

void face(const Self& self, const StateTask& task, Tick ticks) {
    const std::optional<Vec3> place = placeOf(self, task);
    if (!place) return;
    const bool isThere = self.distanceTo(*place) <= self.body().size;
    if (isThere && task.place == Whither::Home)
        return turnToward(self, self.resident.homeFacing, 1, ticks);
    if (self.distanceTo(*place) > 0)
        turnToward(self, facingToward(self.body().position, *place), 1, ticks);
}

Course follow(const Self& self, const StateTask& task, Tick ticks) {
    return travel(self, {self.leader()->position, rangeOf(self, task), task.pace}, ticks);
}

Course flee(const Self& self, const StateTask& task, TaskRun& run, Tick ticks) {
    const Journey& journey = self.resident.journey;
    const std::optional<Vec3> danger =
        self.resident.target != kNobody ? self.targetPlace() : self.resident.spot;
    const double range = rangeOf(self, task);
    if (!danger || (self.distanceTo(*danger) >= range && journey.crossed == 0)) return Course::Done;
    // It thinks again about where to go once a second.
    const bool isFirst = run.ticks == 0;
    run.ticks += ticks;
    const bool isDue = isFirst || run.ticks >= kTicksPerSecond;
    if (!journey.isOn && !isDue) return Course::Running;
    std::optional<Vec3> refuge = journey.goal;
    if (isDue && journey.crossed == 0) {
        run.ticks = 1;
        refuge = refugeFrom(self, *danger, range);
    }
    if (!refuge) {
        endJourney(self);
        return Course::Failed;
    }
    const Course course = travel(self, {*refuge, kAtPoint, task.pace}, ticks);
    if (course == Course::Done) run.ticks = 0;
    return course == Course::Failed ? course : Course::Running;
}

}  // namespace foe
