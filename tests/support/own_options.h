#pragma once

#include "support/fixtures.h"

namespace foe::test {

/// A game with its own rules, small enough to work out on paper. Unit 1 acts, with the ally 2,
/// against 3 and 4. The mean full health is 100. Options are numbered from 1 as they are offered.
struct OwnGame {
    Situation situation{.actor = 1,
                        .units = {{.id = 1, .side = 0, .hp = 20, .maxHp = 100},
                                  {.id = 2, .side = 0, .hp = 30, .maxHp = 120},
                                  {.id = 3, .side = 1, .hp = 80, .maxHp = 80},
                                  {.id = 4, .side = 1, .hp = 50, .maxHp = 100}},
                        .options = OptionList{}};

    Option& offer(const std::vector<Outcome>& outcomes, ActionKind kind = ActionKind::Ability,
                  const std::vector<Symbol>& tags = {}) {
        OptionList& list = *situation.options;
        const UnitId target = outcomes.empty() ? kNobody : outcomes.front().unit;
        Option& option =
            list.add({list.options.size() + 1, {.kind = kind, .target = target}}, tags);
        for (const Outcome& outcome : outcomes) list.addOutcome(outcome);
        return option;
    }

    /// Offers one of the game's own abilities, by the name that rules use.
    Option& offer(const std::string& ability, const std::vector<Outcome>& outcomes,
                  const std::vector<Symbol>& tags = {}) {
        Option& option = offer(outcomes, ActionKind::Ability, tags);
        option.intent.action = symbolOf(ability);
        option.label =
            situation.options->addLabel(ability + " " + std::to_string(option.intent.target));
        return option;
    }

    Combatant& unit(UnitId id) { return *situation.find(id); }
    Option& option(OptionId id) { return situation.options->options[id - 1]; }
};

}  // namespace foe::test
