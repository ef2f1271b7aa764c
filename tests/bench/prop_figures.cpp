#include "bench/prop_figures.h"

#include <chrono>

#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <QLineEdit>
#include <QScrollBar>
#include <QTableView>

#include "support/models.h"
#include "support/studio_driver.h"

namespace foe::bench {
namespace {

constexpr int kManyModels = 20'000;

/// Each is a file of its own, really scanned, and so has a thumbnail.
const test::ScratchProject& projectOfManyModels() {
    using namespace test;
    static const ScratchProject scratch;
    static const bool isFilled = [] {
        const std::array<std::pair<const char*, Blocks>, 4> kinds{{{"wall", wallModel()},
                                                                   {"crate", crateModel()},
                                                                   {"tree", treeModel()},
                                                                   {"bush", bushModel()}}};
        for (int i = 0; i < kManyModels; ++i) {
            const auto& [name, blocks] = kinds[i % kinds.size()];
            writeFile(scratch.beside(fmt::format("art/set_{}/{}_{}.obj", i / 200, name, i)),
                      objOf(blocks, 0.9 + i % 21 / 100.0));
        }
        Project project(scratch.path());
        const auto began = std::chrono::steady_clock::now();
        scanInto(project, {scratch.beside("art")});
        fmt::print("Scanned {} models in {:.0f} s.\n", kManyModels,
                   std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count());
        project.save();
        return true;
    }();
    benchmark::DoNotOptimize(isFilled);
    return scratch;
}

/// The 95th percentile of some steps, each until the window has been drawn.
void addSteps(const char* name, int steps,
              const std::function<void(const test::Studio&, int)>& step) {
    const auto work = [steps, step](benchmark::State& state) {
        const test::Studio studio(projectOfManyModels().path());
        studio.switchTo("Combat roles");
        studio.settle();
        while (state.KeepRunning()) {
            std::vector<double> times(steps);
            for (int i = 0; i < steps; ++i) {
                const auto began = std::chrono::steady_clock::now();
                step(studio, i);
                QCoreApplication::processEvents();
                times[i] = std::chrono::duration<double, std::milli>(
                               std::chrono::steady_clock::now() - began)
                               .count();
            }
            std::ranges::sort(times);
            state.counters["figure"] = times[times.size() * 95 / 100];
        }
    };
    benchmark::RegisterBenchmark(name, work)->Iterations(1)->Repetitions(3);
}

}  // namespace

void registerPropFigures() {
    // Every step is to a page of thumbnails that have not been shown yet.
    addSteps("props/scroll", 200, [](const test::Studio& studio, int step) {
        QScrollBar& bar = *studio.find<QTableView>("modelTable").verticalScrollBar();
        bar.setValue(bar.maximum() / 200 * (step + 1));
    });
    addSteps("props/search", 40, [](const test::Studio& studio, int step) {
        QTest::keyClick(&studio.find<QLineEdit>("modelSearch"),
                        step % 8 < 4 ? static_cast<Qt::Key>("TREE"[step % 4]) : Qt::Key_Backspace);
    });
    addSteps("props/apply", 21, [](const test::Studio& studio, int step) {
        studio.find<QTableView>("modelTable").selectRow(step);
        studio.click("applyRole");
    });
}

}  // namespace foe::bench
