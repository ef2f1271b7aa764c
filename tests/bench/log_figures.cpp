#include "bench/log_figures.h"

#include <chrono>

#include <benchmark/benchmark.h>

#include <QProcess>
#include <QScrollBar>
#include <QTableView>

#include "balance/batch.h"
#include "bench/scenes.h"
#include "debugger/decision_view.h"
#include "io/files.h"
#include "log/log_writer.h"
#include "support/studio_driver.h"

namespace foe::bench {
namespace {

using test::Studio;

template <class Work>
double millisecondsOf(Work work) {
    const auto began = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - began)
        .count();
}

/// A million decisions of `mirror` in `grid`. The same few hundred battles are written over and
/// over, which gains nothing, since each block is compressed by itself.
struct LargeLog {
    QTemporaryDir folder;
    QString file = folder.filePath("million.foelog");
    double decisions = 0;
    double writingTime = 0;

    LargeLog() {
        const Fight fight = mirror(Mode::Grid);
        std::vector<RecordedBattle> battles;
        runBatch(fight, {.battles = 300},
                 {.record = [&](const RecordedBattle& one) { battles.push_back(one); }});
        writingTime = millisecondsOf([&] {
            LogWriter writer(pathFrom(file.toStdString()), fight.pack);
            for (std::size_t i = 0; decisions < 1e6; ++i) {
                writer.add(battles[i % battles.size()].timeline);
                decisions +=
                    static_cast<double>(battles[i % battles.size()].summary.result.decisions);
            }
            writer.finish();
        });
    }
};

const LargeLog& largeLog() {
    static const LargeLog log;
    return log;
}

double openingTime() {
    const QString file = largeLog().file;
    Studio studio;
    return millisecondsOf([&] {
        studio.window().open(file);
        studio.find("optionList");
        studio.window().repaint();
    });
}

/// The 95th percentile of the time to go to a row anywhere in the list, and draw all that changes.
double jumpTime(const std::function<void(QTableView&, int row)>& jump) {
    Studio studio(pathFrom(largeLog().file.toStdString()));
    // Tall enough for every panel to show.
    studio.window().resize(1440, 900);
    const DecisionView& view = *studio.window().findChild<DecisionView*>();
    auto& list = studio.find<QTableView>("decisionList");
    Random random(1);
    std::array<double, 200> times{};
    for (double& time : times) {
        time = millisecondsOf([&] {
            jump(list, static_cast<int>(random.next() % list.model()->rowCount()));
            while (view.awaitsChances())
                QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
            QCoreApplication::processEvents();
            QCoreApplication::processEvents();
        });
    }
    std::ranges::sort(times);
    return times[times.size() * 95 / 100];
}

/// The real studio's highest resident size, some seconds after it was started on the log.
double studioMegabytes() {
    QProcess studio;
    studio.start(QCoreApplication::applicationDirPath() + "/foecraft-studio", {largeLog().file});
    studio.waitForFinished(3000);
    QFile status(QString("/proc/%1/status").arg(studio.processId()));
    test::require(status.open(QFile::ReadOnly), "The studio did not start.");
    const double kibibytes =
        QString(status.readAll()).section("VmHWM:", 1).section("kB", 0, 0).toDouble();
    studio.kill();
    studio.waitForFinished();
    return kibibytes * 1024 / 1e6;
}

double runtimeMegabytes() {
    const QTemporaryDir folder;
    test::require(
        QProcess::execute("strip", {FOECRAFT_RUNTIME, "-o", folder.filePath("stripped")}) == 0,
        "strip failed.");
    return static_cast<double>(QFile(folder.filePath("stripped")).size()) / 1e6;
}

}  // namespace

void registerLogFigures() {
    const auto add = [](const char* name, const std::function<double()>& measure) {
        benchmark::RegisterBenchmark(name,
                                     [measure](benchmark::State& state) {
                                         while (state.KeepRunning())
                                             state.counters["figure"] = measure();
                                     })
            ->Iterations(1)
            ->Repetitions(3);
    };
    add("log/bytes",
        [] { return static_cast<double>(QFile(largeLog().file).size()) / largeLog().decisions; });
    add("log/writes", [] { return largeLog().decisions / largeLog().writingTime * 1000; });
    add("log/open", openingTime);
    add("log/seek", [] {
        return jumpTime(
            [](QTableView& list, int row) { list.setCurrentIndex(list.model()->index(row, 0)); });
    });
    add("log/scroll", [] {
        return jumpTime([](QTableView& list, int row) { list.verticalScrollBar()->setValue(row); });
    });
    add("log/memory", studioMegabytes);
    add("runtime/size", runtimeMegabytes);
}

}  // namespace foe::bench
