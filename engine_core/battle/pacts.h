#pragma once

#include "assets/pack.h"
#include "battle/event.h"
#include "brain/situation.h"

namespace foe {

/// Binds each standing unit that has a pact to the first ally of the kind that it names, unless it
/// is bound to a standing one already.
void formPacts(const Pack& pack, Situation& situation);

/// Gives both units of each pact its status while both stand, and takes it away otherwise.
void keepPacts(const Pack& pack, Situation& situation, std::vector<Event>& events);

}  // namespace foe
