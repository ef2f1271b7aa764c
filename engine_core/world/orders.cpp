#include "world/orders.h"

#include "world/analyzer.h"
#include "world/navigator.h"
#include "world/perception.h"
#include "world/state_runner.h"
#include "world/tasks.h"

namespace foe {
namespace {

/// An echo is known for one until so many other orders have come.
constexpr std::size_t kOrdersKept = 32;

bool hearsOrder(const Self& self, const Order& order) {
    const Combatant* giver = self.situation().find(order.from);
    // The game's own sensing has settled that before it gives the order.
    if (order.loudness == 0 || giver == nullptr || self.archetype.sensing.use == Supply::Game)
        return true;
    return canHear(self, {giver->position, order.loudness});
}

bool isEcho(Resident& resident, std::uint32_t id) {
    std::vector<std::uint32_t>& heard = resident.ordersHeard;
    if (id == 0) return false;
    if (std::ranges::count(heard, id) > 0) return true;
    if (heard.size() >= kOrdersKept) heard.erase(heard.begin());
    heard.push_back(id);
    return false;
}

bool canGetAt(const Self& self, const Combatant& target) {
    const auto shoots = [&](const KnownAbility& known) {
        const AbilityRule& ability = self.world.pack.abilities()[known.ability];
        return ability.isAttack && !ability.melee;
    };
    return std::ranges::any_of(self.body().abilities, shoots) ||
           accessTo(self, target.position) != Access::None;
}

bool hasValidTarget(const Self& self, const Order& order) {
    const Combatant* target = self.situation().find(order.target);
    switch (order.kind) {
        case OrderKind::Follow: return self.leader() != nullptr;
        case OrderKind::Move:
            return self.terrain().contains(order.marker) &&
                   accessTo(self, order.marker) != Access::None;
        case OrderKind::Attack:
            return target != nullptr && target->standing() && target->side != self.body().side &&
                   canGetAt(self, *target);
        case OrderKind::Cancel: break;
    }
    return true;
}

OrderOutcome judgeOrder(const Self& self, const Order& order) {
    if (!self.body().standing() || !hearsOrder(self, order)) return OrderOutcome::Unheard;
    const Combatant* leader = self.leader();
    if (order.from != kNobody && (leader == nullptr || leader->id != order.from))
        return OrderOutcome::NotLeader;
    if (isEcho(self.resident, order.id)) return OrderOutcome::Echo;
    return hasValidTarget(self, order) ? OrderOutcome::Accepted : OrderOutcome::BadTarget;
}

bool takeOrder(const Self& self, const Order& order) {
    Resident& resident = self.resident;
    // Starting afresh would break off the blow that it is dealing.
    if (order.kind == OrderKind::Attack && resident.order && resident.order->kind == order.kind &&
        resident.order->target == order.target)
        return true;
    const std::optional<Order> before = std::exchange(resident.order, order);
    const std::string stateBefore = std::exchange(resident.orderState, {});
    // The checks of the transition may ask about the new target.
    const UnitId targetBefore = resident.target;
    if (order.kind == OrderKind::Attack) {
        resident.target = order.target;
        meet(self, order.target).place = self.situation().find(order.target)->position;
    }
    const auto event =
        static_cast<Trigger>(static_cast<int>(Trigger::OrderFollow) + static_cast<int>(order.kind));
    const Index state = answerAtOnce(self, event);
    resident.target = targetBefore;
    if (state == kNoIndex) {
        resident.order = before;
        resident.orderState = stateBefore;
        return false;
    }
    resident.orderState = self.world.pack.trees().states[state].spec->id;
    analyze(self);
    runTasks(self, 0);
    return true;
}

}  // namespace

OrderOutcome receiveOrder(const Self& self, const Order& order) {
    // It is told first, since the change of state follows from it.
    std::vector<Event>& news = self.world.crowd.news();
    const std::size_t told = news.size();
    self.tell({.kind = EventKind::Ordered,
               .source = order.from,
               .amount = static_cast<double>(order.id),
               .subject = static_cast<Index>(order.kind),
               .place = order.marker});
    OrderOutcome outcome = judgeOrder(self, order);
    if (outcome == OrderOutcome::Accepted && !takeOrder(self, order))
        outcome = OrderOutcome::NotTaken;
    news[told].cause = static_cast<Index>(outcome);
    return outcome;
}

}  // namespace foe
