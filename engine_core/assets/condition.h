#pragma once

#include <array>
#include <cmath>

#include "assets/asset.h"
#include "assets/battle_words.h"
#include "assets/scalar.h"

namespace foe {

/// A position in `conditionKinds()`.
enum class ConditionKindId : std::uint8_t {};

/// Whom a condition asks about. All but `Self` and `Target` look at standing units only.
enum class Whom : std::uint8_t { Self, Target, Ally, Team, Foe, EveryAlly, EveryFoe };
enum class Compare : std::uint8_t { Below, AtMost, Equal, AtLeast, Above, MultipleOf };

/// Whether what is measured compares so with a value.
inline bool standsTo(double measured, Compare compare, double value) {
    switch (compare) {
        case Compare::Below: return measured < value;
        case Compare::AtMost: return measured <= value;
        case Compare::Equal: return measured == value;
        case Compare::AtLeast: return measured >= value;
        case Compare::Above: return measured > value;
        case Compare::MultipleOf: break;
    }
    return value != 0 && std::fmod(measured, value) == 0;
}
enum class Measured : std::uint8_t { Share, Amount };
enum class Counted : std::uint8_t { Allies, Foes, AlliesDown, FoesDown };
enum class Counter : std::uint8_t { Round, OwnTurn };
enum class Whose : std::uint8_t { Own, Other };

/// A question about a battle. Each kind reads a few of these members, and its form shows those.
struct Condition {
    ConditionKindId kind{};
    bool negated = false;
    Whom who = Whom::Self;
    std::string resource;
    std::string attribute;
    std::string element;
    std::string status;
    std::string unit;
    std::string name;
    Measured measured = Measured::Share;
    Counted counted = Counted::Allies;
    Counter clock = Counter::Round;
    Whose team = Whose::Own;
    Row row = Row::Front;
    Mode mode = Mode::Turn;
    double x = 0;
    double y = 0;
    double z = 0;
    Scalar range = Scalar::constant(3);
    Compare compare = Compare::Below;
    Scalar value = Scalar::constant(0.5);
    std::string formula = "1";
    std::string callback;
    /// Those of `any_of`, which do not nest further.
    std::vector<Condition> conditions;
};

/// A list of conditions that must all hold.
table::Typed<std::vector<Condition>> conditionListTable();

}  // namespace foe
