#pragma once

#include "balance/batch.h"
#include "balance/pairs.h"
#include "project/project.h"
#include "versions/field_differences.h"

/// What has changed between two copies of a project.
namespace foe {

struct AssetChange {
    enum class How : std::uint8_t { Added, Removed, Renamed, Changed, Unreadable };
    struct Line {
        FieldDifference difference;
        /// "Weights › Damage: 1 → 1.5"
        std::string text;
    };

    AssetKey key;
    How how = How::Changed;
    /// "Profile Raider"
    std::string title;
    /// Its id in the older copy, if it was renamed.
    std::string oldId;
    std::vector<Line> lines;
};

/// Of the values that take effect. What only follows from a rename or from a base is left out.
std::vector<AssetChange> assetChangesOf(const Project& older, const Project& newer);

/// How often the enemies of one encounter win in each copy, on the same seeds.
struct WinRateShift {
    std::string id;
    std::string name;
    /// Nothing where a copy lacks it, or cannot play it.
    std::optional<double> before;
    std::optional<double> after;
    /// The newer less the older, if both are there.
    std::optional<Difference> shift;
    /// Why a copy that has it cannot play it.
    std::string fault;
};

std::vector<WinRateShift> winRateShiftsOf(const Project& older, const Project& newer,
                                          const BatchSettings& settings,
                                          const ProgressHook& progress = {});

}  // namespace foe
