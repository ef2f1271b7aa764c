#pragma once

#include "log/log_rows.h"
#include "log/step.h"

/// A battle in words, the same in the studio and on the command line.
namespace foe {

/// "Knight takes 31 damage (critical)."
std::string narrate(const Step& step, const Event& event);

/// "Knight: 28.4 damage, 12% to fall"
std::string narrate(const Step& step, const Outcome& outcome);

/// "The party wins in 7 rounds"
std::string narrate(const BattleResult& result);

/// "The party wins in 7 rounds", or "Round 3" while it is not over.
std::string narrate(const BattleSummary& battle);

/// To follow "because": a game's own words, or else the status. Empty if neither is known.
std::string whyTurnWasLost(const Pack& pack, const Event& event, const std::string& gamesWords);

/// "Hex → Mage", "[phase] Firestorm (forced)".
std::string choiceText(const LogRow& row);

/// The events from the first phase or beat on; none if there is neither.
std::span<const Event> scriptedPart(std::span<const Event> events);

/// A term's label in a profile's form: "Resource cost", "Tag: magical".
std::string termLabel(const std::string& name);
/// The same, or "Rule: Finish the weak".
std::string termLabel(const TermValue& term);

/// The name of the profile that made a step's decision.
std::string profileName(const Step& step);

/// "1 battle", "2,000 battles".
std::string counted(std::uint64_t count, std::string_view noun);

}  // namespace foe
