#pragma once

#include "assets/pack.h"
#include "tally/tally.h"

/// A tally as JSON, for the link, for shards and for kept runs. A figure that is 0 is left out, and
/// a reader passes over keys that it does not know, so figures can be added.
namespace foe {

Value toDocument(const Tally& tally);

/// Nothing if it is damaged, or is not of a fight with this pack.
std::optional<Tally> tallyFrom(const Value& document, const Pack& pack);

}  // namespace foe
