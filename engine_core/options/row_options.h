#pragma once

#include "options/appraiser.h"

namespace foe {

/// Fills `list` with all that the appraised actor may do in a battle of rows, each option with its
/// prediction, and with what the actor has but cannot use.
void buildRowOptions(const Pack& pack, Appraiser& appraiser, const Situation& situation,
                     OptionList& list);

}  // namespace foe
