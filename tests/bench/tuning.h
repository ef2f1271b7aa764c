#pragma once

namespace foe::bench {

/// Adds the benchmark of tuning `mirror` on two threads. It reports `figure`, in seconds.
void registerTuning();

}  // namespace foe::bench
