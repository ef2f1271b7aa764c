#pragma once

#include "balance/tuner.h"
#include "project/fight_request.h"

namespace foe {

/// The ids of the enemies' profiles, the one that most of them have first.
std::vector<std::string> enemyProfilesOf(const Fight& fight);

/// A number that tuning could move.
struct OfferedDial : Dial {
    /// "Outcome", "Sharpness".
    std::string group;
    /// Whether it moves unless the designer chooses others.
    bool isUsual = false;
};

/// All of a profile's that have an effect in this game. A weight keeps its sign, unless it has both
/// or none, so that no tuned enemy comes to want what it used to avoid.
std::vector<OfferedDial> dialsOf(const Project& project, const std::string& profile);

/// Those at some paths, where a bare key will do; with none, the usual. Throws `Failure`.
std::vector<Dial> dialsAt(const Project& project, const std::string& profile,
                          const std::vector<std::string>& paths);

/// "0.4", "0 to 0.5", or a curve's values.
std::string dialText(const Scalar& scalar);

/// A copy of a project in which values for a profile are tried, exactly as they would be saved.
class TuneDraft {
public:
    /// With `savedAs`, they go into a new profile of that id, which is based on the other and is
    /// played by the enemies that had that. Throws `Failure` if the id is taken.
    TuneDraft(Project project, FightRequest request, std::string profile, std::string savedAs,
              std::vector<Dial> dials);

    Fight fightWith(std::span<const Scalar> values);

    /// What saves them, in a project that may have been edited since.
    Project::Changes changesIn(const Project& project, std::span<const Scalar> values) const;
    /// What gives the new profile to the enemies of the encounter that was tuned. Empty if there is
    /// no such profile, or the fight was not an encounter's as it is written.
    Project::Changes recastingIn(const Project& project) const;

private:
    Project project_;
    FightRequest request_;
    std::string profile_;
    std::string savedAs_;
    std::vector<Dial> dials_;
    Project trial_;
};

}  // namespace foe
