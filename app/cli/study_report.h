#pragma once

#include "balance/study.h"
#include "cli/report.h"

namespace foe::cli {

/// All that `simulate`, `sweep`, `compare` or `matrix` says. It depends on nothing but the study,
/// so merged shards and kept runs read as the run itself did.
Report studyReport(const Study& study);

}  // namespace foe::cli
