#pragma once

#include <functional>

namespace foe {

/// Told how much of a job is done, from 0 to 1. What it throws ends the job.
using ProgressHook = std::function<void(double share)>;

}  // namespace foe
