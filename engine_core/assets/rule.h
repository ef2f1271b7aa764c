#pragma once

#include "assets/condition.h"

namespace foe {

enum class RuleEffect : std::uint8_t { Force, Bonus, Forbid };
/// Which options a rule is about.
enum class RuleAction : std::uint8_t { Ability, Item, Tag, Any, Guard, Wait, Flee };
enum class RuleAim : std::uint8_t { Any, Self, Ally, Foe };

/// Forces, favours or forbids some options while its conditions hold.
struct Rule : Part {
    double from = 0;
    double to = 1;
    std::vector<Condition> conditions;
    RuleEffect effect = RuleEffect::Force;
    Scalar bonus = Scalar::constant(0.1);
    RuleAction action = RuleAction::Ability;
    std::vector<std::string> abilities;
    std::string item;
    std::string tag;
    RuleAim aim = RuleAim::Any;
};

table::Typed<std::vector<Rule>> ruleListTable();

}  // namespace foe
