#pragma once

#include "balance/tuner.h"
#include "cli/report.h"
#include "link/game_link.h"
#include "project/importing.h"
#include "project/scanning.h"
#include "project/study_request.h"
#include "sheets/sheet_options.h"

/// One function for each command. Each throws `Failure` for bad input.
namespace foe::cli {

/// All that a command line can say. Each command reads its own part.
struct Arguments {
    std::string project;
    std::string templateId = "sample";
    std::string kind;
    std::string asset;
    std::string from;
    std::string to;
    std::string path;
    std::string value;
    std::string file;
    bool verbose = false;
    std::string target;
    std::string out;
    bool check = false;
    bool force = false;
    FightRequest fight;
    bool isGameReferee = false;
    /// Each number that is 0 was not given.
    std::uint64_t battles = 0;
    std::uint64_t seed = 1;
    unsigned threads = 0;
    int steps = 0;
    /// Or tuning's tolerance.
    std::optional<double> precision;
    std::optional<Shard> shard;
    std::optional<std::string> keep;
    std::optional<std::string> against;
    std::string againstProject;
    std::uint64_t againstRun = 0;
    std::optional<std::uint64_t> againstSeed;
    std::uint64_t run = 0;
    std::uint64_t removedRun = 0;
    std::vector<MatrixRows> matrices;
    std::vector<TuneTarget> targets;
    std::uint64_t playthroughs = 0;
    std::optional<std::vector<std::string>> ids;
    std::vector<std::string> files;
    bool save = false;
    std::string state;
    std::string log;
    std::uint64_t decision = 0;
    std::string unit;
    std::string ability;
    std::string name;
    bool never = false;
    GameAddress game;
    std::optional<double> seconds;
    bool allowsExtensions = false;
    ImportOptions import;
    sheets::SheetOptions sheet;
    bool isDryRun = false;
    bool playsNoBattles = false;
    ScanRequest scan;
    ModelFilter models;
    std::optional<double> rotation;

    BatchSettings batchOf(std::uint64_t usualBattles) const {
        return {battles > 0 ? battles : usualBattles, seed, threads};
    }
};

/// With its own extensions, if the command line consents to them.
Project openProject(const Arguments& arguments);
/// With the game that is to referee, if one is named.
FightRequest fightRequestOf(const Arguments& arguments);

Report runNew(const Arguments& arguments);
Report runValidate(const Arguments& arguments);
Report runList(const Arguments& arguments);
Report runCreate(const Arguments& arguments);
Report runRename(const Arguments& arguments);
Report runGet(const Arguments& arguments);
Report runSet(const Arguments& arguments);
Report runImport(const Arguments& arguments);
Report runDiff(const Arguments& arguments);
Report runExport(const Arguments& arguments);
Report runSchemas(const Arguments& arguments);
Report runFields(const Arguments& arguments);
Report runManual(const Arguments& arguments);
Report runCompletion(const Arguments& arguments);
Report runSimulate(const Arguments& arguments);
Report runSweep(const Arguments& arguments);
Report runPath(const Arguments& arguments);
Report runCompare(const Arguments& arguments);
Report runMatrix(const Arguments& arguments);
Report runMerge(const Arguments& arguments);
Report runReport(const Arguments& arguments);
Report runRuns(const Arguments& arguments);
Report runTune(const Arguments& arguments);
Report runRehearse(const Arguments& arguments);
Report runPar(const Arguments& arguments);
Report runAdapt(const Arguments& arguments);
Report runLogInfo(const Arguments& arguments);
Report runLogShow(const Arguments& arguments);
Report runLogAgents(const Arguments& arguments);
Report runLogWhyNot(const Arguments& arguments);
Report runLogRescore(const Arguments& arguments);
Report runLogPlayOn(const Arguments& arguments);
Report runLogPin(const Arguments& arguments);
Report runCheck(const Arguments& arguments);
Report runRecord(const Arguments& arguments);
Report runRolesScan(const Arguments& arguments);
Report runRolesList(const Arguments& arguments);
Report runRolesSet(const Arguments& arguments);
Report runRolesAccept(const Arguments& arguments);
Report runArenaPlace(const Arguments& arguments);
Report runArenaBake(const Arguments& arguments);
Report runArenaCheck(const Arguments& arguments);

}  // namespace foe::cli
