// Each benchmark reports `ns` and `allocations`, both for one decision.

#include "bench/benchmarks.h"

#include <chrono>

#include <benchmark/benchmark.h>

#include "balance/batch.h"
#include "battle/battle.h"
#include "bench/allocations.h"
#include "bench/baseline_work.h"
#include "bench/scenes.h"
#include "trace/recorder.h"

namespace foe::bench {
namespace {

constexpr std::size_t kWarmUpBattles = 1000;
constexpr std::size_t kBatchBattles = 500;

/// `step` is given 0, 1, 2 and so on, and returns how many decisions it made.
template <class Step>
void measure(benchmark::State& state, Step step) {
    std::size_t number = 0;
    double decisions = 0;
    const std::uint64_t allocated = allocationsSoFar();
    const auto began = std::chrono::steady_clock::now();
    while (state.KeepRunning()) decisions += static_cast<double>(step(number++));
    const std::chrono::duration<double, std::nano> spent = std::chrono::steady_clock::now() - began;
    const auto allocations = static_cast<double>(allocationsSoFar() - allocated);
    state.counters["ns"] = spent.count() / decisions;
    state.counters["allocations"] = allocations / decisions;
}

void decideOn(benchmark::State& state, const Pack& pack, const std::vector<Situation>& scenes) {
    Brain brain(pack);
    const auto decide = [&](std::size_t number) {
        const Situation& scene = scenes[number % scenes.size()];
        return brain.decide(scene, scene.find(scene.actor)->mind, number);
    };
    double options = 0;
    for (std::size_t i = 0; i < scenes.size(); ++i) options += decide(i).optionCount;
    measure(state, [&](std::size_t number) {
        benchmark::DoNotOptimize(decide(number));
        return 1;
    });
    state.counters["options"] = options / static_cast<double>(scenes.size());
}

void ofBaselineDecision(benchmark::State& state) {
    baselineDecision(0);
    measure(state, [](std::size_t number) {
        benchmark::DoNotOptimize(baselineDecision(number));
        return 1;
    });
}

void ofBaselineBattle(benchmark::State& state) {
    measure(state, baselineBattle);
}

void ofOwnOptions(benchmark::State& state) {
    const Fight fight = mirror(Mode::Turn);
    decideOn(state, *fight.pack, ownOptionScenes(*fight.pack));
}

const std::vector<Situation>& openField() {
    static const std::vector<Situation> scenes = openFieldScenes(mirror(Mode::Free));
    return scenes;
}

void ofOpenField(benchmark::State& state) {
    decideOn(state, *mirror(Mode::Free).pack, openField());
}

/// The same decisions, into a rolling trace. Between bursts the worker catches up, off the clock,
/// since a decision that is dropped would cost less than one that is kept.
void ofRecording(benchmark::State& state) {
    constexpr std::size_t kBurst = 256;
    const PackPtr pack = mirror(Mode::Free).pack;
    Brain brain(*pack);
    GameControls controls(pack);
    Recorder recorder(controls, {}, 16'000'000);
    recorder.keepRollingTrace(1'000'000);
    std::size_t number = 0;
    std::chrono::duration<double, std::nano> spent{};
    std::uint64_t allocated = 0;
    const auto burst = [&] {
        const std::uint64_t before = allocationsSoFar();
        const auto began = std::chrono::steady_clock::now();
        for (std::size_t i = 0; i < kBurst; ++i, ++number) {
            const Situation& scene = openField()[number % openField().size()];
            brain.decide(scene, scene.find(scene.actor)->mind, number);
            recorder.decided(pack, 1, scene, number, brain, false);
        }
        spent += std::chrono::steady_clock::now() - began;
        allocated += allocationsSoFar() - before;
        recorder.flush();
    };
    burst();
    spent = {};
    allocated = 0;
    while (state.KeepRunning()) burst();
    state.counters["ns"] = spent.count() / static_cast<double>(number - kBurst);
    state.counters["allocations"] =
        static_cast<double>(allocated) / static_cast<double>(number - kBurst);
    if (recorder.dropped() > 0) state.SkipWithError("Decisions were dropped.");
}

/// One mode's battles, with a brain that has played its warm-up.
struct Warm {
    Fight fight;
    Battle battle{*fight.pack};
    BattleObserver nobody;
    BattleResult total;
    std::uint64_t played = 0;

    explicit Warm(Mode mode) : fight(mirror(mode)) {
        while (played < kWarmUpBattles) {
            const BattleResult result = play(played++);
            total.decisions += result.decisions;
            total.optionsScored += result.optionsScored;
        }
    }
    BattleResult play(std::uint64_t seed) { return battle.play(fight.opening, seed, nobody); }
};

/// Every timed battle is one that the brain has not seen.
void ofBattles(benchmark::State& state, Mode mode) {
    static std::map<Mode, Warm> modes;
    Warm& warm = modes.try_emplace(mode, mode).first->second;
    measure(state, [&](std::size_t /*number*/) { return warm.play(warm.played++).decisions; });
    state.counters["options"] =
        static_cast<double>(warm.total.optionsScored) / static_cast<double>(warm.total.decisions);
}

void ofBatch(benchmark::State& state, unsigned threads) {
    const Fight fight = mirror(Mode::Grid);
    measure(state, [&](std::size_t /*number*/) {
        return runBatch(fight, {.battles = kBatchBattles, .threads = threads}).decisions;
    });
}

}  // namespace

void registerBenchmarks() {
    using benchmark::RegisterBenchmark;
    RegisterBenchmark("baseline/decision", ofBaselineDecision);
    RegisterBenchmark("baseline/battle", ofBaselineBattle);
    RegisterBenchmark("decision/own_options", ofOwnOptions);
    RegisterBenchmark("decision/open_field", ofOpenField);
    RegisterBenchmark("recording/open_field", ofRecording)->Iterations(8);
    for (const auto& [name, mode] : {std::pair{"turn", Mode::Turn},
                                     {"atb", Mode::Atb},
                                     {"grid", Mode::Grid},
                                     {"free", Mode::Free},
                                     {"action", Mode::Action}}) {
        RegisterBenchmark((std::string("battles/") + name).c_str(), ofBattles, mode);
    }
    RegisterBenchmark("batch/one_thread", ofBatch, 1)->Iterations(1);
    RegisterBenchmark("batch/two_threads", ofBatch, 2)->Iterations(1);
}

}  // namespace foe::bench
