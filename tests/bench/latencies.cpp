// These drive the real window, with no display, and time it from the input to the result.

#include "bench/latencies.h"

#include <chrono>

#include <benchmark/benchmark.h>

#include "curves/win_rate_card.h"
#include "plot/curve_plot.h"
#include "project/asset_file.h"
#include "support/scratch_project.h"
#include "support/studio_driver.h"

namespace foe::bench {
namespace {

using test::ScratchProject;
using test::Studio;

constexpr std::size_t kManyAssets = 5000;

template <class Work>
void time(benchmark::State& state, Work work) {
    while (state.KeepRunning()) {
        const auto began = std::chrono::steady_clock::now();
        work();
        state.counters["figure"] =
            std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - began)
                .count();
    }
}

/// The sample, with copies of its own assets of every kind.
const ScratchProject& largeProject() {
    static const ScratchProject scratch;
    static const bool isFilled = [] {
        const std::vector<AssetKey> keys = Project(scratch.path()).folder().keys();
        for (std::size_t count = keys.size(), i = 0; count < kManyAssets; ++i) {
            const AssetKey& key = keys[i % keys.size()];
            const std::string bytes = scratch.read(fileOf(key));
            if (key == settingsKey() || bytes.find("\"ready\"") != std::string::npos) continue;
            scratch.write(fileOf({key.kind, key.id + "_" + std::to_string(count++)}), bytes);
        }
        return true;
    }();
    benchmark::DoNotOptimize(isFilled);
    return scratch;
}

/// From a key press that moves a curve's key, until a win-rate curve of the edited profile is
/// drawn.
void ofFirstCurve(benchmark::State& state, const ScratchProject& scratch, const char* encounter) {
    const Studio studio(scratch.path());
    studio.design("raider");
    studio.pick(studio.find("previewFight"), encounter);
    auto& results = studio.find<WinRateCard>("winRateCard");
    auto& plot = studio.find<CurvePlot>("curvePlot");
    studio.waitForBattles(results, 1);
    const auto killIn = [](const Assets& assets) {
        return assets.profiles.at("raider").weights.kill;
    };
    time(state, [&] {
        QTest::keyClick(&plot, Qt::Key_Up);
        while (killIn(results.curve()->fight.pack->assets()) != killIn(studio.project().assets()))
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        studio.settle();
    });
}

void ofOpening(benchmark::State& state) {
    const std::string folder = largeProject().path().string();
    Studio studio;
    time(state, [&] {
        studio.window().open(QString::fromStdString(folder));
        studio.settle();
    });
    if (studio.project().folder().keys().size() != kManyAssets)
        state.SkipWithError("The project has another size.");
}

}  // namespace

void registerLatencies() {
    const auto add = [](const char* name, auto work) {
        benchmark::RegisterBenchmark(name, work)->Iterations(1)->Repetitions(5);
    };
    add("studio/first_curve",
        [](benchmark::State& state) { ofFirstCurve(state, ScratchProject(), "Goblin camp"); });
    add("studio/first_curve_grid",
        [](benchmark::State& state) { ofFirstCurve(state, ScratchProject(), "Crypt raid"); });
    add("studio/first_curve_5000",
        [](benchmark::State& state) { ofFirstCurve(state, largeProject(), "Test enemies"); });
    add("studio/open_5000", ofOpening);
}

}  // namespace foe::bench
