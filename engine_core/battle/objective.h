#pragma once

#include "assets/pack.h"
#include "battle/battle_observer.h"
#include "brain/situation.h"

namespace foe {

/// Who has won, once so many rounds are over; nothing while the battle goes on. A side that has
/// nobody standing loses, but for the enemies while `moreWillCome`.
std::optional<Winner> winnerOf(const Pack& pack, const Situation& situation, int roundsOver,
                               bool moreWillCome = false);

}  // namespace foe
