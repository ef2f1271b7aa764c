#include "sandbox/sandbox.h"

#include "assets/names.h"
#include "assets/validate.h"
#include "base/limits.h"
#include "brain/labels.h"
#include "io/failure.h"
#include "log/opening_logs.h"
#include "options/action_options.h"
#include "trace/situation_document.h"
#include "world/saved_world.h"

namespace foe {
namespace {

constexpr std::size_t kHappeningsKept = 2000;
constexpr std::size_t kStillsKept = 60;
/// The recording is dropped from its start, a stretch at a time, beyond so many.
constexpr std::size_t kStretchBytes = 2 * limits::kMebibyte;
constexpr std::size_t kStretchesKept = 16;
/// In seconds: how far ahead a steered player aims.
constexpr double kSteeringTime = 0.1;

std::string freeAgentId(World& world, const std::string& stem) {
    std::string id = stem;
    for (int number = 2; world.residentOf(id) != nullptr; ++number)
        id = stem + "_" + std::to_string(number);
    return id;
}

bool haveSameSpawners(const Arena& one, const Arena& other) {
    const auto facts = [](const Spawner& v) {
        return std::tie(v.id, v.name, v.archetype, v.unit, v.side, v.x, v.y, v.facing, v.route);
    };
    return std::ranges::equal(one.spawners, other.spawners, {}, facts, facts);
}

}  // namespace

int usualSideOf(const Assets& assets, const std::string& archetype) {
    const auto type = assets.archetypes.find(archetype);
    if (type == assets.archetypes.end()) return kPartySide;
    const auto tree = assets.stateTrees.find(type->second.states.tree);
    const auto takesOrders = [](const TreeState& state) {
        return std::ranges::any_of(state.transitions, [](const Transition& one) {
            return one.on >= Trigger::OrderFollow && one.on <= Trigger::OrderCancel;
        });
    };
    return tree != assets.stateTrees.end() && std::ranges::any_of(tree->second.states, takesOrders)
               ? kPartySide
               : kEnemySide;
}

Sandbox::Sandbox(PackPtr pack, const std::string& arena, double intelligence)
    : pack_(std::move(pack)) {
    const Index index = pack_->indexOf(Domain::Arena, arena);
    if (index == kNoIndex && !arena.empty())
        throw Failure(unknownId(pack_->assets(), Domain::Arena, arena));
    recording_.summary.name =
        arena.empty() ? "Open field" : displayName(pack_->assets(), Domain::Arena, arena);
    begin(valueOrThrow(stageWorld(*pack_, {.arena = index, .intelligence = intelligence})));
    for (const Resident& resident : world().population().residents) {
        if (player_ == kNobody && resident.archetype.empty()) player_ = resident.unit;
    }
    if (player_ == kNobody) player_ = add({}, playersStart(pack_->terrain(index)));
    run(0);
}

void Sandbox::begin(WorldState state) {
    battle_ = std::make_unique<Battle>(*pack_);
    battle_->crowd().overrideIntelligence(intelligence_);
    battle_->beginWorld(state.situation, std::move(state.population));
    battle_->spreadNews(*this);
}

void Sandbox::run(Tick ticks) {
    const Tick end = situation().tick + ticks;
    do {
        pressAttack();
        const Tick until = std::min(end, situation().tick + 1);
        while (battle_->next(*this, until) != kNobody) battle_->think(*this);
        Combatant& body = *battle_->referee().situation().find(player_);
        if (isSturdy_ && body.standing()) body.hp = body.maxHp;
    } while (situation().tick < end);
}

bool Sandbox::usePack(PackPtr pack) {
    Result<Situation> carried = Carrier(*pack_, *pack).carry(situation());
    if (!carried) return false;
    const Terrain& before = pack_->terrain(situation().arena);
    const Terrain& now = pack->terrain(carried->arena);
    const Board board(now, carried->openDoors);
    const auto isSound = [&](const Combatant& unit) {
        return !unitFault(*pack, unit) && board.hasRoom(unit.position, 0);
    };
    const auto keepsItsBody = [&](const Resident& one) {
        return pack_->archetype(one.archetypeIndex).unit ==
               pack->archetype(pack->indexOf(Domain::Archetype, one.archetype)).unit;
    };
    if (before.width() != now.width() || before.height() != now.height() ||
        !haveSameSpawners(before.arena(), now.arena()) ||
        !std::ranges::all_of(carried->units, isSound) ||
        !std::ranges::all_of(world().population().residents, keepsItsBody))
        return false;
    closeStretch();
    auto next = std::make_unique<Battle>(*pack);
    next->crowd().overrideIntelligence(intelligence_);
    next->takeOver(*battle_, std::move(*carried));
    battle_ = std::move(next);
    pack_ = std::move(pack);
    unseen_.clear();
    battle_->spreadNews(*this);
    return true;
}

void Sandbox::setIntelligence(double intelligence) {
    intelligence_ = intelligence;
    battle_->crowd().overrideIntelligence(intelligence);
    for (Combatant& unit : battle_->referee().situation().units) {
        if (unit.side != kPartySide) unit.mind.intelligence = intelligence;
    }
}

Instant Sandbox::instant() const {
    Reel reel;
    const Tick since =
        situation().tick - std::max(kTicksPerSecond, ticksIn(pack_->ruleset().action.barkTime));
    for (const Still& still : recent_.stills) {
        if (still.glimpse.tick >= since) reel.stills.push_back(still);
    }
    takeGlimpse(battle_->crowd(), reel.stills.emplace_back(Still{pack_, {}, unseen_}).glimpse);
    return reel.at(static_cast<double>(situation().tick));
}

LogPtr Sandbox::log() const {
    const PackPtr& first = stretches_.empty() ? pack_ : stretches_.front().pack;
    std::string timeline =
        frameOf(BattleBegan{recording_.summary.number, 0, recording_.summary.name});
    const Pack* current = first.get();
    const auto append = [&](const PackPtr& pack, const std::string& frames) {
        if (std::exchange(current, pack.get()) != pack.get()) appendRevision(timeline, *pack);
        timeline += frames;
    };
    for (const Stretch& stretch : stretches_) append(stretch.pack, stretch.frames);
    append(pack_, recording_.timeline);
    GlimpseFrame last{recording_.summary.number};
    takeGlimpse(battle_->crowd(), last.glimpse);
    appendFrame(timeline, last);
    return logOf(first, timeline);
}

void Sandbox::walkTo(const Vec3& place) {
    quarry_ = kNobody;
    if (playerStands())
        world().send(*world().residentOf(player_), Destination{place, Destination::kExactly});
}

void Sandbox::steer(const Vec3& direction) {
    quarry_ = kNobody;
    const std::size_t unit = *battle_->crowd().find(player_);
    if (!battle_->realTime().isFree(unit)) return;
    world().commanded(player_);
    const Combatant& body = *situation().find(player_);
    const double speed = runSpeed(*pack_, body);
    battle_->realTime().stride(
        unit, body.position + flat::direction({}, direction) * (speed * kSteeringTime), speed);
}

void Sandbox::putPlayer(const Vec3& place) {
    const Combatant& body = *situation().find(player_);
    if (!playerStands() || !Battlefield(*pack_, situation()).board().hasRoom(place, 0)) return;
    quarry_ = kNobody;
    world().commanded(player_);
    battle_->realTime().place(*battle_->crowd().find(player_), place, body.facing);
    battle_->spreadNews(*this);
}

void Sandbox::attack(UnitId target) {
    quarry_ = target;
}

void Sandbox::pressAttack() {
    const Combatant* target = situation().find(quarry_);
    if (target == nullptr || !target->standing() || !playerStands()) return;
    const Combatant& body = *situation().find(player_);
    for (const KnownAbility& known : body.abilities) {
        const AbilityRule& ability = pack_->abilities()[known.ability];
        const Intent intent{ActionKind::Ability, ability.symbol, known.ability, quarry_,
                            body.position};
        if (!ability.isAttack || battle_->check(player_, intent) != Refusal::None) continue;
        battle_->command(player_, intent, *this);
        return;
    }
    world().send(
        *world().residentOf(player_),
        Destination{target->position, (body.size + target->size + Battlefield::kArmsLength) / 2});
}

void Sandbox::makeNoise(const Vec3& place, double loudness) {
    world().makeNoise({place, loudness});
    battle_->spreadNews(*this);
}

OrderOutcome Sandbox::order(Order order) {
    order.from = player_;
    order.id = lastOrder_ ? lastOrder_->id + 1 : 1;
    lastOrder_ = order;
    return *echo();
}

std::optional<OrderOutcome> Sandbox::echo() {
    if (!lastOrder_) return std::nullopt;
    const OrderOutcome outcome = world().order(*lastOrder_);
    battle_->spreadNews(*this);
    return outcome;
}

void Sandbox::signal(const std::string& name) {
    world().signal(symbolOf(name));
}

UnitId Sandbox::add(const std::string& archetype, const Vec3& place) {
    Arrival arrival{.position = place};
    arrival.spawner.id = freeAgentId(world(), archetype.empty() ? "player" : archetype);
    arrival.spawner.archetype = archetype;
    arrival.spawner.side = usualSideOf(pack_->assets(), archetype);
    const UnitId unit = valueOrThrow(world().spawn(arrival));
    battle_->spreadNews(*this);
    return unit;
}

void Sandbox::setSpawned(UnitId unit, bool isSpawned) {
    world().setSpawned(*world().residentOf(unit), isSpawned);
    battle_->spreadNews(*this);
}

void Sandbox::saveAndLoad() {
    begin(valueOrThrow(loadWorld(*pack_, saveWorld(*pack_, situation(), world().population()))));
}

void Sandbox::decided(const Situation& before, const Decision& decision,
                      const DecisionRecord* record) {
    recorder_.decided(before, decision, record);
}

void Sandbox::resolved(const Situation& after, std::span<const Event> events) {
    recorder_.resolved(after, events);
    note(after, events);
}

void Sandbox::happened(const Situation& after, std::span<const Event> events) {
    recorder_.happened(after, events);
    note(after, events);
}

void Sandbox::note(const Situation& after, std::span<const Event> events) {
    unseen_.insert(unseen_.end(), events.begin(), events.end());
    for (const Event& event : events) {
        std::optional<Happening> one =
            happeningOf(*pack_, after.tick, event, [&](UnitId id) { return unitName(after, id); });
        if (!one) continue;
        ++happenings_;
        history_.push_back(std::move(*one));
        if (history_.size() > kHappeningsKept) history_.pop_front();
    }
}

void Sandbox::glimpsed(const Crowd& crowd) {
    recorder_.glimpsed(crowd);
    if (recording_.timeline.size() > kStretchBytes) closeStretch();
    std::vector<Still>& stills = recent_.stills;
    // Only their times and their events are read.
    if (!unseen_.empty())
        stills.push_back({pack_, {.tick = crowd.now()}, std::exchange(unseen_, {})});
    if (stills.size() > kStillsKept) stills.erase(stills.begin());
}

void Sandbox::closeStretch() {
    if (recording_.timeline.empty()) return;
    stretches_.push_back({pack_, std::exchange(recording_.timeline, {})});
    if (stretches_.size() > kStretchesKept) stretches_.pop_front();
}

}  // namespace foe
