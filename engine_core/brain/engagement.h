#pragma once

#include <optional>

#include "assets/rules.h"
#include "brain/ids.h"

namespace foe {

enum class TokenKind : std::uint8_t { Melee, Ranged };
inline constexpr std::array kTokenKinds{TokenKind::Melee, TokenKind::Ranged};

/// The token that an ability needs; none unless it is aimed at foes.
inline std::optional<TokenKind> tokenFor(const AbilityRule& ability) {
    if (ability.target != Aim::Foe) return std::nullopt;
    return ability.melee ? TokenKind::Melee : TokenKind::Ranged;
}

/// A yes or a no for each kind of token.
struct TokenSet {
    bool melee = false;
    bool ranged = false;

    bool has(TokenKind kind) const { return kind == TokenKind::Melee ? melee : ranged; }
    void add(TokenKind kind) { (kind == TokenKind::Melee ? melee : ranged) = true; }
    bool operator==(const TokenSet&) const = default;
};

/// How one unit differs from the others of its profile. Each is a multiplier.
struct Personality {
    double aggression = 1;
    double caution = 1;
    double tempo = 1;

    bool operator==(const Personality&) const = default;
};

/// What a unit does while it waits to attack.
enum class Manoeuvre : std::uint8_t { Circle, Flank, Taunt };

/// What the parts of an action battle tell the actor. The telegraphs that it has noticed are the
/// charges of its foes.
struct Engagement {
    /// The tokens that it holds, or would be given.
    TokenSet tokens{true, true};
    /// Whether it can dodge or block.
    bool mayReact = true;
    /// The foe that threat holds it to, and that foe's threat.
    UnitId target = kNobody;
    double threat = 0;
    /// The next point on the way to its slot.
    std::optional<Vec3> slot;
    /// Whether that slot is one from which to close in, rather than to shoot.
    bool isMelee = false;
    Manoeuvre manoeuvre = Manoeuvre::Circle;
    Personality personality;

    bool operator==(const Engagement&) const = default;
};

}  // namespace foe
