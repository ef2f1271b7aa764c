#pragma once

#include "assets/assets.h"

namespace foe {

/// The assets as a pack holds them, without what only the tools read: pins, the words and shapes
/// behind suggestions, measurements, and placed props, whose baked tiles join the painted ones.
Assets asShipped(Assets assets);

}  // namespace foe
