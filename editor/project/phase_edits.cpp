#include "project/phase_edits.h"

#include <cmath>

#include "project/editing.h"

namespace foe {

PhaseTrack::PhaseTrack(By measure, std::span<const Phase> phases) : by(measure) {
    constexpr int kShortest = 12;
    constexpr int kLatest = 100'000;
    int latest = 0;
    for (const Phase& phase : phases) latest = std::clamp(phase.turn, latest, kLatest);
    lastTurn = std::max(kShortest, latest + latest / 2);
}

double PhaseTrack::valueAt(double place) const {
    const double steps = std::round(std::clamp(place, 0.0, 1.0) / step());
    return by == By::Hp ? std::max(1.0, 100 - steps) / 100 : 1 + steps;
}

std::optional<double> PhaseTrack::placeOf(const Phase& phase) const {
    if (phase.turn == 1) return 0;
    if (by == By::Hp && phase.hpBelow <= 0 && phase.unskippable) return 1;
    if (by == By::Hp ? phase.hpBelow <= 0 : phase.turn <= 0) return std::nullopt;
    return std::clamp(by == By::Hp ? 1 - phase.hpBelow : (phase.turn - 1) * step(), 0.0, 1.0);
}

std::vector<double> PhaseTrack::placesOf(std::span<const Phase> phases) const {
    std::vector<double> places;
    places.reserve(phases.size());
    for (std::size_t i = 0; i < phases.size(); ++i) {
        std::size_t next = i;
        while (next < phases.size() && !placeOf(phases[next])) ++next;
        const double from = i > 0 ? places.back() : 0;
        const double to = next < phases.size() ? *placeOf(phases[next]) : 1;
        places.push_back(next == i ? to : from + (to - from) / static_cast<double>(next - i + 1));
    }
    return places;
}

double PhaseTrack::allowed(std::span<const Phase> phases, std::size_t phase, double place) const {
    // After a second wind HP runs down again, so a later threshold may lie above an earlier one.
    const auto startsAgain = [&](std::size_t i) {
        return by == By::Hp && phases[i].then.secondWind > 0;
    };
    double least = 0;
    double most = 1;
    for (std::size_t i = phase; i > 0 && !startsAgain(i - 1); --i)
        least = std::max(least, placeOf(phases[i - 1]).value_or(-1) + step());
    for (std::size_t i = phase + 1; i < phases.size() && !startsAgain(i - 1); ++i)
        most = std::min(most, placeOf(phases[i]).value_or(2) - step());
    return std::max(least, std::min(place, most));
}

AddedPhase withPhaseAdded(const Project& project, const AssetKey& profile, const PhaseTrack& track,
                          std::optional<double> place) {
    const std::vector<double> places =
        track.placesOf(project.assets().profiles.at(profile.id).phases);
    const auto later =
        std::ranges::find_if(places, [&](double other) { return place && other > *place; });
    AddedPhase added{ownList(project, profile, "phases"),
                     static_cast<std::size_t>(later - places.begin())};
    Value phase = newEntry(project, profile, "phases");
    phase.set(track.key(),
              track.valueAt(place.value_or((1 + (places.empty() ? 0 : places.back())) / 2)));
    std::vector<Value>& list = added.phases.items();
    added.index = std::min(added.index, list.size());
    list.insert(list.begin() + static_cast<std::ptrdiff_t>(added.index), std::move(phase));
    return added;
}

Value withOpeningAdded(const Project& project, const AssetKey& profile) {
    Value opening = newEntry(project, profile, "phases");
    opening.set("name", "Opening");
    opening.set("turn", 1);
    Value phases = ownList(project, profile, "phases");
    phases.items().insert(phases.items().begin(), std::move(opening));
    return phases;
}

}  // namespace foe
