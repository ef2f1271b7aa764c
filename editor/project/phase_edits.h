#pragma once

#include "project/project.h"

/// Where phases lie along a boss's fight, and the edits that move them.
namespace foe {

/// What a timeline measures. A place on it runs from 0, the start of the fight, to 1.
struct PhaseTrack {
    enum class By : std::uint8_t { Hp, Turn };

    /// For turns, long enough for every phase and some more.
    PhaseTrack(By measure, std::span<const Phase> phases);

    By by;
    int lastTurn = 0;

    /// The field that it shows: `hp_below` or `turn`.
    const char* key() const { return by == By::Hp ? "hp_below" : "turn"; }
    /// The places between two neighbouring values: a hundredth of HP, or a turn.
    double step() const { return 1.0 / (by == By::Hp ? 100 : lastTurn - 1); }
    /// The value of that field at a place, to the nearest step.
    double valueAt(double place) const;
    /// Nothing for a phase that this measure does not begin.
    std::optional<double> placeOf(const Phase& phase) const;
    /// The same for all, with those that have none spread between their neighbours.
    std::vector<double> placesOf(std::span<const Phase> phases) const;
    /// The nearest place at which a phase stays in order.
    double allowed(std::span<const Phase> phases, std::size_t phase, double place) const;
};

struct AddedPhase {
    Value phases;
    std::size_t index = 0;
};
/// A profile's list of phases with one more: at a place, or else halfway from the last to the end.
AddedPhase withPhaseAdded(const Project& project, const AssetKey& profile, const PhaseTrack& track,
                          std::optional<double> place = {});

/// The same list with a first phase that begins on the boss's first turn.
Value withOpeningAdded(const Project& project, const AssetKey& profile);

}  // namespace foe
