// Runs the benchmarks in a random order, several times each, and sets their medians against the
// targets. Google Benchmark's own flags apply. The exit status is 1 if a target is missed.

#include <cstdio>
#include <map>
#include <set>

#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include "bench/benchmarks.h"
#include "bench/crowds.h"
#include "bench/latencies.h"
#include "bench/log_figures.h"
#include "bench/prop_figures.h"
#include "bench/tuning.h"
#include "support/studio_driver.h"

namespace {

struct Target {
    const char* work;
    const char* name;
    const char* against;
    double must;
    double goal;
};

constexpr std::array<Target, 10> kTargets{{
    {"384 of a game's own options", "decision/own_options", "baseline/decision", 1, 0.25},
    {"384 or more described options, free", "decision/open_field", "baseline/decision", 3, 1},
    {"turn battles", "battles/turn", "baseline/battle", 20, 5},
    {"grid battles", "battles/grid", "baseline/decision", 6, 2},
    {"free battles", "battles/free", "baseline/decision", 6, 2},
    {"A frame of 32 agents, mean", "crowd/32_mean", "baseline/decision", 0.25, 0.1},
    {"The same, 99th percentile", "crowd/32_worst", "baseline/decision", 1, 0.5},
    {"A frame of 1,000 agents, mean", "crowd/1000_mean", "baseline/decision", 4, 1},
    {"Recording, on the game's thread", "recording/open_field", "decision/open_field", 2, 1.2},
    {"A batch on two threads", "batch/two_threads", "batch/one_thread", 1 / 1.7, 1 / 1.95},
}};

/// More is better where the goal is above what it must reach. A goal of 0 is none.
struct Figure {
    const char* work;
    const char* name;
    double must;
    double goal = 0;
};

constexpr auto kFigures =
    std::to_array<Figure>({{"First win-rate curve after an edit, ms", "studio/first_curve", 250},
                           {"The same for a fight on a grid, ms", "studio/first_curve_grid", 250},
                           {"The same among 5,000 assets, ms", "studio/first_curve_5000", 250},
                           {"Opening 5,000 assets, ms", "studio/open_5000", 2000},
                           {"Tuning mirror on two threads, s", "tune/mirror", 120},
                           {"Scrolling 20,000 models, ms a frame", "props/scroll", 16},
                           {"Searching them, ms a key", "props/search", 100},
                           {"Giving one a role, ms", "props/apply", 100},
                           {"Log bytes a decision", "log/bytes", 1000, 400},
                           {"Decisions written a second", "log/writes", 50'000, 200'000},
                           {"Opening a million decisions, ms", "log/open", 1000, 200},
                           {"Seeking among them, ms", "log/seek", 20, 2},
                           {"Scrolling them, ms a frame", "log/scroll", 16},
                           {"The studio's memory with them, MB", "log/memory", 400, 200},
                           {"The runtime, stripped, MB", "runtime/size", 2, 1}});

class Medians final : public benchmark::ConsoleReporter {
public:
    Medians() : ConsoleReporter(OO_None) {}

    void ReportRuns(
        const std::vector<Run>& runs) override {  // NOLINT(readability-identifier-naming)
        for (const Run& run : runs) {
            if (run.error_occurred)
                failures.insert(run.run_name.function_name + ": " + run.error_message);
            if (run.aggregate_name == "median" || run.repetitions == 1)
                counters[run.run_name.function_name] = run.counters;
        }
    }

    std::map<std::string, benchmark::UserCounters> counters;
    std::set<std::string> failures;
};

const char* verdict(bool must, bool goal) {
    if (goal) return "at the goal";
    return must ? "holds" : "MISSED";
}

bool printTargets(Medians& medians) {
    bool holds = true;
    fmt::print("\n{:<38}{:>9}{:>9}{:>8}\n", "Against the baseline", "ratio", "must", "goal");
    for (const Target& target : kTargets) {
        if (!medians.counters.contains(target.name) || !medians.counters.contains(target.against))
            continue;
        const double ratio =
            medians.counters[target.name]["ns"] / medians.counters[target.against]["ns"];
        const bool isSpeedUp = std::string_view(target.against).starts_with("batch");
        const auto shown = [&](double value) { return isSpeedUp ? 1 / value : value; };
        fmt::print("{:<38}{:>8.2f}x{:>8.3g}x{:>7.3g}x  {}{}\n", target.work, shown(ratio),
                   shown(target.must), shown(target.goal), isSpeedUp ? "as fast, " : "",
                   verdict(ratio <= target.must, ratio <= target.goal));
        holds = holds && ratio <= target.must;
    }
    std::optional<double> most;
    for (auto& [name, counters] : medians.counters) {
        if (name.starts_with("decision/") || name.starts_with("battles/"))
            most = std::max<double>(most.value_or(0), counters["allocations"]);
    }
    if (most) {
        fmt::print("{:<38}{:>8.3g} {:>8} {:>7}   {}\n", "Allocations a decision, after warm-up",
                   *most, 0, 0, verdict(*most == 0, *most == 0));
    }
    return holds && most.value_or(0) == 0;
}

bool printFigures(Medians& medians) {
    bool holds = true;
    fmt::print("\n{:<38}{:>9}{:>9}{:>8}\n", "Waits and sizes", "", "must", "goal");
    for (const Figure& figure : kFigures) {
        if (!medians.counters.contains(figure.name)) continue;
        const double value = medians.counters[figure.name]["figure"];
        const auto reaches = [&](double mark) {
            return figure.goal > figure.must ? value >= mark : value <= mark;
        };
        fmt::print("{:<38}{:>9.{}f}{:>9}{:>8}  {}\n", figure.work, value, value < 50 ? 2 : 0,
                   figure.must, figure.goal > 0 ? fmt::format("{}", figure.goal) : "",
                   verdict(reaches(figure.must), reaches(figure.goal)));
        holds = holds && reaches(figure.must);
    }
    return holds;
}

}  // namespace

int main(int count, char** words) {
    std::vector<std::string> flags{words[0], "--benchmark_repetitions=21",
                                   "--benchmark_min_time=0.1",
                                   "--benchmark_enable_random_interleaving=true"};
    flags.insert(flags.end(), words + 1, words + count);
    std::vector<char*> pointers;
    pointers.reserve(flags.size());
    for (std::string& flag : flags) pointers.push_back(flag.data());
    count = static_cast<int>(pointers.size());
    benchmark::Initialize(&count, pointers.data());
    if (benchmark::ReportUnrecognizedArguments(count, pointers.data())) return 2;

    foe::bench::registerBenchmarks();
    foe::bench::registerCrowds();
    foe::bench::registerLatencies();
    foe::bench::registerLogFigures();
    foe::bench::registerPropFigures();
    foe::bench::registerTuning();
    const foe::test::TestApplication application(count, pointers.data());
    Medians medians;
    benchmark::RunSpecifiedBenchmarks(&medians);
    fmt::print("\n{:<24}{:>14}{:>9}{:>13}\n", "Median", "us a decision", "options", "allocations");
    for (auto& [name, counters] : medians.counters) {
        if (!counters.contains("ns") || counters.contains("thinks")) continue;
        const double options = counters["options"];
        fmt::print("{:<24}{:>14.3f}{:>9}{:>13.3g}\n", name, counters["ns"] / 1000,
                   options > 0 ? fmt::format("{:.0f}", options) : "",
                   counters["allocations"].value);
    }
    for (auto& [name, counters] : medians.counters) {
        if (counters.contains("thinks"))
            fmt::print(
                "{:<24}{:>8.0f} us a frame, {:.2f} decisions an agent a second, {:.3g} allocations "
                "a decision\n",
                name, counters["ns"] * foe::bench::kDecisionsAFrame / 1000,
                counters["thinks"].value, counters["allocations"].value);
    }
    const bool holds = printTargets(medians);
    for (const std::string& failure : medians.failures) fmt::print("FAILED {}\n", failure);
    return printFigures(medians) && holds && medians.failures.empty() ? 0 : 1;
}
