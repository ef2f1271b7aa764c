// Each benchmark reports `ns` and `allocations`, both for one decision.

#include "bench/benchmarks.h"

#include <chrono>

#include <benchmark/benchmark.h>

#include "balance/batch.h"
#include "battle/battle.h"
#include "bench/allocations.h"
#include "bench/baseline_work.h"
#include "bench/scenes.h"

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

void ofOpenField(benchmark::State& state) {
    const Fight fight = mirror(Mode::Free);
    static const std::vector<Situation> scenes = openFieldScenes(fight);
    decideOn(state, *fight.pack, scenes);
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
    for (const auto& [name, mode] : {std::pair{"turn", Mode::Turn},
                                     {"atb", Mode::Atb},
                                     {"grid", Mode::Grid},
                                     {"free", Mode::Free}}) {
        RegisterBenchmark((std::string("battles/") + name).c_str(), ofBattles, mode);
    }
    RegisterBenchmark("batch/one_thread", ofBatch, 1)->Iterations(1);
    RegisterBenchmark("batch/two_threads", ofBatch, 2)->Iterations(1);
}

}  // namespace foe::bench
