#pragma once

#include "project/project.h"

namespace foe {

/// One of a profile's numbers that can be shaped over intelligence.
struct ProfileScalar {
    std::string path;
    /// "Outcome", "Sharpness", "Rules".
    std::string group;
    std::string label;
    /// Its row in the field table.
    const Field* field = nullptr;
    Scalar scalar;
    /// What it would be if the profile's file did not set it; nothing within a list.
    std::optional<Scalar> inherited;
    /// Whether the profile's own file sets it.
    bool isOwn = false;
    /// The key of its gate in `gates`, if it has one.
    std::string gate;

    /// Whether it is a weight that bears on most decisions, or that the profile has changed.
    bool isProminent = false;
    /// Why it has no effect in this game, if it has none.
    std::string whyUnfed;

    /// What its term is called in a record, which gives it its colour.
    std::string term() const;
};

/// Those that are in use, in the order of the profile's form.
std::vector<ProfileScalar> scalarsOf(const Project& project, const std::string& id);

/// A few others that are worth seeing on the same axes: the same kind of number, changed ones
/// first.
std::vector<ProfileScalar> companionsOf(const ProfileScalar& one, std::vector<ProfileScalar> all);

/// The intelligence from which a behaviour is on.
struct ProfileGate {
    std::string key;
    std::string label;
    double from = 0;
};
std::vector<ProfileGate> gatesOf(const Assets& assets, const Profile& profile);

}  // namespace foe
