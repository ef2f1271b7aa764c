#include "bench/tuning.h"

#include <chrono>

#include <benchmark/benchmark.h>

#include "support/studies.h"

namespace foe::bench {

void registerTuning() {
    const auto ofTuning = [](benchmark::State& state) {
        const test::ScratchProject scratch;
        while (state.KeepRunning()) {
            const auto began = std::chrono::steady_clock::now();
            const TuneResult result = test::tuneMirror(Project(scratch.path()), {.threads = 2});
            state.counters["figure"] =
                std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
            if (!result.isReached) state.SkipWithError("The targets were not reached.");
        }
    };
    benchmark::RegisterBenchmark("tune/mirror", ofTuning)->Iterations(1)->Repetitions(3);
}

}  // namespace foe::bench
