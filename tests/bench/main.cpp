// Runs the benchmarks in a random order, several times each, and sets their medians against the
// targets. Google Benchmark's own flags apply. The exit status is 1 if a target is missed.

#include <cstdio>
#include <map>

#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include "bench/benchmarks.h"
#include "bench/latencies.h"
#include "support/studio_driver.h"

namespace {

struct Target {
    const char* work;
    const char* name;
    const char* against;
    double must;
    double goal;
};

constexpr std::array<Target, 6> kTargets{{
    {"384 of a game's own options", "decision/own_options", "baseline/decision", 1, 0.25},
    {"384 or more described options, free", "decision/open_field", "baseline/decision", 3, 1},
    {"turn battles", "battles/turn", "baseline/battle", 20, 5},
    {"grid battles", "battles/grid", "baseline/decision", 6, 2},
    {"free battles", "battles/free", "baseline/decision", 6, 2},
    {"A batch on two threads", "batch/two_threads", "batch/one_thread", 1 / 1.7, 1 / 1.95},
}};

struct Wait {
    const char* work;
    const char* name;
    double mostMilliseconds;
};

constexpr std::array<Wait, 4> kWaits{
    {{"First win-rate curve after an edit", "studio/first_curve", 250},
     {"The same for a fight on a grid", "studio/first_curve_grid", 250},
     {"The same among 5,000 assets", "studio/first_curve_5000", 250},
     {"Opening a project of 5,000 assets", "studio/open_5000", 2000}}};

class Medians final : public benchmark::ConsoleReporter {
public:
    Medians() : ConsoleReporter(OO_None) {}

    void ReportRuns(
        const std::vector<Run>& runs) override {  // NOLINT(readability-identifier-naming)
        for (const Run& run : runs) {
            if (run.aggregate_name == "median" || run.repetitions == 1)
                counters[run.run_name.function_name] = run.counters;
        }
    }

    std::map<std::string, benchmark::UserCounters> counters;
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

bool printWaits(Medians& medians) {
    bool holds = true;
    fmt::print("\n{:<38}{:>9}{:>9}\n", "In the studio", "ms", "must");
    for (const Wait& wait : kWaits) {
        if (!medians.counters.contains(wait.name)) continue;
        const double time = medians.counters[wait.name]["ms"];
        fmt::print("{:<38}{:>9.0f}{:>9}          {}\n", wait.work, time, wait.mostMilliseconds,
                   verdict(time <= wait.mostMilliseconds, false));
        holds = holds && time <= wait.mostMilliseconds;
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
    foe::bench::registerLatencies();
    const foe::test::TestApplication application(count, pointers.data());
    Medians medians;
    benchmark::RunSpecifiedBenchmarks(&medians);
    fmt::print("\n{:<24}{:>14}{:>9}{:>13}\n", "Median", "us a decision", "options", "allocations");
    for (auto& [name, counters] : medians.counters) {
        if (!counters.contains("ns")) continue;
        const double options = counters["options"];
        fmt::print("{:<24}{:>14.3f}{:>9}{:>13.3g}\n", name, counters["ns"] / 1000,
                   options > 0 ? fmt::format("{:.0f}", options) : "",
                   counters["allocations"].value);
    }
    const bool holds = printTargets(medians);
    return printWaits(medians) && holds ? 0 : 1;
}
