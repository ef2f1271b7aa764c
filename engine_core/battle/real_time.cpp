// The part of the real-time driver that lets time pass.

#include "battle/real_time.h"

namespace foe {

void RealTime::begin() {
    count_ = nextThinker_ = 0;
    claimed_.reset();
    welcome();
    entrances_.clear();
    for (const Combatant& unit : referee_.situation().units) {
        if (unit.side != kPartySide) entrances_.push_back(unit.position);
    }
    crowd_.begin(referee_.situation(), true);
}

void RealTime::takeOver(const RealTime& other) {
    performers_ = other.performers_;
    count_ = other.count_;
    nextThinker_ = other.nextThinker_;
    claimed_ = other.claimed_;
    entrances_ = other.entrances_;
    crowd_.takeOver(other.crowd_, referee_.situation());
    const Terrain& terrain = pack_.terrain(referee_.situation().arena);
    std::erase_if(entrances_, [&](const Vec3& place) { return !terrain.contains(place); });
    for (std::size_t unit = 0; unit < count_; ++unit) {
        Intent& intent = performers_[unit].intent;
        if (!isClosing(unit) || !intent.usesAbility()) continue;
        const Domain domain = intent.kind == ActionKind::Item ? Domain::Item : Domain::Ability;
        intent.index = pack_.indexOf(domain, other.pack_.ids(domain)[intent.index]);
        if (intent.index == kNoIndex) stop(unit);
    }
}

void RealTime::welcome() {
    const std::size_t units = referee_.situation().units.size();
    if (performers_.size() < units) performers_.resize(units);
    for (; count_ < units; ++count_) {
        Performer& performer = performers_[count_];
        performer.route.clear();
        // Each thinks first when its time comes, so that a crowd does not all think in one tick.
        performer = {.route = std::move(performer.route),
                     .hand = unitAt(count_).side == kPartySide ? 1 : -1,
                     .mustThink = false};
    }
}

void RealTime::hearReferee() {
    welcome();
    for (const Event& event : referee_.events()) {
        crowd_.tell(event);
        if (event.kind != EventKind::Pushed) continue;
        // Its attack would no longer come from where it was shown.
        const std::size_t pushed = *crowd_.find(event.unit);
        if (unitAt(pushed).charge) interrupt(pushed, event.source);
    }
}

std::uint64_t RealTime::seedOf(std::size_t unit) const {
    return deriveSeed(crowd_.agent(unit).seed, performers_[unit].deeds);
}

bool RealTime::isDisabled(std::size_t unit) const {
    return std::ranges::any_of(unitAt(unit).statuses, [&](const HeldStatus& held) {
        return pack_.statuses()[held.status].disables;
    });
}

bool RealTime::isFree(std::size_t unit) const {
    const Performer& performer = performers_[unit];
    return unitAt(unit).standing() && !unitAt(unit).charge && now() >= performer.busyUntil &&
           performer.doing != Doing::Dodging && !isDisabled(unit);
}

void RealTime::stop(std::size_t unit) {
    Performer& performer = performers_[unit];
    performer.doing = Doing::Nothing;
    performer.route.clear();
    performer.mustThink = true;
}

void RealTime::pause(std::size_t unit, double seconds) {
    stop(unit);
    performers_[unit].busyUntil = now() + ticksIn(seconds);
}

void RealTime::interrupt(std::size_t unit, UnitId source) {
    pause(unit, pack_.ruleset().action.recovery);
    breakOff(unit, source);
}

void RealTime::stand(std::size_t unit) {
    if (performers_[unit].doing == Doing::Moving) stop(unit);
}

void RealTime::cancel(std::size_t unit) {
    stop(unit);
    if (unitAt(unit).charge) breakOff(unit, kNobody);
    crowd_.release(unit, TokenLoss::Unused);
}

void RealTime::breakOff(std::size_t unit, UnitId source) {
    Combatant& one = unitAt(unit);
    one.guarding = false;
    const Index ability = one.charge ? one.charge->ability : kNoIndex;
    one.charge.reset();
    crowd_.tell(
        {.kind = EventKind::Interrupted, .unit = one.id, .source = source, .subject = ability});
}

void RealTime::despawn(std::size_t unit) {
    referee_.despawn(unitAt(unit));
    hearReferee();
}

void RealTime::place(std::size_t unit, const Vec3& position, double facing) {
    if (!crowd_.agent(unit).modules.isMovedByGame) stand(unit);
    unitAt(unit).facing = facing;
    referee_.stepTo(unitAt(unit), position);
    hearReferee();
}

void RealTime::tick() {
    referee_.passTick();
    hearReferee();
    const std::size_t units = count_;
    const bool isUpkeep = now() % pack_.common().ticksPerTurn == 0;
    for (std::size_t i = 0; i < units; ++i) {
        // Neither side always lands first.
        const std::size_t unit = now() % 2 == 0 ? i : units - 1 - i;
        if (unitAt(unit).charge && !unitAt(unit).charge->time.running()) land(unit);
        if (!isUpkeep || !unitAt(unit).standing()) continue;
        referee_.keepUp(unitAt(unit),
                        deriveSeed(~crowd_.agent(unit).seed, static_cast<std::uint64_t>(now())));
        hearReferee();
    }
    const std::size_t told = crowd_.news().size();
    crowd_.pass();
    sendSpawns(told);

    steering_.survey(referee_.situation().units);
    for (std::size_t i = 0; i < count_; ++i) carryOn(now() % 2 == 0 ? i : count_ - 1 - i);
    nextThinker_ = 0;
}

void RealTime::land(std::size_t unit) {
    Combatant& actor = unitAt(unit);
    const Charge charge = *actor.charge;
    const Telegraph* running = crowd_.telegraphOf(actor.id);
    const std::optional<Telegraph> telegraph =
        running != nullptr ? std::optional(*running) : std::nullopt;
    crowd_.tell({.kind = EventKind::Landed,
                 .unit = actor.id,
                 .source = charge.target,
                 .subject = charge.ability});
    if (telegraph && charge.ability != kNoIndex) tellDefences(*telegraph, actor);
    pause(unit, pack_.ruleset().action.recovery);
    referee_.land(actor, seedOf(unit));
    ++performers_[unit].deeds;
    hearReferee();
}

void RealTime::tellDefences(const Telegraph& telegraph, const Combatant& attacker) {
    const Situation& situation = referee_.situation();
    const Battlefield field(pack_, situation);
    const Combatant& target = *situation.find(telegraph.target);
    const Shot shot{pack_.abilities()[telegraph.ability], attacker, attacker.position, target,
                    *attacker.charge->aim};
    const auto judge = [&](std::size_t unit) {
        const Combatant& one = unitAt(unit);
        if (one.side == attacker.side || !one.standing()) return;
        const Agent& agent = crowd_.agent(unit);
        if (field.catches(shot, one, one.position)) {
            if (one.guarding) crowd_.tell({EventKind::Blocked, one.id, attacker.id});
        } else if (agent.dodgedAt >= telegraph.began &&
                   field.catches(shot, one, performers_[unit].dodgedFrom)) {
            crowd_.tell({EventKind::Dodged, one.id, attacker.id});
        } else if (&one == &target) {
            crowd_.tell({EventKind::Missed, one.id, attacker.id});
        }
    };
    if (telegraph.isSingle) return judge(*crowd_.find(target.id));
    for (std::size_t unit = 0; unit < count_; ++unit) judge(unit);
}

// They come in where the enemies began, at whichever such place is furthest from the party.
void RealTime::sendSpawns(std::size_t firstNews) {
    const auto clearance = [&](const Vec3& place) {
        double least = HUGE_VAL;
        for (const Combatant& unit : referee_.situation().units) {
            if (unit.side == kPartySide && unit.standing())
                least = std::min(least, flat::squared(place, unit.position));
        }
        return least;
    };
    for (std::size_t i = firstNews; i < crowd_.news().size() && !entrances_.empty(); ++i) {
        const Event event = crowd_.news()[i];
        if (event.kind != EventKind::SpawnDue) continue;
        referee_.spawn(event.subject, static_cast<int>(event.amount), crowd_.enemyIntelligence(),
                       std::ranges::max(entrances_, {}, clearance));
        hearReferee();
    }
}

std::optional<std::size_t> RealTime::nextThinker() {
    while (nextThinker_ < count_) {
        const std::size_t unit = now() % 2 == 0 ? nextThinker_ : count_ - 1 - nextThinker_;
        ++nextThinker_;
        Performer& performer = performers_[unit];
        // One that is on its way to attack sees that through, unless it is attacked itself.
        const bool isDue =
            crowd_.takeAlert(unit) || (performer.doing != Doing::Closing &&
                                       (performer.mustThink || crowd_.isDue(unit, Module::Think)));
        if (!isDue || !isFree(unit)) continue;
        performer.mustThink = false;
        crowd_.settle();
        return unit;
    }
    return std::nullopt;
}

}  // namespace foe
