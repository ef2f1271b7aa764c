#pragma once

#include "options/map_aims.h"

namespace foe {

/// Builds the options of a battle on a map, a bounded piece at a time. It reuses its memory.
class MapOptions {
public:
    MapOptions(const Pack& pack, Appraiser& appraiser, OptionList& list)
        : pack_(pack), appraiser_(appraiser), list_(list), aims_(appraiser, footing_, list) {}

    /// Starts on the appraised situation, which must outlive the calls that follow.
    void begin(const Situation& situation);
    /// True once the list has all that the actor may do, and what it has but cannot use.
    bool step();

private:
    enum class Stage : std::uint8_t { Ways, Spots, Footing, Aims };

    void chooseQuarry();
    void aimForSlot();
    /// The metres still to go from a place without a shot.
    double gapFrom(const Vec3& place);
    void rateSpots();
    void measureGaps();
    double approachOf(double gap) const;
    void addMoves();
    void addDoors();

    const Pack& pack_;
    Appraiser& appraiser_;
    OptionList& list_;
    std::optional<Battlefield> field_;
    Stage stage_ = Stage::Ways;
    /// The next spot to measure, or the next action to aim.
    std::size_t next_ = 0;

    /// The units that it wants within reach, and the ability that it wants them in reach of.
    std::vector<const Appraised*> quarry_;
    std::vector<Vec3> quarryPlaces_;
    const AbilityRule* weapon_ = nullptr;
    /// In an action battle, it makes for its slot instead, by the compass unless the way is
    /// straight.
    std::optional<Vec3> slot_;
    bool isSlotAhead_ = false;
    std::vector<Vec3> goal_;
    Compass toQuarry_;
    Compass toGoal_;
    /// Those of the two that are in use.
    std::vector<Compass*> compasses_;
    double leastGap_ = 0;
    double leastToGoal_ = 0;

    Candidates candidates_;
    std::span<Spot> spots_;
    Footing footing_;
    std::vector<Action> actions_;
    MapAims aims_;
};

}  // namespace foe
