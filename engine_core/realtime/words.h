#pragma once

#include "battle/event.h"

namespace foe {

/// The subject of an event for which `isOfAWord` holds: "melee", "flanker", "sustain". Else empty.
const char* wordOf(EventKind kind, Index subject);
/// "it was stolen".
const char* describe(TokenLoss loss);

}  // namespace foe
