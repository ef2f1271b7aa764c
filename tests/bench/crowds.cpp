#include "bench/crowds.h"

#include <chrono>
#include <numeric>

#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include "base/json.h"
#include "bench/allocations.h"
#include "project/project.h"
#include "support/fixtures.h"
#include "support/refereed_game.h"
#include "support/scratch_project.h"

namespace foe::bench {
namespace {

constexpr int kWarmUpFrames = 600;
constexpr std::size_t kFrames = 1200;

/// The sample's units, with HP that outlasts the benchmark, so that every one of them fights on.
PackPtr crowdPack(const std::string& encounter) {
    const test::ScratchProject scratch;
    const std::string row = '"' + std::string(200, '.') + '"';
    scratch.write("arenas/plain.json", R"({"tiles": [)" + join(std::vector(200, row), ",") + "]}");
    scratch.write("encounters/crowd.json", writeJson(test::json(encounter)));
    Project project(scratch.path());
    for (const char* unit :
         {"knight", "rogue", "mage", "cleric", "goblin", "wolf", "skeleton", "archer"})
        test::edit(project, std::string("units/") + unit, "attributes.hp", "20000");
    return project.pack();
}

std::string castOf(int each, const char* arena) {
    return fmt::format(
        "{{'mode': 'action', 'arena': '{1}', 'party': [{{'unit': 'knight'}}, {{'unit': 'rogue'}}, "
        "{{'unit': 'mage'}}, {{'unit': 'cleric'}}],"
        "'enemies': [{{'unit': 'goblin', 'count': {0}}}, {{'unit': 'wolf', 'count': {0}}}, "
        "{{'unit': 'skeleton', 'count': {0}}}, {{'unit': 'archer', 'count': {0}}}]}}",
        each, arena);
}

/// `prepare` comes before each frame, off the clock.
void timeFrames(benchmark::State& state, test::RefereedGame& game, double agents, bool isWorst,
                const std::function<void()>& prepare) {
    auto clock = test::sized<foe_clock>();
    std::vector<double> times;
    times.reserve(kFrames);
    double decisions = 0;
    std::uint64_t allocations = 0;
    while (state.KeepRunning()) {
        for (int frame = -kWarmUpFrames; times.size() < kFrames; ++frame) {
            prepare();
            const std::uint64_t allocated = allocationsSoFar();
            const auto began = std::chrono::steady_clock::now();
            game.must(foe_tick(game.battle, 1, &clock, &game.error));
            const std::chrono::duration<double, std::nano> spent =
                std::chrono::steady_clock::now() - began;
            if (frame < 0) continue;
            times.push_back(spent.count());
            allocations += allocationsSoFar() - allocated;
            decisions += foe_command_count(game.battle);
        }
    }
    if (clock.is_over != 0) state.SkipWithError("The battle ended.");
    std::ranges::sort(times);
    const double mean = std::accumulate(times.begin(), times.end(), 0.0) / kFrames;
    state.counters["ns"] = (isWorst ? times[kFrames * 99 / 100] : mean) / kDecisionsAFrame;
    state.counters["allocations"] = static_cast<double>(allocations) / decisions;
    state.counters["thinks"] = decisions / agents / secondsIn(kFrames);
}

/// The party against 28 enemies, among the walls of the ruined court.
void ofMelee(benchmark::State& state, bool isWorst) {
    static const PackPtr pack = crowdPack(castOf(7, "ruined_court"));
    static std::uint64_t seed = 0;
    test::RefereedGame game(*pack, "crowd", ++seed);
    for (foe_unit_id id = 1; id <= 32; ++id)
        game.must(foe_set_seen(game.battle, id, 1, &game.error));
    timeFrames(state, game, 32, isWorst, [] {});
}

/// The party and 996 enemies. Those that would leave their tier are put back, so the split holds.
void ofThousand(benchmark::State& state) {
    static const PackPtr pack = crowdPack(castOf(249, "plain"));
    test::RefereedGame game(*pack, "crowd", 1);
    const foe_vec3 middle{100, 0, 100};
    game.must(foe_set_viewer(game.battle, &middle, &game.error));
    // Each tier fills a ring around the middle, along a spiral. The kinds are mixed in each.
    const auto rankOf = [](foe_unit_id id) { return id <= 4 ? id - 1 : 4 + (id - 5) * 251 % 996; };
    const auto place = [&](foe_unit_id id) {
        const double rank = rankOf(id);
        const double radius = rank < 50    ? 2 + rank * 0.25
                              : rank < 250 ? 33 + (rank - 50) * 0.05
                                           : 65 + (rank - 250) * 0.04;
        const Vec3 spoke = headingOf(rank * 2.39996) * radius;
        const foe_vec3 position{middle.x + spoke.x, 0, middle.z + spoke.z};
        game.must(foe_place_unit(game.battle, id, &position, 0, &game.error));
    };
    int frame = 0;
    std::array<double, 3> tiers{};
    auto agent = test::sized<foe_agent>();
    timeFrames(state, game, 1000, false, [&] {
        for (foe_unit_id id = 1 + frame % 120; id <= 1000; id += 120) {
            game.must(foe_get_agent(game.battle, id, &agent, &game.error));
            if (frame >= kWarmUpFrames) ++tiers[agent.tier];
            if (frame < 120 || rankOf(id) >= 50) place(id);
        }
        ++frame;
    });
    const double all = tiers[0] + tiers[1] + tiers[2];
    if (std::abs(tiers[0] / all - 0.05) > 0.005 || std::abs(tiers[1] / all - 0.2) > 0.005)
        state.SkipWithError("The tiers are not split 5/20/75%.");
}

}  // namespace

void registerCrowds() {
    benchmark::RegisterBenchmark("crowd/32_mean", ofMelee, false)->Iterations(1);
    benchmark::RegisterBenchmark("crowd/32_worst", ofMelee, true)->Iterations(1);
    benchmark::RegisterBenchmark("crowd/1000_mean", ofThousand)->Iterations(1)->Repetitions(7);
}

}  // namespace foe::bench
