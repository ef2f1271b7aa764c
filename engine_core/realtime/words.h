#pragma once

#include "battle/event.h"

namespace foe {

/// Empty for a position beyond them.
const char* wordAmong(std::initializer_list<const char*> words, std::size_t position);

/// The subject of an event for which `isOfAWord` holds: "melee", "flanker", "sustain". Else empty.
const char* wordOf(EventKind kind, Index subject);
/// "it was stolen".
const char* describe(TokenLoss loss);

}  // namespace foe
