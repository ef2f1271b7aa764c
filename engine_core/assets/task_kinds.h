#pragma once

#include <span>

#include "assets/kind.h"

namespace foe {

/// By `TaskKind`: each one's name, and the fields that it reads.
std::span<const Kind> taskKinds();

}  // namespace foe
