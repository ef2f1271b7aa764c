#pragma once

#include "options/repertoire.h"

/// What an action battle adds to the options of a map.
namespace foe {

inline constexpr Symbol kBlockAction = symbolOf("action/block");
/// By `Manoeuvre`. They name the move toward a slot.
inline constexpr std::array kManoeuvreActions{symbolOf("action/circle"), symbolOf("action/flank"),
                                              symbolOf("action/taunt")};

/// Nothing for any other intent.
std::optional<Manoeuvre> manoeuvreOf(const Intent& intent);

/// The token that an intent needs, if any.
std::optional<TokenKind> tokenOf(const Pack& pack, const Intent& intent);

/// In metres a second.
inline double runSpeed(const Pack& pack, const Combatant& unit) {
    return unit.speed * pack.ruleset().action.runSpeed / pack.ruleset().secondsPerTurn;
}

/// The metres within which a unit's decision looks: as far as it runs in a second.
inline double strideOf(const Pack& pack, const Combatant& unit) {
    return runSpeed(pack, unit);
}

/// The ways that a unit may dodge an attack from a point, each one metre long: sideways first.
std::array<Vec3, 7> dodgeWays(const Vec3& attacker, const Vec3& place);
/// Where a unit is after so many ticks of dodging from one point to another.
Vec3 midDodge(const ActionRules& rules, const Vec3& from, const Vec3& to, Tick ticks);

/// Adds dodging and blocking, if a telegraph that the actor has noticed would hit it. `still` is
/// an option that ends where it stands.
void addReactions(const Battlefield& field, Appraiser& appraiser, const Option& still,
                  OptionList& list);

/// Counts the walk to an ability's position as time spent charging it.
void chargeForWalking(const Pack& pack, const Combatant& actor, OptionList& list);

/// The tokens for which the actor has an attack that is ready and a foe that is near, and yet no
/// option.
TokenSet tokensWanted(const Pack& pack, const Situation& situation, const OptionList& list);

}  // namespace foe
