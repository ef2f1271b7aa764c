#pragma once

#include "balance/findings.h"
#include "cli/report.h"

/// What the commands that play battles have in common.
namespace foe::cli {

/// Says who is on each side. `enemyIntelligence` follows "at intelligence".
void sayCast(const Cast& cast, const std::string& enemyIntelligence, Report& report);

/// Says each finding under a heading, and gives them as JSON.
Value sayFindings(const std::vector<Finding>& findings, Report& report);

Value intervalJson(const Rate& rate);
/// Who won, and in how many rounds.
Value outcomesJson(const Tally& tally);

/// All that `simulate` says of a batch's results. The warnings are only in the JSON.
Report batchReport(const Series& series, const Tally& tally, const std::vector<Finding>& findings);

}  // namespace foe::cli
