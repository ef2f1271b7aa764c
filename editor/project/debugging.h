#pragma once

#include "explain/flips.h"
#include "explain/pins.h"
#include "explain/what_if.h"
#include "project/project.h"

/// Where a project meets a log or a running game.
namespace foe {

/// The project's own version of a recorded pack: the same assets, as they are now. Throws `Failure`
/// if one of them has errors.
PackPtr counterpartOf(const Project& project, const Pack& recorded);

/// The project, which must outlive it, as what to try on a log.
Edit editOf(const Project& project);

/// A step's decision in the project as it is now. Throws `Failure` if it needs what that lacks.
Dilemma dilemmaIn(const Project& project, const Step& step);

/// The edits that carry out a flip for a decision in the project. A ready style stays as it is, and
/// a new profile that is based on it takes the flip.
struct AppliedFlip {
    Project::Changes changes;
    /// The id of the profile that takes it.
    std::string profile;
    /// The unit asset that is given that new profile. Empty if the actor has its style from
    /// elsewhere, such as a game's code.
    std::string unit;
};
AppliedFlip withFlip(const Project& project, const Dilemma& dilemma, const Flip& flip);

/// The new asset, under an id. Throws `Failure` if the project lacks an asset that it needs.
Project::Changes withPin(const Project& project, const std::string& id, const Pin& recorded);

/// A pin with all that checking it takes, so that any thread can do that.
struct PinTrial {
    std::string id;
    Pin pin;
    /// Null if it cannot be built, and then why.
    PackPtr pack;
    std::string fault;
    CallbacksPtr callbacks;

    PinVerdict run() const;
};
/// In the order of their ids.
std::vector<PinTrial> pinTrialsOf(const Project& project);

/// The assets that a game's pack lacks or has otherwise.
struct Differences {
    std::vector<AssetKey> sound;
    /// These have errors, and must not be sent.
    std::vector<AssetKey> broken;
};
Differences differencesFrom(const Project& project, const Pack& game);

}  // namespace foe
