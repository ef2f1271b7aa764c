#pragma once

namespace foe::bench {

/// Adds the benchmarks of logs and of the runtime's size. Each reports `figure`.
void registerLogFigures();

}  // namespace foe::bench
