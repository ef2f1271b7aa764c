#pragma once

namespace foe::bench {

/// Tells Google Benchmark of every benchmark.
void registerBenchmarks();

}  // namespace foe::bench
