#include "world/alert.h"

namespace foe {

void stir(const Self& self, Alert level, const Vec3& place) {
    Resident& resident = self.resident;
    const Targeting& targeting = self.archetype.targeting;
    resident.spot = place;
    if (targeting.use == Supply::Off) return;
    if (level == Alert::Searching)
        resident.searchesUntil = resident.clock + ticksIn(targeting.searchTime);
    resident.waryUntil =
        std::max(resident.clock, resident.searchesUntil) + ticksIn(targeting.calmTime);
}

void climbLadder(const Self& self, UnitId source) {
    Resident& resident = self.resident;
    const Alert level = resident.target != kNobody                ? Alert::Fighting
                        : resident.clock < resident.searchesUntil ? Alert::Searching
                        : resident.clock < resident.waryUntil     ? Alert::Suspicious
                                                                  : Alert::Calm;
    const Alert before = std::exchange(resident.alert, level);
    if (level != before) {
        self.tell({.kind = EventKind::ChangedAlert,
                   .source = level > before ? source : kNobody,
                   .subject = static_cast<Index>(level)});
        resident.alarmAt.reset();
        if (level == Alert::Fighting && self.archetype.group.use == Supply::On)
            resident.alarmAt = resident.clock + ticksIn(self.archetype.group.alarmDelay);
        // Rules and phases count a unit's turns from the start of its fight.
        if (level == Alert::Fighting && self.body().progress.entered == 0)
            self.body().memory.turnsTaken = 0;
    }
    if (resident.alarmAt && resident.clock >= *resident.alarmAt) raiseAlarm(self);
}

void raiseAlarm(const Self& self) {
    self.resident.alarmAt.reset();
    if (self.archetype.group.use == Supply::Off) return;
    const Vec3 place =
        self.targetPlace().value_or(self.resident.spot.value_or(self.body().position));
    const double radius = self.archetype.group.alarmRadius;
    self.tell({.kind = EventKind::RaisedAlarm,
               .source = self.resident.target,
               .amount = radius,
               .place = self.body().position});
    for (Resident& other : self.world.population.residents) {
        const Self ally(self.world, other);
        if (&other == &self.resident || !ally.body().standing() ||
            ally.body().side != self.body().side || ally.archetype.group.use == Supply::Off ||
            self.distanceTo(ally.body().position) > radius || ally.hasTask(TaskKind::StandDown))
            continue;
        other.raise(Trigger::Alarm);
        if (other.target != kNobody) continue;
        stir(ally, Alert::Searching, place);
        climbLadder(ally, self.resident.unit);
    }
}

void standDown(const Self& self) {
    Resident& resident = self.resident;
    for (Contact& contact : resident.contacts)
        contact = {.unit = contact.unit, .isReported = contact.isReported};
    self.world.crowd.calm(self.unit);
    resident.focus = resident.target = kNobody;
    resident.spot.reset();
    resident.waryUntil = resident.searchesUntil = 0;
    climbLadder(self, kNobody);
}

}  // namespace foe
