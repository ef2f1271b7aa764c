#pragma once

#include "balance/batch.h"
#include "balance/campaign.h"
#include "balance/sweep.h"
#include "cli/report.h"
#include "link/game_link.h"
#include "project/fight_request.h"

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
    FightRequest fight;
    BatchSettings batch;
    int steps = kSweepSteps;
    std::string against;
    bool save = false;
    std::uint64_t campaignBattles = kCampaignBattles;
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
};

/// With its own extensions, if the command line consents to them.
Project openProject(const Arguments& arguments);

Report runNew(const Arguments& arguments);
Report runValidate(const Arguments& arguments);
Report runList(const Arguments& arguments);
Report runCreate(const Arguments& arguments);
Report runRename(const Arguments& arguments);
Report runGet(const Arguments& arguments);
Report runSet(const Arguments& arguments);
Report runImport(const Arguments& arguments);
Report runExport(const Arguments& arguments);
Report runSchemas(const Arguments& arguments);
Report runSimulate(const Arguments& arguments);
Report runSweep(const Arguments& arguments);
Report runPath(const Arguments& arguments);
Report runCompare(const Arguments& arguments);
Report runPar(const Arguments& arguments);
Report runAdapt(const Arguments& arguments);
Report runLogInfo(const Arguments& arguments);
Report runLogShow(const Arguments& arguments);
Report runLogWhyNot(const Arguments& arguments);
Report runLogRescore(const Arguments& arguments);
Report runLogPlayOn(const Arguments& arguments);
Report runLogPin(const Arguments& arguments);
Report runCheck(const Arguments& arguments);
Report runRecord(const Arguments& arguments);

}  // namespace foe::cli
