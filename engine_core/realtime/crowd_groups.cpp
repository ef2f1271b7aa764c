// The part of the crowd that is about tiers, threat, targets, roles and slots.

#include "realtime/crowd.h"

namespace foe {
namespace {

/// The rings turn one way for this long, and then the other.
constexpr Tick kTurnTicks = Tick{4} * kTicksPerSecond;
/// The share of its range at which a shooter stands, so that a step does not lose it the shot.
constexpr double kWithinRange = 0.8;

}  // namespace

std::optional<Board> Crowd::board() const {
    if (!hasWalls_) return std::nullopt;
    return Board(pack_.terrain(situation_->arena), situation_->openDoors);
}

void Crowd::addThreat(std::size_t unit, UnitId foe, double amount) {
    const std::optional<std::size_t> other = find(foe);
    if (!other || !agents_[*other].isPresent || !agents_[unit].isPresent) return;
    const UnitId before = agents_[unit].threat.target();
    agents_[unit].threat.add(conductOf(unit), foe, amount, now());
    noteTarget(unit, before);
}

double Crowd::threatOf(std::size_t unit, UnitId foe) const {
    return agents_[unit].threat.of(conductOf(unit), foe, now());
}

void Crowd::noteTarget(std::size_t unit, UnitId before) {
    const UnitId target = agents_[unit].threat.target();
    if (target == before || !isBound(unit) || !conductOf(unit).heedsThreat) return;
    isUnsettled_ = true;
    if (target == kNobody || !unitAt(unit).standing()) return;
    news_.push_back({.kind = EventKind::ChangedTarget,
                     .unit = agents_[unit].id,
                     .source = target,
                     .amount = threatOf(unit, target)});
    bark(unit, BarkCause::NewTarget);
}

void Crowd::order(std::size_t unit, UnitId target) {
    isUnsettled_ |= std::exchange(agents_[unit].ordered, target) != target;
}

void Crowd::assign(std::size_t unit, UnitId target) {
    Agent& agent = agents_[unit];
    agent.assigned = target;
    isUnsettled_ |= agent.target != target;
}

void Crowd::calm(std::size_t unit) {
    agents_[unit].threat.clear();
    order(unit, kNobody);
}

std::optional<Vec3> Crowd::slotOf(std::size_t unit) const {
    const Agent& agent = agents_[unit];
    const std::optional<std::size_t> target = agent.slotOffset ? find(agent.target) : std::nullopt;
    return target ? std::optional(unitAt(*target).position + *agent.slotOffset) : std::nullopt;
}

std::optional<Vec3> Crowd::wayOf(std::size_t unit) const {
    const std::optional<Vec3> slot = slotOf(unit);
    if (!slot) return std::nullopt;
    const Vec3 way = wayToSlot(unitAt(unit).position, *slot - *agents_[unit].slotOffset, *slot);
    const std::optional<Board> walls = board();
    return walls && !walls->hasRoom(way, unitAt(unit).size) ? slot : way;
}

void Crowd::settle() {
    if (isUnsettled_) regroup();
    isUnsettled_ = false;
}

void Crowd::regroup() {
    const Tick ticks = now() - std::exchange(regroupedAt_, now());
    present_.clear();
    for (std::size_t i = 0; i < count_; ++i) {
        Agent& agent = agents_[i];
        if (agent.isPresent) {
            present_.push_back({unitAt(i).side, i, unitAt(i).position});
        } else {
            agent.target = kNobody;
            agent.role = GroupRole::Any;
            agent.slotOffset.reset();
        }
    }
    const auto order = [](const Stander& one) { return std::pair(one.side, one.unit); };
    if (!std::ranges::is_sorted(present_, {}, order)) std::ranges::sort(present_, {}, order);
    const auto enemy = std::ranges::upper_bound(present_, kPartySide, {}, &Stander::side);
    if (enemy != present_.end()) enemyIntelligence_ = intelligenceOf(enemy->unit);
    tokens_[0].setRules(pressure_->tokens,
                        enemy != present_.begin() ? intelligenceOf(present_.front().unit) : 0);
    tokens_[1].setRules(pressure_->tokens, enemyIntelligence_);

    postings_.clear();
    for (const Stander& own : present_) {
        const Stander* nearest = nearestFoe(own);
        chooseTier(own.unit, nearest);
        chooseTarget(own.unit, nearest);
        Agent& agent = agents_[own.unit];
        const std::optional<std::size_t> target = find(agent.target);
        if (const auto besieger = target ? besiegerOf(own.unit, unitAt(*target)) : std::nullopt) {
            postings_.push_back({agent.target, own.side, *besieger});
        } else {
            agent.role = GroupRole::Any;
            agent.slotOffset.reset();
        }
    }
    const auto groupOf = [](const Posting& one) {
        return std::tuple(one.target, one.side, one.besieger.unit);
    };
    if (!std::ranges::is_sorted(postings_, {}, groupOf)) std::ranges::sort(postings_, {}, groupOf);
    for (auto first = postings_.begin(), next = first; first != postings_.end(); first = next) {
        group_.clear();
        for (;
             next != postings_.end() && next->target == first->target && next->side == first->side;
             ++next)
            group_.push_back(next->besieger);
        arrange(unitAt(*find(first->target)), ticks);
    }
}

const Crowd::Stander* Crowd::nearestFoe(const Stander& own) const {
    const auto [first, last] = std::ranges::equal_range(present_, own.side, {}, &Stander::side);
    const Stander* nearest = nullptr;
    double least = HUGE_VAL;
    for (const std::span<const Stander> foes :
         {std::span(present_.begin(), first), std::span(last, present_.end())}) {
        for (const Stander& foe : foes) {
            const double squared = flat::squared(own.position, foe.position);
            if (squared < least) nearest = &foe;
            least = std::min(least, squared);
        }
    }
    return nearest;
}

void Crowd::chooseTier(std::size_t unit, const Stander* nearest) {
    Agent& agent = agents_[unit];
    if (!isBound(unit) || (!viewer_ && nearest == nullptr)) {
        agent.tier = Tier::Near;
        return;
    }
    const Vec3& place = unitAt(unit).position;
    const Vec3& eye = viewer_ ? *viewer_ : nearest->position;
    const double distance = flat::distance(eye, place);
    const std::optional<Board> walls =
        !agent.isSeen && detail_.needsSight(distance) ? board() : std::nullopt;
    const bool isSeen =
        walls ? walls->sees(walls->terrain().nearestTile(eye), walls->terrain().nearestTile(place))
              : agent.isSeen.value_or(true);
    agent.tier = detail_.tierAt(distance, isSeen, agent.tier);
}

void Crowd::chooseTarget(std::size_t unit, const Stander* nearest) {
    // It keeps to a foe that it chose until another is this much nearer.
    constexpr double kMuchNearer = 0.5;
    Agent& agent = agents_[unit];
    const Combatant& one = unitAt(unit);
    const UnitId before = agent.threat.target();
    agent.threat.fade(conductOf(unit), now());
    noteTarget(unit, before);

    const auto isFoe = [&](UnitId id) {
        const std::optional<std::size_t> other = find(id);
        return other && agents_[*other].isPresent && unitAt(*other).side != one.side;
    };
    if (agent.modules.isOfAWorld) {
        agent.isHeld = isFoe(agent.assigned);
        const UnitId assigned = agent.isHeld ? agent.assigned : kNobody;
        if (std::exchange(agent.target, assigned) != assigned) agent.slotOffset.reset();
        return;
    }
    const UnitId angered =
        isBound(unit) && conductOf(unit).heedsThreat ? agent.threat.target() : kNobody;
    const std::array holds{one.taunt.time.running() ? one.taunt.by : kNobody, agent.ordered,
                           angered};
    const auto* held = std::ranges::find_if(holds, isFoe);
    agent.isHeld = held != holds.end();
    UnitId target = agent.isHeld                   ? *held
                    : isFoe(one.memory.lastTarget) ? one.memory.lastTarget
                                                   : agent.target;
    if (!agent.isHeld &&
        (!isFoe(target) ||
         (target != one.memory.lastTarget &&
          flat::distance(one.position, nearest->position) <
              kMuchNearer * flat::distance(one.position, unitAt(*find(target)).position))))
        target = nearest != nullptr ? agents_[nearest->unit].id : kNobody;
    if (std::exchange(agent.target, target) != target) agent.slotOffset.reset();
}

std::optional<Besieger> Crowd::besiegerOf(std::size_t unit, const Combatant& target) const {
    const Agent& agent = agents_[unit];
    if (detail_.period(agent.tier, Module::Slot) == 0 || !agent.modules.sharesTokens)
        return std::nullopt;
    const Combatant& one = unitAt(unit);
    const Profile& profile = pack_.profile(one.mind.profile);
    const GroupRole wish = profile.action.groupRole;
    // A game with its own rules describes no abilities, and says by the profile who shoots.
    bool hasMelee = one.abilities.empty();
    double range = hasMelee && wish == GroupRole::Shooter ? HUGE_VAL : 0;
    for (const KnownAbility& known : one.abilities) {
        const AbilityRule& ability = pack_.abilities()[known.ability];
        if (ability.target != Aim::Foe) continue;
        hasMelee = hasMelee || ability.melee;
        if (!ability.melee) range = std::max(range, kWithinRange * ability.range);
    }
    if (!hasMelee && range == 0) return std::nullopt;
    const bool shoots =
        !hasMelee || wish == GroupRole::Shooter || (wish == GroupRole::Any && one.row == Row::Back);
    const double intelligence = intelligenceOf(unit);
    const double nearestRange = (one.size + target.size) / 2 + pressure_->groups.gap;
    const bool closesIn = tokensOf(one.side).heldBy(one.id) == TokenKind::Melee;
    return Besieger{
        .unit = unit,
        .position = one.position,
        .size = one.size,
        .range = shoots && range > 0
                     ? std::max(nearestRange,
                                std::min(range, profile.weights.preferredDistance.at(intelligence)))
                     : 0,
        .distance = closesIn ? 0 : flat::distance(one.position, target.position),
        .wish = wish,
        .mayFlank = intelligence >= profile.gates.flanking,
        .role = agent.role};
}

void Crowd::arrange(const Combatant& target, Tick ticks) {
    assignRoles(pressure_->groups, group_);
    const std::optional<Board> walls = board();
    const Tick time = now() + agents_[*find(target.id)].stagger;
    const double turn = time / kTurnTicks % 2 == 0 ? 1 : -1;
    const double sway = turn * (2 * static_cast<double>(time % kTurnTicks) / kTurnTicks - 1);
    slots_.arrange({target, walls ? &*walls : nullptr, pressure_->groups.gap, turn, sway}, group_);
    for (const Besieger& one : group_) {
        Agent& agent = agents_[one.unit];
        const bool isNewRole = std::exchange(agent.role, one.role) != one.role;
        if (isNewRole || !agent.slotOffset ||
            detail_.isDue(agent.tier, Module::Slot, now() + agent.stagger, ticks))
            agent.slotOffset = one.slot ? std::optional(*one.slot - target.position) : std::nullopt;
        if (!isNewRole || !isBound(one.unit)) continue;
        news_.push_back({.kind = EventKind::TookRole,
                         .unit = agent.id,
                         .source = target.id,
                         .subject = static_cast<Index>(one.role)});
        if (one.role == GroupRole::Flanker) bark(one.unit, BarkCause::Flank);
    }
}

}  // namespace foe
