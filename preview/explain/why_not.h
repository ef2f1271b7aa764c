#pragma once

#include <variant>

#include "explain/flips.h"
#include "log/log_source.h"

namespace foe {

/// What stopped a unit. The command line prints the keys.
enum class Cause : std::uint8_t {
    /// Nothing did.
    Chosen,
    Refused,
    NeverAsked,
    Skipped,
    Fallen,
    NotOwned,
    Cost,
    Cooldown,
    UsedUp,
    Status,
    /// Of an action battle: it had no token, or threat held it to another foe.
    Token,
    Threat,
    Range,
    Sight,
    Target,
    /// Any other reason of the game's or of the ruleset's.
    NotAllowed,
    Rule,
    Gate,
    Score,
    Draw,
    Policy,
};
std::string keyOf(Cause cause);

struct WhyNot {
    Cause cause = Cause::Chosen;
    /// In a sentence or two.
    std::string reason;
    /// The id of the profile that decided, and that the flips are for.
    std::string profile;
    std::vector<Flip> flips;
    /// The first flip in a sentence, or that there is none. Empty if the wish was the best.
    std::string remedy;
};

/// Why a step's actor did not do as wished. If `edited` is given, it is the same decision in the
/// project as that stands now, and the flips are for that.
WhyNot whyNot(const Step& step, const Wish& wish, const CallbacksPtr& callbacks = {},
              const Dilemma* edited = nullptr);

/// A unit's decision in the same round of the same battle as a step, nearest to it; or else why it
/// made none.
std::variant<std::uint64_t, WhyNot> turnOf(const LogSource& log, const Step& step, UnitId id);

}  // namespace foe
