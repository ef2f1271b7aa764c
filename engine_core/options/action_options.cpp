#include "options/action_options.h"

#include <numbers>

#include "brain/labels.h"
#include "options/legality.h"

namespace foe {
namespace {

/// The damage of the telegraphs that would hit the actor, were it on its way to a point.
double incomingDamage(const ActionRules& rules, Appraiser& appraiser, const Vec3& to) {
    const Combatant& actor = appraiser.actor().unit();
    double damage = 0;
    for (const Appraised& other : appraiser.units()) {
        const std::optional<Charge>& charge = other.unit().charge;
        if (!charge || other.side == actor.side) continue;
        const Tick left = charge->time.inTicks ? charge->time.left : Countdown::kEndless;
        // A move comes after that tick's hits.
        damage += appraiser.chargeOnActor(other, midDodge(rules, actor.position, to, left - 1));
    }
    return damage;
}

const Combatant* nearestCharger(const Appraiser& appraiser) {
    const Combatant& actor = appraiser.actor().unit();
    const Combatant* nearest = nullptr;
    for (const Appraised& other : appraiser.units()) {
        const Combatant& foe = other.unit();
        if (foe.charge && foe.side != actor.side &&
            (nearest == nullptr || flat::squared(foe.position, actor.position) <
                                       flat::squared(nearest->position, actor.position)))
            nearest = &foe;
    }
    return nearest;
}

}  // namespace

std::optional<Manoeuvre> manoeuvreOf(const Intent& intent) {
    const auto* found = std::ranges::find(kManoeuvreActions, intent.action);
    if (intent.kind != ActionKind::Move || found == kManoeuvreActions.end()) return std::nullopt;
    return static_cast<Manoeuvre>(found - kManoeuvreActions.begin());
}

std::optional<TokenKind> tokenOf(const Pack& pack, const Intent& intent) {
    const AbilityRule* ability = abilityOf(pack, intent);
    return ability != nullptr ? tokenFor(*ability) : std::nullopt;
}

std::array<Vec3, 7> dodgeWays(const Vec3& attacker, const Vec3& place) {
    constexpr double kHalf = std::numbers::sqrt2 / 2;
    std::array<Vec3, 7> ways{{{0, 0, 1},
                              {0, 0, -1},
                              {kHalf, 0, kHalf},
                              {kHalf, 0, -kHalf},
                              {1, 0, 0},
                              {-kHalf, 0, kHalf},
                              {-kHalf, 0, -kHalf}}};
    const Vec3 away = flat::direction(attacker, place);
    for (Vec3& way : ways) way = flat::turned(away, way);
    return ways;
}

Vec3 midDodge(const ActionRules& rules, const Vec3& from, const Vec3& to, Tick ticks) {
    const double covered =
        rules.dodgeDistance * secondsIn(std::max<Tick>(ticks, 0)) / rules.dodgeTime;
    return covered >= flat::distance(from, to) ? to : from + flat::direction(from, to) * covered;
}

void addReactions(const Battlefield& field, Appraiser& appraiser, const Option& still,
                  OptionList& list) {
    const Combatant& actor = appraiser.actor().unit();
    const Combatant* attacker = nearestCharger(appraiser);
    const Ruleset& ruleset = field.pack().ruleset();
    const double incoming =
        attacker != nullptr ? incomingDamage(ruleset.action, appraiser, actor.position) : 0;
    if (incoming <= 0) return;

    const std::optional<Engagement>& engagement = field.situation().engagement;
    const auto offer = [&](const Intent& intent, std::uint32_t number, double averted) {
        Option& option = list.add(still);
        option.id = optionId(intent.action, number);
        option.intent = intent;
        option.distanceMoved = flat::distance(actor.position, intent.position);
        list.addOutcome({.unit = actor.id, .averted = averted});
    };
    const Intent block{
        .kind = ActionKind::Guard, .action = kBlockAction, .position = actor.position};
    Intent dodge{.kind = ActionKind::Dodge, .action = kDodgeAction, .position = actor.position};
    if (engagement && !engagement->mayReact) {
        if (canGuard(field.pack())) list.withheld.push_back({block, Refusal::OnCooldown});
        if (ruleset.action.dodgeDistance > 0) list.withheld.push_back({dodge, Refusal::OnCooldown});
        return;
    }
    if (canGuard(field.pack())) offer(block, 0, incoming * (1 - ruleset.guardDamage));
    if (ruleset.action.dodgeDistance <= 0 || actor.speed <= 0) return;

    std::uint32_t dodges = 0;
    for (const Vec3& way : dodgeWays(attacker->position, actor.position)) {
        dodge.position = field.pushed(actor, actor.position - way, ruleset.action.dodgeDistance);
        const double averted = incoming - incomingDamage(ruleset.action, appraiser, dodge.position);
        if (averted <= 0) continue;
        offer(dodge, ++dodges, averted);
        list.options.back().hazard =
            field.harm(field.terrain().idAt(dodge.position), appraiser.actor().stats);
    }
    if (dodges == 0) list.withheld.push_back({dodge, Refusal::TooLate});
}

void chargeForWalking(const Pack& pack, const Combatant& actor, OptionList& list) {
    if (actor.speed <= 0) return;
    const double turnsAMetre = 1 / (actor.speed * pack.ruleset().action.runSpeed);
    for (Option& option : list.options) {
        if (option.intent.usesAbility()) option.chargeTurns += option.distanceMoved * turnsAMetre;
    }
}

TokenSet tokensWanted(const Pack& pack, const Situation& situation, const OptionList& list) {
    const Battlefield field(pack, situation);
    const Combatant& actor = *situation.find(situation.actor);
    const double stride = strideOf(pack, actor);
    // However far out its ring is, a unit that has reached it is owed its turn.
    const std::optional<Vec3> slot =
        situation.engagement ? situation.engagement->slot : std::nullopt;
    const bool isAtSlot = slot && flat::isWithin(actor.position, *slot, stride);
    // One that has left its slot to strike keeps its token on the way round a pillar.
    const bool closesIn = situation.engagement && situation.engagement->isMelee && !slot &&
                          situation.engagement->tokens.has(TokenKind::Melee);
    TokenSet wanted;
    for (const Withheld& one : list.withheld) {
        const AbilityRule* ability = abilityOf(pack, one.intent);
        const std::optional<TokenKind> token =
            ability != nullptr ? tokenFor(*ability) : std::nullopt;
        if (!token || wanted.has(*token)) continue;
        // A melee token is also for the last few steps.
        const bool isOnTheWay = one.reason == Refusal::OutOfRange || one.reason == Refusal::NoSight;
        if (one.reason != Refusal::NoToken && !(ability->melee && isOnTheWay)) continue;
        const Combatant* bound = bindingTaunter(pack, situation, *ability, actor);
        const auto isNear = [&](const Combatant& foe) {
            if (foe.side == actor.side || !foe.standing() || (bound != nullptr && bound != &foe))
                return false;
            const double reach =
                field.reach(*ability, actor, foe) + (ability->melee ? 2 * stride : 0);
            return flat::isWithin(actor.position, foe.position, reach) &&
                   ((ability->melee && closesIn) || field.sees(actor.position, foe.position));
        };
        const bool waitsInRing = ability->melee && isAtSlot && situation.engagement->isMelee;
        if (waitsInRing || std::ranges::any_of(situation.units, isNear)) wanted.add(*token);
    }
    return wanted;
}

}  // namespace foe
