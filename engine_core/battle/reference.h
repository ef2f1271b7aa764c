#pragma once

#include "assets/pack.h"

/// Reference decisions: some that were made with a pack, kept so that another build of the runtime
/// can show that it makes the same, to the last bit of each score. They ask no callback.
namespace foe {

/// The contents of a `.foeref` file: the same bytes for the same pack. It has drills of the
/// profiles on made-up options, which need no abilities, and the openings of encounters.
std::string referenceOf(const Pack& pack);

/// Makes those decisions again. Gives how many there are, or the first that differs.
Result<std::uint32_t> checkReference(const Pack& pack, std::string_view reference);

}  // namespace foe
