#pragma once

namespace foe::bench {

/// Adds the benchmarks of what a designer waits for in the studio. Each reports `figure`, in ms.
void registerLatencies();

}  // namespace foe::bench
