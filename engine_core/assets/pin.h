#pragma once

#include "assets/asset.h"
#include "base/value.h"

namespace foe {

enum class Expectation : std::uint8_t { Must, Never };
enum class PinnedAction : std::uint8_t { Ability, Item, Own, Guard, Wait, Move, Flee, Open, Dodge };

/// "Here, this unit must do that", or never. It is a test of a project, and no part of a pack.
struct Pin : Asset {
    Expectation expect = Expectation::Must;
    PinnedAction action = PinnedAction::Ability;
    std::string ability;
    std::string item;
    std::string ownAction;
    double target = 0;
    std::string draw;
    Value situation = Value::object();
};

table::Typed<Pin> pinTable();

}  // namespace foe
