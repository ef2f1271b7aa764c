#pragma once

#include <functional>

#include "balance/fight.h"
#include "base/json.h"
#include "brain/brain.h"
#include "project/project.h"

/// Small games and situations, written out where they are used.
namespace foe::test {

/// Parses JSON that has ' in place of ", and ` in place of ', so that a test needs no escapes.
Value json(std::string text);

/// A pack of the assets in some `json`, laid out as in a pack's file. It starts with the default
/// ruleset `rules` and the default profile `balanced`. Throws `Failure` if anything is amiss.
PackPtr packOf(const std::string& assets);

/// The opening of a fight between some units, numbered from 1. The first is the actor.
Situation lineUp(const Pack& pack, const std::vector<std::string>& party,
                 const std::vector<std::string>& enemies, Mode mode = Mode::Turn);

/// The command to use an ability on a unit.
Intent useOf(const Pack& pack, const std::string& ability, UnitId target);

/// A profile of the pack, at an intelligence.
Mind mindOf(const Pack& pack, const std::string& profile, double intelligence = 1);

/// A decision with its reasons, made by a new brain.
DecisionRecord recordOf(const Pack& pack, const Situation& situation, Mind mind,
                        std::uint64_t seed = 1);

/// One of the sample's encounters, with the whole sample as its pack, in its own mode or another.
Fight sampleFight(const std::string& encounter = "mirror", std::optional<Mode> mode = {});

/// Every decision of a fight's first so many battles, with the batch seed 1.
std::vector<DecisionRecord> decisionsOf(const Fight& fight, int battles);

/// Sets one field of a project's asset, such as `units/goblin`, to some `json`.
void edit(Project& project, const std::string& asset, const std::string& path,
          const std::string& value);

/// How many of a kind of asset did not come with the ready styles.
template <class Kind>
std::size_t ownCount(const std::map<std::string, Kind>& assets) {
    return std::ranges::count_if(assets, [](const auto& entry) { return !entry.second.ready; });
}

/// The message of the `Failure` that a job throws; empty if it throws none.
std::string failureOf(const std::function<void()>& job);

/// Four standard errors of a share that was measured over some trials.
double shareTolerance(double share, double trials);

}  // namespace foe::test
