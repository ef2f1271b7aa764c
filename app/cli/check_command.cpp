#include "cli/batch_report.h"
#include "cli/commands.h"
#include "cli/junit.h"
#include "cli/progress_line.h"
#include "io/failure.h"
#include "io/files.h"
#include "project/debugging.h"

namespace foe::cli {
namespace {

constexpr std::uint64_t kBandBattles = 4000;

Value caseJson(const TestCase& one) {
    return Value::object({{"id", one.name}, {"holds", one.passed}, {"message", one.message}});
}

BandVerdict verdictOn(const Project& project, const std::string& id, const WantedBand& band,
                      const Arguments& arguments) {
    try {
        const Fight fight = prepareFight(project, {id});
        BandVerdict verdict = checkBand(fight, band, arguments.batchOf(kBandBattles));
        if (const std::string lack = callbackWarning(*fight.pack, project.extensions());
            !lack.empty())
            verdict.message += " " + lack;
        return verdict;
    } catch (const Failure& failure) {
        return {{}, false, "It cannot be run. " + describe(failure.problems().front())};
    }
}

Value checkBands(const Project& project, const Arguments& arguments, std::vector<TestCase>& cases) {
    Value bands = Value::list();
    ProgressLine line(project.assets().encounters.size(), "Checking");
    std::uint64_t done = 0;
    for (const auto& [id, encounter] : project.assets().encounters) {
        line.show(done++);
        const std::optional<WantedBand> wanted = wantedBandOf(encounter);
        const AssetKey key{AssetKind::Encounter, id};
        // A file that cannot be read may well state a band.
        if (!wanted && project.folder().body(key) != nullptr) continue;
        const BandVerdict verdict =
            verdictOn(project, id, wanted.value_or(WantedBand()), arguments);
        cases.push_back({id, fileOf(key), verdict.holds, verdict.message});
        bands.items().push_back(caseJson(cases.back()));
        bands.items().back().set(
            "points", listOf(verdict.points, [&](const BandPoint& point) {
                Value json = outcomesJson(point.tally);
                json.set("intelligence", point.intelligence);
                json.set("wanted", Value::list({wanted->band.low.at(point.intelligence),
                                                wanted->band.high.at(point.intelligence)}));
                json.set("holds", point.holds);
                return json;
            }));
    }
    return bands;
}

}  // namespace

Report runCheck(const Arguments& arguments) {
    const Project project = openProject(arguments);
    std::array suites{TestSuite{"pins"}, TestSuite{"bands"}};
    for (const PinTrial& trial : pinTrialsOf(project)) {
        const PinVerdict verdict = trial.run();
        suites[0].cases.push_back(
            {trial.id, fileOf({AssetKind::Pin, trial.id}), verdict.holds, verdict.message});
    }
    const Value bands = checkBands(project, arguments, suites[1].cases);

    Report report;
    std::uint64_t passed = 0;
    std::uint64_t failed = 0;
    for (const TestSuite& suite : suites) {
        for (const TestCase& one : suite.cases) {
            ++(one.passed ? passed : failed);
            report.say("{:<7}{}: {}", one.passed ? "ok" : "BROKEN", one.name, one.message);
        }
    }
    if (passed + failed == 0)
        report.say(
            "There is nothing to check. Make a pin with foecraft log pin, or give an encounter "
            "a win_rate.");
    report.say("{} passed, {} failed.", passed, failed);
    report.json = Value::object({{"passed", passed},
                                 {"failed", failed},
                                 {"pins", listOf(suites[0].cases, caseJson)},
                                 {"bands", bands}});
    report.exit = failed > 0 ? Exit::ProblemsFound : Exit::Done;
    if (!arguments.out.empty()) {
        requireReplaceable(pathFrom(arguments.out), {"<testsuite"});
        FileTransaction transaction;
        transaction.write(pathFrom(arguments.out), junitOf(suites));
        transaction.commit();
    }
    return report;
}

}  // namespace foe::cli
