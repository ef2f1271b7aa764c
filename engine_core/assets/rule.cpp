#include "assets/rule.h"

#include "assets/table.h"

namespace foe {

using namespace table;

Typed<std::vector<Rule>> ruleListTable() {
    return listOf<Rule>(
        Record<Rule>()
            .row(&Rule::from, "from", "From intelligence", number(0, 1),
                 "Below this the rule sleeps.")
            .row(&Rule::to, "to", "Up to intelligence", number(0, 1), "Above this the rule sleeps.")
            .row(&Rule::conditions, "conditions", "If", conditionListTable(),
                 "All must hold. With none, the rule always applies.")
            .group("Then")
            .row(&Rule::effect, "effect", "Effect",
                 choice<RuleEffect>(
                     {{"force", "Force"}, {"bonus", "Add a bonus"}, {"forbid", "Forbid"}}),
                 "Force takes the best of the options named here, if one is legal.")
            .row(&Rule::bonus, "bonus", "Bonus", weight(),
                 "Added to the score. An ordinary attack scores about 0.2.")
            .when("effect", {"bonus"})
            .row(&Rule::action, "action", "Action",
                 choice<RuleAction>({{"ability", "Named abilities"},
                                     {"item", "An item"},
                                     {"tag", "Abilities with a tag"},
                                     {"any", "Anything but waiting"},
                                     {"guard", "Guard"},
                                     {"wait", "Wait"},
                                     {"flee", "Flee"}}),
                 "Which options the rule is about.")
            .row(&Rule::aim, "aim", "Aimed at",
                 choice<RuleAim>({{"any", "Anyone"},
                                  {"self", "Itself"},
                                  {"ally", "Another ally"},
                                  {"foe", "A foe"}}),
                 "To narrow it further, add a condition about the target.")
            .when("action", {"ability", "item", "tag", "any"})
            .row(&Rule::item, "item", "Item", reference(Domain::Item), "The item that is meant.")
            .when("action", {"item"})
            .row(&Rule::tag, "tag", "Tag", name(), "Every ability with this tag is meant.")
            .when("action", {"tag"})
            .row(&Rule::abilities, "abilities", "Abilities", listOf(reference(Domain::Action)),
                 "The abilities that are meant.")
            .when("action", {"ability"}));
}

}  // namespace foe
