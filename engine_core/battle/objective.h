#pragma once

#include "assets/pack.h"
#include "battle/battle_observer.h"
#include "brain/situation.h"

namespace foe {

/// Who has won, once so many rounds are over; nothing while the battle goes on. A side that has
/// nobody standing always loses.
std::optional<Winner> winnerOf(const Pack& pack, const Situation& situation, int roundsOver);

}  // namespace foe
