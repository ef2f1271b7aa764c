#include "world/world.h"

#include <ranges>

#include "realtime/glimpse.h"
#include "world/alert.h"
#include "world/analyzer.h"
#include "world/navigator.h"
#include "world/orders.h"
#include "world/state_runner.h"
#include "world/tasks.h"

namespace foe {

void World::begin(Population population) {
    habitat_.population = std::move(population);
    habitat_.crowd.setListener(this);
    for (Resident& resident : habitat_.population.residents) {
        bindToPack(habitat_.pack, resident);
    }
    for (Resident& resident : habitat_.population.residents) settleIn(resident);
}

void World::settleIn(Resident& resident) {
    const Self self = selfOf(resident);
    const Archetype& type = self.archetype;
    Crowd& crowd = habitat_.crowd;
    crowd.modulesOf(self.unit) = {.isOfAWorld = true,
                                  .isGames = type.states.use == Supply::Game,
                                  .thinks = false,
                                  .gathersThreat = type.threat.use == Supply::On,
                                  .notices = type.reactions.use != Supply::Off,
                                  .reacts = type.reactions.use == Supply::On,
                                  .sharesTokens = type.group.use != Supply::Off,
                                  .isMovedByGame = type.positioning.use == Supply::Game};
    crowd.assign(self.unit, kNobody);
    Combatant& body = self.body();
    const Pack& pack = habitat_.pack;
    body.speed = type.positioning.use == Supply::Off ? 0
                 : body.unit == kNoIndex
                     ? Unit().speed
                     : pack.assets().units.at(pack.ids(Domain::Unit)[body.unit]).speed;
    if (!body.charge) habitat_.realTime.cancel(self.unit);
    for (const Contact& contact : resident.contacts) {
        if (contact.threat > 0 && crowd.threatOf(self.unit, contact.unit) == 0)
            crowd.addThreat(self.unit, contact.unit, contact.threat);
    }
    shareKnowledge(self);
    if (resident.tree != kNoIndex && body.standing()) startTree(self);
}

Resident* World::residentOf(UnitId unit) {
    std::vector<Resident>& all = habitat_.population.residents;
    const auto found = std::ranges::lower_bound(all, unit, {}, &Resident::unit);
    return found != all.end() && found->unit == unit ? &*found : nullptr;
}

Resident* World::residentOf(std::string_view id) {
    std::vector<Resident>& all = habitat_.population.residents;
    const auto found = std::ranges::find(all, id, &Resident::id);
    return found != all.end() ? &*found : nullptr;
}

void World::pass() {
    for (Resident& resident : habitat_.population.residents) {
        const Self self = selfOf(resident);
        if (self.body().standing()) live(self);
    }
}

// It perceives as often as its tier thinks, and runs its tree as often as its tier moves. An event
// waits for neither.
void World::live(const Self& self) {
    Resident& resident = self.resident;
    const Crowd& crowd = habitat_.crowd;
    ++resident.clock;
    const bool hasNews = resident.triggers != 0 || !resident.signalled.empty();
    const Combatant* target = self.situation().find(resident.target);
    const bool thinks = hasNews || crowd.isDue(self.unit, Module::Think) ||
                        (target != nullptr && !target->standing());
    if (thinks) {
        if (presenceDue(self) != Presence::Active) return setPresence(self, Presence::Suspended);
        perceive(self);
        analyze(self);
        shareKnowledge(self);
    } else if (resident.alarmAt && resident.clock >= *resident.alarmAt) {
        raiseAlarm(self);
    }
    if (!thinks && !crowd.isDue(self.unit, Module::Move)) return;
    const Tick ticks = resident.clock - std::exchange(resident.ranAt, resident.clock);
    if (resident.tree != kNoIndex) return runTree(self, ticks);
    resident.triggers = 0;
    resident.signalled.clear();
    runUnscripted(self, ticks);
}

void World::shareKnowledge(const Self& self) const {
    std::vector<UnitId>& known = habitat_.crowd.modulesOf(self.unit).known;
    known.clear();
    for (const Contact& contact : self.resident.contacts) {
        if (contact.isSure) known.push_back(contact.unit);
    }
}

void World::hear(const Event& event) {
    using enum EventKind;
    const bool isHit = event.kind == Damaged || event.kind == Absorbed;
    const bool isGone = event.kind == Fled || event.kind == Left;
    Resident* resident = isHit || isGone || event.kind == Fell ? residentOf(event.unit) : nullptr;
    if (resident == nullptr) return;
    const Self self = selfOf(*resident);
    if (isHit) {
        if (self.body().standing() && event.source != kNobody) feelHit(self, event.source);
        return;
    }
    endJourney(self);
    resident->errand.reset();
    if (isGone) resident->presence = Presence::Despawned;
}

bool World::keepsPick(UnitId unit, const Decision& decision) {
    Resident* resident = residentOf(unit);
    if (resident == nullptr || resident->holder == nullptr ||
        resident->holder->kind != TaskKind::PickBestAction)
        return false;
    resident->pick = decision;
    habitat_.crowd.modulesOf(selfOf(*resident).unit).thinks = false;
    return true;
}

void World::commanded(UnitId unit) {
    Resident* resident = residentOf(unit);
    if (resident != nullptr && resident->errand) send(*resident, std::nullopt);
}

void World::send(Resident& resident, const std::optional<Destination>& errand) {
    resident.errand = errand;
    if (errand) return;
    endJourney(selfOf(resident));
    habitat_.realTime.stand(selfOf(resident).unit);
}

Result<UnitId> World::spawn(const Arrival& arrival) {
    Situation& situation = habitat_.referee.situation();
    const Result<std::size_t> added = admit(habitat_.pack, situation, habitat_.population, arrival);
    if (!added) return added.problems();
    habitat_.realTime.welcome();
    habitat_.crowd.takeStock();
    Resident& resident = habitat_.population.residents[*added];
    const Self self = selfOf(resident);
    // One that is made anew may have been amid an attack.
    habitat_.crowd.interrupt(self.unit);
    habitat_.crowd.calm(self.unit);
    self.tell({.kind = EventKind::ChangedPresence,
               .subject = static_cast<Index>(Presence::Active),
               .place = resident.home});
    settleIn(resident);
    setPresence(self, presenceDue(self));
    return resident.unit;
}

Presence World::presenceDue(const Self& self) const {
    const Tile tile = self.terrain().nearestTile(self.body().position);
    const bool isUnloaded =
        !self.resident.archetype.empty() &&
        std::ranges::any_of(habitat_.population.unloaded, [&](const std::string& id) {
            const CombatArea* area = self.terrain().arena().area(id);
            return area != nullptr && area->contains(tile);
        });
    return self.resident.isHeld || isUnloaded ? Presence::Suspended : Presence::Active;
}

void World::setPresence(const Self& self, Presence presence) {
    if (std::exchange(self.resident.presence, presence) == presence) return;
    if (presence != Presence::Active) {
        freeBody(self);
        endJourney(self);
        habitat_.realTime.cancel(self.unit);
    }
    self.body().fled = presence != Presence::Active;
    self.tell({.kind = EventKind::ChangedPresence,
               .subject = static_cast<Index>(presence),
               .place = self.body().position});
    habitat_.crowd.takeStock();
    if (presence == Presence::Active) settleIn(self.resident);
}

void World::setSpawned(Resident& resident, bool isSpawned) {
    const Self self = selfOf(resident);
    setPresence(self, isSpawned ? presenceDue(self) : Presence::Despawned);
}

void World::suspend(Resident& resident, bool isSuspended) {
    resident.isHeld = isSuspended;
    if (resident.presence != Presence::Despawned) setSpawned(resident, true);
}

void World::loadArea(const std::string& area, bool isLoaded) {
    std::erase(habitat_.population.unloaded, area);
    if (!isLoaded) habitat_.population.unloaded.push_back(area);
    for (Resident& resident : habitat_.population.residents) suspend(resident, resident.isHeld);
}

void World::makeNoise(const Noise& noise, Resident* listener) {
    if (listener == nullptr)
        habitat_.crowd.tell({.kind = EventKind::MadeNoise,
                             .unit = noise.source,
                             .amount = noise.loudness,
                             .place = noise.place});
    for (Resident& resident : habitat_.population.residents) {
        const Self self = selfOf(resident);
        if (self.body().standing() &&
            (listener != nullptr ? listener == &resident : canHear(self, noise)))
            heed(self, noise);
    }
}

void World::signal(Symbol name, Resident* receiver) {
    for (Resident& resident : habitat_.population.residents) {
        if ((receiver != nullptr ? receiver == &resident : selfOf(resident).body().standing()) &&
            std::ranges::count(resident.signalled, name) == 0)
            resident.signalled.push_back(name);
    }
}

void World::hurt(UnitId unit, UnitId source, double amount) {
    habitat_.referee.hurt(*habitat_.referee.situation().find(unit), source, amount);
    habitat_.realTime.hearReferee();
}

OrderOutcome World::order(const Order& order) {
    const Combatant* giver = habitat_.referee.situation().find(order.from);
    if (giver != nullptr && order.loudness > 0)
        makeNoise({giver->position, order.loudness, giver->id});
    const Self self = selfOf(*residentOf(order.to));
    const OrderOutcome outcome = receiveOrder(self, order);
    shareKnowledge(self);
    return outcome;
}

void World::sketch(Glimpse& glimpse) const {
    const Situation& situation = habitat_.referee.situation();
    WorldGlimpse& world = glimpse.world ? *glimpse.world : glimpse.world.emplace();
    world.arena = situation.arena;
    world.openDoors = situation.openDoors;
    world.likenesses.clear();
    for (const Resident& resident : habitat_.population.residents) {
        const auto figure =
            std::ranges::lower_bound(glimpse.figures, resident.unit, {}, &Figure::id);
        if (figure == glimpse.figures.end() || figure->id != resident.unit) continue;
        Likeness& likeness = world.likenesses.emplace_back(
            Likeness{.unit = resident.unit,
                     .archetype = resident.archetypeIndex,
                     .home = resident.home,
                     .state = resident.states.empty() ? kNoIndex : resident.states.back().index,
                     .alert = resident.alert,
                     .target = resident.target});
        if (resident.spot && resident.alert != Alert::Calm) likeness.spot = coarse(*resident.spot);
        for (const Contact& contact : resident.contacts)
            likeness.inklings.push_back(
                {contact.unit, coarse(contact.awareness), contact.isSensed, coarse(contact.place)});
        for (const Readout& reading : resident.readings)
            likeness.readings.push_back(coarse(reading.value.value_or(0)));
        const Journey& journey = resident.journey;
        for (const Waypoint& point : std::views::reverse(journey.path))
            likeness.path.push_back(coarse(point.place));
        if (journey.crossed == 0) continue;
        const Waypoint& end = journey.path.back();
        const double share =
            std::min(1.0, static_cast<double>(journey.crossed) / (ticksIn(end.link->seconds) + 1));
        figure->position = coarse(figure->position + (end.place - figure->position) * share);
    }
}

}  // namespace foe
