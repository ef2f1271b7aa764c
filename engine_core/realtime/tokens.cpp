#include "realtime/tokens.h"

namespace foe {

void Tokens::clear() {
    state_.now = 0;
    state_.holders.clear();
    state_.waiters.clear();
    state_.returning.clear();
}

void Tokens::setRules(const TokenRules& rules, double intelligence) {
    state_.sizes = {static_cast<int>(std::lround(rules.melee.at(intelligence))),
                    static_cast<int>(std::lround(rules.ranged.at(intelligence)))};
    state_.returnTicks = ticksIn(rules.returnTime.at(intelligence));
    state_.timeout = ticksIn(rules.timeout);
    state_.grace = ticksIn(rules.grace);
    state_.longestWait = ticksIn(rules.longestWait);
    grantFree();
}

void Tokens::passTo(Tick now) {
    state_.now = now;
    for (std::size_t i = state_.holders.size(); i-- > 0;) {
        const Claim held = state_.holders[i];
        if (held.until > now) continue;
        take(held, held.wasInterrupted ? TokenLoss::Interrupted : TokenLoss::TimedOut);
        // Not twice running, or one that cannot get there at all would hold up the rest for good.
        if (held.kind != TokenKind::Melee || held.wasInterrupted || held.isAttacking ||
            held.hasRightOfWay)
            continue;
        Claim& next = enqueue(held.unit, held.kind, held.priority);
        next.until = now;
        next.isAside = next.isFirm = next.hasRightOfWay = true;
    }
    std::erase_if(state_.returning, [&](const Returning& token) { return token.at <= now; });
    std::erase_if(state_.waiters, [&](const Claim& waiter) {
        return waiter.until + state_.timeout + state_.longestWait <= now && !isAsking(waiter);
    });
    grantFree();
}

const Tokens::Claim* Tokens::holder(UnitId unit) const {
    const auto found = std::ranges::find(state_.holders, unit, &Claim::unit);
    return found != state_.holders.end() ? &*found : nullptr;
}

Tokens::Claim* Tokens::holder(UnitId unit) {
    return const_cast<Claim*>(std::as_const(*this).holder(unit));
}

std::optional<TokenKind> Tokens::heldBy(UnitId unit) const {
    const Claim* held = holder(unit);
    return held != nullptr ? std::optional(held->kind) : std::nullopt;
}

bool Tokens::isWaiting(UnitId unit) const {
    return holder(unit) == nullptr && std::ranges::any_of(state_.waiters, [&](const Claim& one) {
               return one.unit == unit && isAsking(one);
           });
}

int Tokens::held(TokenKind kind) const {
    return static_cast<int>(std::ranges::count(state_.holders, kind, &Claim::kind));
}

bool Tokens::hasFree(TokenKind kind) const {
    return held(kind) + std::ranges::count(state_.returning, kind, &Returning::kind) < size(kind) &&
           !isWayKept(kind);
}

bool Tokens::isWayKept(TokenKind kind) const {
    return std::ranges::any_of(state_.holders, [&](const Claim& one) {
        return one.hasRightOfWay && one.kind == kind && !one.isAttacking && !one.wasInterrupted &&
               state_.now < one.limit - state_.timeout / 2;
    });
}

const Tokens::Claim* Tokens::victimOf(TokenKind kind, int priority) const {
    const Claim* lowest = nullptr;
    for (const Claim& one : state_.holders) {
        if (one.kind == kind && !one.isFirm &&
            one.priority < (lowest != nullptr ? lowest->priority : priority))
            lowest = &one;
    }
    const auto isOwed = [&](const Claim& waiter) {
        return waiter.kind == kind && isStarving(waiter) && waiter.priority < priority &&
               isAsking(waiter);
    };
    return lowest != nullptr && held(kind) <= size(kind) && !isWayKept(kind) &&
                   std::ranges::none_of(state_.waiters, isOwed)
               ? lowest
               : nullptr;
}

bool Tokens::wouldGrant(UnitId unit, TokenKind kind, int priority) const {
    const Claim* own = holder(unit);
    if (own != nullptr && (own->kind == kind || own->isAttacking)) return own->kind == kind;
    return hasFree(kind) || victimOf(kind, priority) != nullptr;
}

bool Tokens::claim(UnitId unit, TokenKind kind, int priority) {
    Claim* own = holder(unit);
    if (own != nullptr && own->kind == kind) {
        own->until = std::max(own->until, own->limit);
        own->wasInterrupted = false;
        return true;
    }
    const bool isGranted = wouldGrant(unit, kind, priority);
    const Claim waiter = enqueue(unit, kind, priority);
    if (!isGranted) return false;
    if (own != nullptr) take(*own, TokenLoss::Unused);
    if (!hasFree(kind)) {
        const Claim robbed = *victimOf(kind, priority);
        take(robbed, TokenLoss::Stolen, unit);
        Claim& victim = enqueue(robbed.unit, kind, robbed.priority);
        victim.since = robbed.since;
        // Its next token is safe, or it would set out again and again and never strike.
        victim.isFirm = true;
    }
    grant(waiter);
    grantFree();
    return true;
}

void Tokens::await(UnitId unit, TokenKind kind, int priority) {
    if (heldBy(unit) == kind) return;
    enqueue(unit, kind, priority);
    grantFree();
}

Tokens::Claim& Tokens::enqueue(UnitId unit, TokenKind kind, int priority) {
    const auto found = std::ranges::find_if(
        state_.waiters, [&](const Claim& one) { return one.unit == unit && one.kind == kind; });
    Claim& waiter = found != state_.waiters.end()
                        ? *found
                        : state_.waiters.emplace_back(Claim{unit, kind, priority, state_.now});
    waiter.priority = priority;
    waiter.isAside = false;
    waiter.until = state_.now + state_.timeout;
    return waiter;
}

void Tokens::grant(Claim waiter) {
    std::erase_if(state_.waiters, [&](const Claim& one) {
        return one.unit == waiter.unit && one.kind == waiter.kind;
    });
    waiter.until = waiter.limit = state_.now + state_.timeout;
    waiter.isFirm = waiter.isFirm || isStarving(waiter);
    state_.holders.push_back(waiter);
    events_->push_back({.kind = EventKind::GainedToken,
                        .unit = waiter.unit,
                        .amount = secondsIn(state_.now - waiter.since),
                        .subject = static_cast<Index>(waiter.kind)});
}

void Tokens::grantFree() {
    const auto rank = [&](const Claim& one) {
        return std::tuple(!isStarving(one), isStarving(one) ? 0 : -one.priority, one.since);
    };
    for (const TokenKind kind : kTokenKinds) {
        while (!state_.waiters.empty() && hasFree(kind)) {
            const Claim* due = nullptr;
            for (const Claim& one : state_.waiters) {
                if (one.kind == kind && (due == nullptr || rank(one) < rank(*due)) &&
                    holder(one.unit) == nullptr && isAsking(one))
                    due = &one;
            }
            if (due == nullptr) break;
            grant(*due);
        }
    }
}

void Tokens::take(Claim held, TokenLoss why, UnitId thief) {
    std::erase_if(state_.holders, [&](const Claim& one) { return one.unit == held.unit; });
    for (Claim& waiter : state_.waiters) {
        if (waiter.unit == held.unit && !waiter.isAside) waiter.until = state_.now + state_.timeout;
    }
    if ((why == TokenLoss::Used || held.isAttacking) && state_.returnTicks > 0)
        state_.returning.push_back({held.kind, state_.now + state_.returnTicks});
    events_->push_back({.kind = EventKind::LostToken,
                        .unit = held.unit,
                        .source = thief,
                        .subject = static_cast<Index>(held.kind),
                        .loss = why});
}

void Tokens::withdraw(UnitId unit, TokenKind kind) {
    for (Claim& waiter : state_.waiters) {
        if (waiter.unit != unit || waiter.kind != kind || waiter.isAside) continue;
        waiter.isAside = true;
        waiter.until = state_.now;
    }
    const Claim* own = holder(unit);
    if (own != nullptr && own->kind == kind && !own->isAttacking && !own->wasInterrupted)
        release(unit, TokenLoss::Unused);
}

void Tokens::commit(UnitId unit, Tick until) {
    Claim* own = holder(unit);
    if (own == nullptr) return;
    own->until = until + 1;
    own->isFirm = own->isAttacking = true;
    own->wasInterrupted = false;
}

void Tokens::interrupt(UnitId unit) {
    Claim* own = holder(unit);
    if (own == nullptr || own->wasInterrupted) return;
    own->isAttacking = false;
    own->isFirm = own->wasInterrupted = true;
    own->until = state_.now + state_.grace;
    // Without this, one that is interrupted again and again would hold it for ever.
    if (state_.now >= own->limit || state_.grace == 0) release(unit, TokenLoss::Interrupted);
}

void Tokens::finish(UnitId unit) {
    if (const Claim* own = holder(unit); own != nullptr && own->isAttacking)
        release(unit, TokenLoss::Used);
}

void Tokens::release(UnitId unit, TokenLoss why) {
    if (const Claim* own = holder(unit)) take(*own, why);
    grantFree();
}

void Tokens::forget(UnitId unit) {
    std::erase_if(state_.waiters, [&](const Claim& one) { return one.unit == unit; });
    release(unit, TokenLoss::Gone);
}

}  // namespace foe
