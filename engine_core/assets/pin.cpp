#include "assets/pin.h"

#include <limits>

#include "assets/table.h"

namespace foe {

using namespace table;

Typed<Pin> pinTable() {
    return Record<Pin>()
        .row(&Pin::expect, "expect", "The unit",
             choice<Expectation>({{"must", "Must"}, {"never", "Must never"}}),
             "What it must do has to be its first choice. What it must never do has no chance.")
        .row(&Pin::action, "action", "Do",
             choice<PinnedAction>({{"ability", "Use an ability"},
                                   {"item", "Use an item"},
                                   {"own", "Take one of the game's own actions"},
                                   {"guard", "Guard"},
                                   {"wait", "Wait"},
                                   {"move", "Move"},
                                   {"flee", "Flee"},
                                   {"open", "Open a door"},
                                   {"dodge", "Dodge"}}),
             "The kind of action.")
        .row(&Pin::ability, "ability", "Ability", reference(Domain::Action), "Which ability.")
        .when("action", {"ability"})
        .row(&Pin::item, "item", "Item", reference(Domain::Item), "Which item.")
        .when("action", {"item"})
        .row(&Pin::ownAction, "own_action", "Action", text(), "The id that the game gives it.")
        .when("action", {"own"})
        .row(&Pin::target, "target", "On unit number",
             number(0, std::numeric_limits<std::uint32_t>::max()).orZero("any target"),
             "The unit that it is aimed at, by its number in the situation.")
        .when("action", {"ability", "item", "own"})
        .row(&Pin::draw, "draw", "Draw", text(),
             "The seed of a pinned choice that was not the first. The pin also holds while that "
             "draw falls on it.")
        .hidden()
        .row(&Pin::situation, "situation", "Situation", document(),
             "The battle at that moment. Each unit holds only how it differs from its asset.")
        .hidden();
}

}  // namespace foe
