#include "world/combat_tasks.h"

#include "world/navigator.h"
#include "world/roaming_tasks.h"

namespace foe {
namespace {

/// The brain goes on choosing for so long after its target has gone behind something.
constexpr Tick kGraceTicks = kTicksPerSecond;
/// And it gives up on one that it has been able neither to walk to nor to strike for so long.
constexpr Tick kBaffledTicks = Tick{10} * kTicksPerSecond;
/// How far from its range counts as at it: a share, and metres.
constexpr double kSlackShare = 0.1;
constexpr double kLeastSlack = 0.75;

Intent intentToUse(const Self& self, Index index) {
    const AbilityRule& ability = self.world.pack.abilities()[index];
    return {.kind = ActionKind::Ability,
            .action = ability.symbol,
            .index = index,
            .target = ability.target == Aim::Foe ? self.resident.target : self.resident.unit,
            .position = self.body().position};
}

bool isAMatterOfPlace(Refusal refusal) {
    return refusal == Refusal::OutOfRange || refusal == Refusal::NoSight;
}

/// The first ability for a task that the agent can use from where it stands, or else from nearer.
std::optional<Intent> choiceFor(const Self& self, const CompiledTask& task) {
    std::optional<Intent> fromNearer;
    for (const KnownAbility& known : self.body().abilities) {
        if (task.subject != kNoIndex ? known.ability != task.subject
                                     : !self.world.pack.abilities()[known.ability].isAttack)
            continue;
        const Intent intent = intentToUse(self, known.ability);
        const Refusal refusal = self.world.referee.checkAt(self.body(), intent);
        if (refusal == Refusal::None) return intent;
        if (!fromNearer && isAMatterOfPlace(refusal) && self.body().speed > 0) fromNearer = intent;
    }
    return fromNearer;
}

bool canStrikeFromHere(const Self& self, const Combatant& target) {
    const Battlefield field(self.world.pack, self.situation());
    return std::ranges::any_of(self.body().abilities, [&](const KnownAbility& known) {
        const AbilityRule& ability = self.world.pack.abilities()[known.ability];
        return ability.isAttack &&
               self.distanceTo(target.position) <= field.reach(ability, self.body(), target);
    });
}

}  // namespace

Course fight(const Self& self, TaskRun& run, Tick ticks) {
    Resident& resident = self.resident;
    const Contact* contact = resident.contactOf(resident.target);
    const bool isOrderDone = resident.order && resident.order->kind == OrderKind::Attack &&
                             !self.situation().find(resident.order->target)->standing();
    if (contact == nullptr || isOrderDone) return Course::Done;
    const Combatant& target = *self.situation().find(contact->unit);
    run.ticks =
        contact->access == Access::None && self.body().speed > 0 && !canStrikeFromHere(self, target)
            ? run.ticks + ticks
            : 0;
    if (run.ticks > kBaffledTicks) {
        resident.raise(Trigger::Stuck);
        return Course::Failed;
    }
    const bool isInSight = contact->isSensed || resident.clock - contact->sensedAt <= kGraceTicks;
    const bool thinks = isInSight && target.standing() && resident.journey.crossed == 0 &&
                        (contact->access != Access::ByLink || canStrikeFromHere(self, target));
    if (thinks) endJourney(self);
    if (std::exchange(self.world.crowd.modulesOf(self.unit).thinks, thinks) && !thinks)
        self.world.realTime.cancel(self.unit);
    if (!thinks && target.standing())
        travel(self, {*self.targetPlace(), (self.body().size + target.size) / 2}, ticks);
    return Course::Running;
}

Course pickBestAction(const Self& self, TaskRun& run) {
    if (!std::exchange(run.hasBegun, true)) self.resident.pick.reset();
    self.world.crowd.modulesOf(self.unit).thinks = !self.resident.pick;
    return self.resident.pick ? Course::Done : Course::Running;
}

Course executePick(const Self& self, TaskRun& run) {
    if (run.hasBegun)
        return self.world.realTime.isStill(self.unit) ? Course::Done : Course::Running;
    const std::optional<Decision> pick = std::exchange(self.resident.pick, std::nullopt);
    run.hasBegun = pick && self.world.realTime.accept(self.unit, *pick) == Refusal::None;
    return run.hasBegun ? Course::Running : Course::Failed;
}

bool canUseAbility(const Self& self, const CompiledTask& task) {
    return choiceFor(self, task).has_value();
}

Course useAbility(const Self& self, const CompiledTask& task, TaskRun& run, Tick ticks) {
    if (run.hasBegun) return Course::Done;
    const std::optional<Intent> intent = choiceFor(self, task);
    if (!intent) return Course::Failed;
    if (isAMatterOfPlace(self.world.referee.checkAt(self.body(), *intent))) {
        const std::optional<Vec3> place = self.targetPlace();
        return place && travel(self, {*place, 0}, ticks) == Course::Running ? Course::Running
                                                                            : Course::Failed;
    }
    endJourney(self);
    // Without a token, it waits in line.
    run.hasBegun = self.world.realTime.perform(self.unit, *intent) == Refusal::None;
    return Course::Running;
}

bool isOffRange(const Self& self, const StateTask& task) {
    const std::optional<Vec3> place = self.targetPlace();
    if (!place || self.body().speed <= 0) return false;
    const double range = rangeOf(self, task);
    // Once it has set out, it goes all the way.
    const double slack =
        std::max(kLeastSlack, kSlackShare * range) / (self.resident.holder == &task ? 3 : 1);
    return std::abs(self.distanceTo(*place) - range) > slack || self.resident.journey.crossed > 0;
}

Course keepRange(const Self& self, const StateTask& task, TaskRun& run, Tick ticks) {
    const Vec3 place = *self.targetPlace();
    const double range = rangeOf(self, task);
    if (self.distanceTo(place) < range) return flee(self, task, run, ticks);
    run.ticks = 0;
    return travel(self, {place, range, task.pace}, ticks);
}

std::optional<Intent> reactionDue(const Self& self) {
    const Telegraph* telegraph = self.world.crowd.incoming(self.unit);
    if (telegraph == nullptr || self.archetype.reactions.use != Supply::On) return std::nullopt;
    const Intent intent = self.world.crowd.reactionTo(self.unit, *telegraph);
    return self.world.realTime.check(self.unit, intent) == Refusal::None ? std::optional(intent)
                                                                         : std::nullopt;
}

}  // namespace foe
