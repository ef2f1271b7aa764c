#pragma once

#include "balance/study.h"
#include "project/fight_request.h"

namespace foe {

/// `matrixOf` for units. Throws `Failure`.
Study matchupsOf(const Project& project, const FightRequest& request, std::uint64_t seed);

}  // namespace foe
