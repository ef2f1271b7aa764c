#pragma once

#include "brain/situation.h"
#include "capi/call.h"

namespace foe::capi {

/// Turns a game's own options into the brain's, for an actor that stands at `here`. It reuses the
/// list's memory, its texts' included.
void readOptions(Call& call, const foe_array& given, const Vec3& here, OptionList& list);

}  // namespace foe::capi
