#pragma once

#include "balance/findings.h"
#include "cli/report.h"
#include "project/fight_request.h"

/// What the commands that play battles have in common.
namespace foe::cli {

/// The warnings of the assets in a fight.
Problems warningsOf(const Project& project, const Fight& fight);

/// Says who is on each side. `enemyIntelligence` follows "at intelligence"; if it is empty, the
/// request's stands there.
void saySides(const Project& project, const FightRequest& request, Report& report,
              const std::string& enemyIntelligence = {});

/// Says each finding under a heading, and gives them as JSON.
Value sayFindings(const std::vector<Finding>& findings, Report& report);

/// All that `simulate` says of a batch's results. The warnings are only in the JSON.
Report batchReport(const Fight& fight, const Tally& tally, std::uint64_t seed,
                   const Problems& warnings);

}  // namespace foe::cli
