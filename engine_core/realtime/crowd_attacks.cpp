// The part of the crowd that is about tokens, telegraphs and reactions.

#include "base/random.h"
#include "options/action_options.h"
#include "realtime/crowd.h"

namespace foe {

bool Crowd::wouldGrant(std::size_t unit, TokenKind kind) const {
    return !needsTokens(unit) ||
           tokensOf(unitAt(unit).side)
               .wouldGrant(agents_[unit].id, kind, conductOf(unit).tokenPriority);
}

bool Crowd::claim(std::size_t unit, TokenKind kind) {
    return !needsTokens(unit) ||
           poolsOf(unit).claim(agents_[unit].id, kind, conductOf(unit).tokenPriority);
}

void Crowd::want(std::size_t unit, TokenSet wants, std::optional<TokenKind> used) {
    if (!needsTokens(unit)) return;
    for (const TokenKind kind : kTokenKinds) {
        if (kind == used) continue;
        if (wants.has(kind)) {
            poolsOf(unit).await(agents_[unit].id, kind, conductOf(unit).tokenPriority);
        } else {
            poolsOf(unit).withdraw(agents_[unit].id, kind);
        }
    }
}

void Crowd::release(std::size_t unit, TokenLoss why) {
    poolsOf(unit).release(agents_[unit].id, why);
    want(unit, {});
}

void Crowd::interrupt(std::size_t unit) {
    endTelegraph(agents_[unit].id);
    poolsOf(unit).interrupt(agents_[unit].id);
}

const Telegraph& Crowd::telegraph(Telegraph telegraph, int ticks) {
    assert(telegraphOf(telegraph.unit) == nullptr);
    const std::size_t attacker = *find(telegraph.unit);
    telegraph.began = now();
    telegraph.lands = now() + std::max(ticks, ticksIn(pack_.ruleset().action.telegraphs.floor));
    poolsOf(attacker).commit(telegraph.unit, telegraph.lands);
    const auto alert = [&](std::size_t unit) {
        if (!threatens(telegraph, unit, unitAt(unit).position)) return;
        Agent& agent = agents_[unit];
        agent.alertAt = std::min(agent.alertAt, noticedAt(unit, telegraph));
    };
    if (!telegraph.isSingle) {
        for (std::size_t unit = 0; unit < count_; ++unit) alert(unit);
    } else if (const std::optional<std::size_t> target = find(telegraph.target)) {
        alert(*target);
    }
    news_.push_back({.kind = EventKind::Telegraphed,
                     .unit = telegraph.unit,
                     .source = telegraph.target,
                     .amount = secondsIn(telegraph.lands - now()),
                     .subject = telegraph.ability,
                     .place = telegraph.zone.at});
    bark(attacker, BarkCause::Attack);
    return telegraphs_.emplace_back(telegraph);
}

const Telegraph* Crowd::telegraphOf(UnitId unit) const {
    const auto found = std::ranges::find(telegraphs_, unit, &Telegraph::unit);
    return found != telegraphs_.end() ? &*found : nullptr;
}

void Crowd::endTelegraph(UnitId unit) {
    std::erase_if(telegraphs_, [&](const Telegraph& one) { return one.unit == unit; });
}

bool Crowd::threatens(const Telegraph& telegraph, std::size_t unit, const Vec3& place) const {
    const Combatant& one = unitAt(unit);
    return one.standing() && (!telegraph.isSingle || telegraph.target == one.id) &&
           unitAt(*find(telegraph.unit)).side != one.side &&
           telegraph.zone.catches(place, one.size);
}

Tick Crowd::noticedAt(std::size_t unit, const Telegraph& telegraph) const {
    const Modules& modules = agents_[unit].modules;
    if (detail_.period(agents_[unit].tier, Module::React) == 0 || !modules.notices ||
        !modules.knows(telegraph.unit))
        return kNever;
    const Conduct& conduct = conductOf(unit);
    Random random(deriveSeed(agents_[unit].seed + telegraph.unit,
                             static_cast<std::uint64_t>(telegraph.began)));
    const double luck = 1 + conduct.reactionSpread * (2 * random.unit() - 1);
    return telegraph.began + ticksIn(reactionTimeOf(unit) * luck);
}

double Crowd::reactionTimeOf(std::size_t unit) const {
    return conductOf(unit).reactionTime.at(intelligenceOf(unit)) / personalityOf(unit).tempo;
}

bool Crowd::hasNoticed(std::size_t unit, const Telegraph& telegraph) const {
    return now() >= noticedAt(unit, telegraph);
}

const Telegraph* Crowd::incoming(std::size_t unit) const {
    const Telegraph* first = nullptr;
    for (const Telegraph& one : telegraphs_) {
        if ((first == nullptr || one.lands < first->lands) &&
            threatens(one, unit, unitAt(unit).position) && hasNoticed(unit, one))
            first = &one;
    }
    return first;
}

Intent Crowd::reactionTo(std::size_t unit, const Telegraph& telegraph) const {
    const ActionRules& rules = pack_.ruleset().action;
    const Combatant& one = unitAt(unit);
    const std::optional<Board> walls = board();
    const Intent block{.kind = ActionKind::Guard, .position = one.position};
    if (rules.dodgeDistance <= 0 || (agents_[unit].modules.isOfAWorld && one.speed <= 0))
        return block;
    for (const Vec3& way : dodgeWays(telegraph.zone.from, one.position)) {
        const Vec3 end = one.position + way * rules.dodgeDistance;
        const bool isOpen =
            !walls || (walls->terrain().contains(one.position) && walls->hasRoom(end, one.size) &&
                       walls->isEvenBetween(one.position, end));
        if (isOpen && !threatens(telegraph, unit,
                                 midDodge(rules, one.position, end, telegraph.lands - now() - 1)))
            return {.kind = ActionKind::Dodge, .position = end};
    }
    return block;
}

bool Crowd::takeAlert(std::size_t unit) {
    if (now() < agents_[unit].alertAt || !isDue(unit, Module::React)) return false;
    agents_[unit].alertAt = kNever;
    return incoming(unit) != nullptr;
}

Engagement Crowd::engagementOf(std::size_t unit) const {
    const Agent& agent = agents_[unit];
    const Combatant& one = unitAt(unit);
    Engagement made{.mayReact = now() >= agent.mayReactAt && agent.modules.reacts,
                    .personality = personalityOf(unit)};
    const Tokens& tokens = tokensOf(one.side);
    made.tokens = {wouldGrant(unit, TokenKind::Melee), wouldGrant(unit, TokenKind::Ranged)};
    if (agent.isHeld) {
        made.target = agent.target;
        made.threat = threatOf(unit, agent.target);
    }
    made.isMelee = agent.role != GroupRole::Shooter;
    // One that may strike goes in to do so, and does not wait in the ring.
    const bool closesIn =
        made.isMelee && (!needsTokens(unit) || tokens.heldBy(one.id) == TokenKind::Melee);
    const std::optional<Vec3> slot = closesIn ? std::nullopt : slotOf(unit);
    if (!slot) return made;
    made.slot = wayOf(unit);
    if (agent.role == GroupRole::Flanker) made.manoeuvre = Manoeuvre::Flank;
    if (agent.role == GroupRole::Taunter && now() >= agent.mayJeerAt &&
        flat::isWithin(one.position, *slot, 2 * one.size))
        made.manoeuvre = Manoeuvre::Taunt;
    return made;
}

}  // namespace foe
