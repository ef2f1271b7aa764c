#include "capi/action_values.h"

#include <numbers>

#include "base/portable_math.h"
#include "options/battlefield.h"

namespace foe::capi {
namespace {

constexpr double kDegrees = 180 / std::numbers::pi;
constexpr double kFarthest = 1e9;

static_assert(FOE_SHAPE_EVERYWHERE == static_cast<int>(HitZone::Shape::Everywhere) &&
              FOE_GROUP_SHOOTER == static_cast<int>(GroupRole::Shooter) &&
              FOE_TIER_FAR == static_cast<int>(Tier::Far) &&
              FOE_HEFT_BOSS == static_cast<int>(Heft::Boss) &&
              FOE_BARK_ARRIVE == static_cast<int>(BarkCause::Arrive));

}  // namespace

foe_telegraph toC(const Pack& pack, const Telegraph& telegraph, Tick now) {
    const HitZone& zone = telegraph.zone;
    const double half =
        portable::atan2(std::sqrt(std::max(0.0, 1 - zone.edge * zone.edge)), zone.edge);
    return {.unit = telegraph.unit,
            .target = telegraph.target,
            .ability =
                telegraph.ability != kNoIndex ? pack.abilities()[telegraph.ability].id.c_str() : "",
            .shape = static_cast<foe_shape>(zone.shape),
            .origin = toC(zone.from),
            .aim = toC(zone.at),
            .reach = zone.reach,
            .width = zone.shape == HitZone::Shape::Line ? zone.width : 0,
            .angle = zone.shape == HitZone::Shape::Cone ? 2 * half * kDegrees : 0,
            .seconds = secondsIn(telegraph.lands - telegraph.began),
            .seconds_left = secondsIn(telegraph.lands - now)};
}

foe_agent agentOf(const Crowd& crowd, std::size_t unit) {
    const Agent& agent = crowd.agent(unit);
    const Combatant& own = crowd.situation().units[unit];
    const Tokens& tokens = crowd.tokensOf(own.side);
    const std::optional<TokenKind> token = tokens.heldBy(own.id);
    const std::optional<Vec3> slot = crowd.slotOf(unit);
    const Personality personality = crowd.personalityOf(unit);
    return {.token = token ? FOE_TOKEN_MELEE + static_cast<foe_token>(*token) : FOE_TOKEN_NONE,
            .is_waiting = tokens.isWaiting(own.id),
            .target = agent.target,
            .threat = crowd.threatOf(unit, agent.target),
            .role = static_cast<foe_group_role>(agent.role),
            .has_slot = slot.has_value(),
            .slot = toC(slot.value_or(own.position)),
            .way = toC(crowd.wayOf(unit).value_or(own.position)),
            .tier = static_cast<foe_tier>(agent.tier),
            .thinks = crowd.isDue(unit, Module::Think),
            .moves = crowd.isDue(unit, Module::Move),
            .reacts = crowd.isDue(unit, Module::React),
            .aggression = personality.aggression,
            .caution = personality.caution,
            .tempo = personality.tempo,
            .reaction_time = crowd.reactionTimeOf(unit),
            .may_react = crowd.now() >= agent.mayReactAt,
            .stress = crowd.stressOf(unit)};
}

std::size_t unitIn(Call& call, const Crowd& crowd, UnitId id, bool mustStand) {
    const std::optional<std::size_t> unit = crowd.find(id);
    if (!unit) {
        call.fail(FOE_BAD_ARGUMENT, "The battle has no unit " + std::to_string(id) + ".");
    } else if (mustStand && !crowd.agent(*unit).isPresent) {
        call.fail(FOE_WRONG_STATE, "Unit " + std::to_string(id) + " has fallen or fled.");
    }
    return unit.value_or(0);
}

bool isPlace(Call& call, const foe_vec3* place, const char* name) {
    return call.has(place, name) && call.isIn(place->x, -kFarthest, kFarthest, name) &&
           call.isIn(place->y, -kFarthest, kFarthest, name) &&
           call.isIn(place->z, -kFarthest, kFarthest, name);
}

const Telegraph* beginAttack(Call& call, Crowd& crowd, const foe_attack& attack) {
    constexpr double kLongest = 3600;
    const Pack& pack = crowd.pack();
    const bool isAimed = (attack.flags & FOE_HAS_AIM) != 0;
    const Index ability = textOf(attack.ability).empty()
                              ? kNoIndex
                              : call.indexOf(pack, Domain::Ability, attack.ability);
    const std::size_t unit = unitIn(call, crowd, attack.unit, true);
    const std::size_t target = attack.target == kNobody && isAimed && ability == kNoIndex
                                   ? unit
                                   : unitIn(call, crowd, attack.target);
    if (!call.isIn(attack.heft, 0, FOE_HEFT_BOSS, "heft") ||
        !call.isIn(attack.seconds, 0, kLongest, "seconds") ||
        !call.isIn(attack.shape, 0, FOE_SHAPE_EVERYWHERE, "shape") ||
        !call.isIn(attack.reach, 0, kFarthest, "reach") ||
        !call.isIn(attack.width, 0, kFarthest, "width") ||
        !call.isIn(attack.angle, 0, 360, "angle") ||
        (isAimed && !isPlace(call, &attack.aim, "aim")) ||
        !call.check(ability != kNoIndex || attack.reach > 0 || attack.shape == FOE_SHAPE_EVERYWHERE,
                    "Give the attack a reach, or an ability of the pack."))
        return nullptr;
    if (crowd.telegraphOf(attack.unit) != nullptr) {
        call.fail(FOE_WRONG_STATE,
                  "Unit " + std::to_string(attack.unit) +
                      " has an attack under way. Let it land, or call foe_interrupt.");
        return nullptr;
    }

    const Combatant& attacker = crowd.situation().units[unit];
    const Combatant& victim = crowd.situation().units[target];
    const Vec3 aim = isAimed ? fromC(attack.aim) : victim.position;
    Telegraph made{attack.unit, attack.target, ability};
    int ticks = ticksIn(pack.ruleset().action.telegraphs.of(static_cast<Heft>(attack.heft)));
    if (ability != kNoIndex) {
        const AbilityRule& rule = pack.abilities()[ability];
        made.isSingle = rule.area == Area::Single;
        made.zone = Battlefield(pack, crowd.situation())
                        .zoneOf({rule, attacker, attacker.position, victim, aim});
        ticks = rule.windUp;
    } else {
        made.zone = {static_cast<HitZone::Shape>(attack.shape),
                     attacker.position,
                     aim,
                     attack.reach,
                     attack.width,
                     attack.angle > 0 ? portable::cos(attack.angle / kDegrees / 2)
                                      : pack.common().meleeEdge};
    }
    return &crowd.telegraph(made, attack.seconds > 0 ? ticksIn(attack.seconds) : ticks);
}

}  // namespace foe::capi
