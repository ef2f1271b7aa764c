#pragma once

#include "options/appraiser.h"

/// What the actor can do, whatever the mode, before any target or position is chosen.
namespace foe {

inline constexpr Symbol kWaitAction = symbolOf("action/wait");
inline constexpr Symbol kGuardAction = symbolOf("action/guard");
inline constexpr Symbol kFleeAction = symbolOf("action/flee");
inline constexpr Symbol kMoveAction = symbolOf("action/move");
inline constexpr Symbol kOpenAction = symbolOf("action/open");
inline constexpr Symbol kDodgeAction = symbolOf("action/dodge");

/// The name by which rules know an action. `id` is that of an ability or an item.
Symbol actionSymbol(ActionKind kind, std::string_view id);

/// An ability or an item that the actor can use now.
struct Action {
    /// With its costs and its tags, and aimed at nobody.
    Option option;
    /// In the pack.
    Index ability = kNoIndex;
};

/// Empties `list`, and gives it the tags of `actions` and all that the actor cannot use.
void listActions(const Pack& pack, Appraiser& appraiser, const Situation& situation,
                 std::vector<Action>& actions, OptionList& list);

/// Adds guarding, fleeing and waiting, where the actor stands. `still` has what all three share,
/// and `guardedDanger` takes the place of its danger for guarding.
void addStillOptions(const Pack& pack, const Appraiser& appraiser, const Situation& situation,
                     Option still, double guardedDanger, OptionList& list);

}  // namespace foe
