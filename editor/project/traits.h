#pragma once

#include "project/project.h"

namespace foe {

/// A side of a character in plain words, and the weights that it stands for.
struct Trait {
    struct Lever {
        const char* weight;
        /// What is added to the base's weight at each end of the trait.
        double atLow;
        double atHigh;
    };

    const char* key;
    const char* low;
    const char* high;
    std::vector<Lever> levers;
};

std::span<const Trait> traits();

/// A profile's fields with a trait moved from one amount to another, each from -1 to 1. The weights
/// keep their shapes. At 0 they are the base's own again, unless they have been shaped by hand.
Value withTrait(const Project& project, const AssetKey& profile, const Trait& trait, double from,
                double to);

/// The step, of so many each way, at which a trait gives the weights that the profile has now. If
/// `likely` does, or none, it is that.
int amountOf(const Project& project, const AssetKey& profile, const Trait& trait, int likely,
             int steps);

/// "Moves Danger, Retreat and Retreat below."
std::string traitHelp(const Trait& trait);

/// Where a style of some name would be stored.
struct StylePlace {
    AssetKey key;
    enum class State : std::uint8_t { Free, Updates, ReadyMade, Broken } state = State::Free;
};
/// A style that has the name, in any case, or else the id that it gives, is the same style.
StylePlace placeOfStyle(const Project& project, const std::string& name);

/// The fields that a draft becomes at its place: it takes the name, and an update keeps what makes
/// the old style that asset.
Value finishedStyle(const Project& project, const StylePlace& place, Value draft,
                    const std::string& name);

}  // namespace foe
