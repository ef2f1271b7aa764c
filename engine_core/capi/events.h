#pragma once

#include "battle/battle_observer.h"
#include "brain/script.h"
#include "capi/call.h"

namespace foe::capi {

/// Replaces `events` with a game's.
void readEvents(Call& call, const Pack& pack, const foe_array& given, std::vector<Event>& events);

foe_winner toC(Winner winner);
/// The text of both lives as long as the pack.
foe_event toC(const Pack& pack, const Event& event);
foe_cue toC(const Pack& pack, const Cue& cue);

/// What the record says of a cue that the game carries out itself, if anything.
std::optional<Event> eventOf(const Cue& cue);

}  // namespace foe::capi
