#include "world/analyzer.h"

#include "world/alert.h"
#include "world/navigator.h"
#include "world/perception.h"

namespace foe {
namespace {

/// In metres: where a rank has halved.
constexpr double kHalfRank = 10;
/// Another must outrank the first by this much to take its place.
constexpr double kLoyalty = 1.25;

const Interest* interestIn(const Self& self, const Combatant& other, double distance) {
    const bool isFoe = other.side != self.body().side;
    for (const Interest& one : self.archetype.targeting.interests) {
        if ((one.among == Among::Anyone || isFoe == (one.among == Among::Foes)) &&
            distance <= one.within &&
            (one.tag.empty() || std::ranges::count(other.tags, symbolOf(one.tag)) > 0))
            return &one;
    }
    return nullptr;
}

Access accessOf(const Self& self, Contact& contact) {
    if (self.resident.clock - contact.accessAt >= kTicksPerSecond) {
        contact.accessAt = self.resident.clock;
        contact.access = accessTo(self, contact.place);
    }
    return contact.access;
}

void rank(const Self& self) {
    Resident& resident = self.resident;
    const bool hasChoice = std::ranges::count(resident.contacts, true, &Contact::isSure) > 1;
    const Interest* first = nullptr;
    UnitId focus = kNobody;
    double best = 0;
    for (Contact& contact : resident.contacts) {
        const double distance = self.distanceTo(contact.place);
        const Interest* interest =
            contact.isSure ? interestIn(self, *self.situation().find(contact.unit), distance)
                           : nullptr;
        if (interest == nullptr) continue;
        const bool isCutOff =
            (hasChoice || interest->needsPath) && accessOf(self, contact) == Access::None;
        if (isCutOff && interest->needsPath) continue;
        const double worth = interest->weight / (1 + distance / kHalfRank) * (isCutOff ? 0.5 : 1) *
                             (contact.unit == resident.focus ? kLoyalty : 1);
        if (worth <= best) continue;
        best = worth;
        first = interest;
        focus = contact.unit;
    }
    if (first != nullptr) {
        resident.interest = first->kind;
        if (focus != resident.focus && first->interrupts) resident.raise(Trigger::Interrupt);
        if (first->kind == InterestKind::Desirable)
            resident.spot = resident.contactOf(focus)->place;
    }
    resident.focus = focus;
}

bool isFoeOf(const Self& self, UnitId id) {
    const Combatant* other = self.situation().find(id);
    return other != nullptr && other->standing() && other->side != self.body().side;
}

/// A foe that it has been set on, and keeps track of whether or not it senses it.
UnitId imposedTarget(const Self& self) {
    const Taunt& taunt = self.body().taunt;
    const std::optional<Order>& order = self.resident.order;
    for (const UnitId id :
         {taunt.time.running() ? taunt.by : kNobody, self.world.crowd.agent(self.unit).ordered,
          order && order->kind == OrderKind::Attack ? order->target : kNobody}) {
        if (!isFoeOf(self, id)) continue;
        Contact& contact = meet(self, id);
        contact.awareness = 1;
        contact.isSure = true;
        contact.place = self.situation().find(id)->position;
        return id;
    }
    return kNobody;
}

UnitId chosenTarget(const Self& self) {
    const Crowd& crowd = self.world.crowd;
    const Contact* angering = self.resident.contactOf(crowd.agent(self.unit).threat.target());
    if (angering != nullptr && angering->isSure && self.archetype.threat.use != Supply::Off &&
        crowd.conductOf(self.unit).heedsThreat && isFoeOf(self, angering->unit))
        return angering->unit;
    return self.resident.interest != InterestKind::Desirable && isFoeOf(self, self.resident.focus)
               ? self.resident.focus
               : kNobody;
}

/// The foe that it has half noticed, or has no other use for, if any.
UnitId suspect(const Self& self) {
    const Contact* most = nullptr;
    for (const Contact& contact : self.resident.contacts) {
        if (contact.isSensed && contact.awareness >= self.archetype.targeting.suspicion &&
            (most == nullptr || contact.awareness > most->awareness) && isFoeOf(self, contact.unit))
            most = &contact;
    }
    if (most == nullptr) return kNobody;
    // What it is sure of, and has no interest in, does not trouble it.
    if (most->isSure && self.archetype.targeting.use == Supply::On &&
        self.resident.target == kNobody)
        return kNobody;
    stir(self, Alert::Suspicious, most->place);
    return most->unit;
}

}  // namespace

void analyze(const Self& self) {
    Resident& resident = self.resident;
    if (self.hasTask(TaskKind::StandDown)) return standDown(self);
    const bool isOurs = self.archetype.targeting.use == Supply::On;
    if (isOurs) rank(self);
    UnitId target = imposedTarget(self);
    if (target == kNobody && isOurs) target = chosenTarget(self);

    const UnitId before = std::exchange(resident.target, target);
    if (target == kNobody && before != kNobody) {
        resident.raise(Trigger::LostTarget);
        const Contact* lost = resident.contactOf(before);
        if (lost != nullptr && !lost->isSure) stir(self, Alert::Searching, lost->place);
    }
    const UnitId suspected = suspect(self);
    if (Contact* contact = resident.contactOf(target)) {
        resident.searchesUntil = 0;
        stir(self, Alert::Suspicious, contact->place);
        accessOf(self, *contact);
    }
    climbLadder(self, target != kNobody ? target : suspected);
}

}  // namespace foe
