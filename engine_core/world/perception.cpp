#include "world/perception.h"

#include <numbers>

#include "base/portable_math.h"
#include "world/alert.h"
#include "world/state_runner.h"

namespace foe {
namespace {

/// How many times as quick noticing is at arm's length as at the end of the cone.
constexpr double kQuickest = 3;

bool isInCone(const Sensing& sensing, const Combatant& eye, const Vec3& place) {
    constexpr double kHalfADegree = std::numbers::pi / 360;
    constexpr double kRounding = 1e-9;
    const double along = flat::distance(eye.position, place);
    const double rise = portable::atan2(std::abs(place.y - eye.position.y), along);
    const double aside =
        std::remainder(facingToward(eye.position, place) - eye.facing, 2 * std::numbers::pi);
    return rise <= sensing.sightHeight * kHalfADegree + kRounding &&
           std::abs(aside) <= sensing.sightWidth * kHalfADegree + kRounding;
}

bool senses(const Self& self, const Combatant& other, double range) {
    const Sensing& sensing = self.archetype.sensing;
    const Combatant& body = self.body();
    if (sensing.use == Supply::Game) {
        const Contact* contact = self.resident.contactOf(other.id);
        return contact != nullptr && contact->isReported;
    }
    const bool isNear = flat::isWithin(body.position, other.position, sensing.proximity);
    if (!isNear && !flat::isWithin(body.position, other.position, range)) return false;
    // It keeps an eye on its target, whichever way it runs.
    const bool isNoticeable =
        other.id == self.resident.target ||
        (sensing.use == Supply::On && (isNear || isInCone(sensing, body, other.position)));
    return isNoticeable && self.hasLineTo(other.position);
}

void sense(const Self& self, const Combatant& other, double gain) {
    Contact& contact = meet(self, other.id);
    contact.isSensed = true;
    contact.sensedAt = self.resident.clock;
    contact.place = other.position;
    contact.awareness = std::min(1.0, contact.awareness + gain);
    if (contact.awareness < 1 || std::exchange(contact.isSure, true)) return;
    self.resident.raise(Trigger::Spotted);
    self.tell({.kind = EventKind::Spotted, .source = other.id, .place = other.position});
}

void forget(const Self& self, double seconds) {
    Resident& resident = self.resident;
    const double memory = self.archetype.sensing.memory;
    const Tick patience = ticksIn(self.archetype.targeting.loseAfter);
    for (Contact& contact : resident.contacts) {
        contact.threat = self.world.crowd.threatOf(self.unit, contact.unit);
        if (contact.isSensed) continue;
        contact.awareness = memory > 0 ? std::max(0.0, contact.awareness - seconds / memory) : 0;
        if (resident.clock - contact.sensedAt > patience) contact.isSure = false;
    }
    std::erase_if(resident.contacts, [&](const Contact& contact) {
        return !self.situation().find(contact.unit)->standing() ||
               (contact.awareness == 0 && !contact.isSure && !contact.isReported &&
                contact.unit != resident.target);
    });
}

}  // namespace

Contact& meet(const Self& self, UnitId other) {
    Contact* known = self.resident.contactOf(other);
    return known != nullptr ? *known : self.resident.contacts.emplace_back(Contact{other});
}

void perceive(const Self& self) {
    Resident& resident = self.resident;
    const double seconds =
        secondsIn(resident.clock - std::exchange(resident.perceivedAt, resident.clock));
    for (Contact& contact : resident.contacts) contact.isSensed = false;
    const bool isBlind = self.archetype.sensing.use == Supply::Off && resident.target == kNobody;
    if (isBlind || self.hasTask(TaskKind::StandDown)) return forget(self, seconds);

    const double range = sightRangeOf(self.archetype.sensing, resident.alert);
    const double noticeTime =
        self.archetype.sensing.noticeTime.at(self.world.crowd.intelligenceOf(self.unit));
    const bool heedsAllies =
        std::ranges::any_of(self.archetype.targeting.interests,
                            [](const Interest& one) { return one.among != Among::Foes; });
    const Combatant& body = self.body();
    for (const Combatant& other : self.situation().units) {
        if ((other.side == body.side && (!heedsAllies || &other == &body)) || !other.standing() ||
            !senses(self, other, range))
            continue;
        const double nearness =
            range > 0 ? std::max(0.0, 1 - self.distanceTo(other.position) / range) : 1;
        sense(self, other,
              noticeTime > 0 ? seconds / noticeTime * (1 + (kQuickest - 1) * nearness) : 1);
    }
    forget(self, seconds);
}

bool canHear(const Self& self, const Noise& noise) {
    const Sensing& sensing = self.archetype.sensing;
    const double carries = noise.loudness * sensing.hearing;
    const double distance = self.distanceTo(noise.place);
    return sensing.use == Supply::On && carries > 0 && distance <= carries &&
           (distance <= carries * sensing.throughWalls || self.hasLineTo(noise.place));
}

void heed(const Self& self, const Noise& noise) {
    const Combatant* maker = self.situation().find(noise.source);
    if ((maker != nullptr && maker->side == self.body().side) ||
        self.archetype.sensing.use == Supply::Off || self.hasTask(TaskKind::StandDown))
        return;
    if (Contact* contact = self.resident.contactOf(noise.source)) contact->place = noise.place;
    self.resident.raise(Trigger::Heard);
    self.tell({.kind = EventKind::Heard, .source = noise.source, .place = noise.place});
    stir(self, Alert::Suspicious, noise.place);
    climbLadder(self, noise.source);
}

void feelHit(const Self& self, UnitId attacker) {
    self.resident.raise(Trigger::Hit);
    // If the hit is what ends its standing down, it has to know who dealt it.
    if (self.hasTask(TaskKind::StandDown)) answerAtOnce(self, Trigger::Hit);
    const Combatant* foe = self.situation().find(attacker);
    if (foe == nullptr || foe->side == self.body().side || !foe->standing() ||
        self.archetype.sensing.use == Supply::Off || self.hasTask(TaskKind::StandDown))
        return;
    sense(self, *foe, 1);
    stir(self, Alert::Suspicious, foe->position);
}

}  // namespace foe
