#include "log/candidate_map.h"

#include <set>

#include "brain/brain.h"
#include "brain/labels.h"
#include "foecraft/version.h"

namespace foe {

CandidateMap::CandidateMap(const Step& step) {
    const DecisionRecord& record = step.record;
    if (!isOnMap(record.situation.mode) || record.brainVersion != kBrainVersion) return;
    Brain brain(*step.pack);
    brain.decide(record.situation, record.mind, record.seed, nullptr, {&record.answers});
    const OptionList none;
    const OptionList& list = record.situation.options ? *record.situation.options : none;
    for (const Candidate& candidate : brain.candidates()) {
        const Intent& intent = candidate.option.intent;
        entries_.push_back(
            {intent.action,
             {.place = intent.position,
              .score = candidate.score,
              .label = optionLabel(*step.pack, record.situation, list, candidate.option)}});
        const bool hasPlaces = intent.usesAbility() || intent.kind == ActionKind::Move;
        if (hasPlaces && std::ranges::count(actions_, intent.action, &Action::symbol) == 0)
            actions_.push_back({intent.action, actionName(*step.pack, intent, &list)});
    }
}

std::vector<ScoredPlace> CandidateMap::places(std::optional<Symbol> action) const {
    std::vector<ScoredPlace> places;
    std::set<std::pair<double, double>> seen;
    for (const auto& [symbol, scored] : entries_) {
        if (symbol == action.value_or(symbol) &&
            seen.emplace(scored.place.x, scored.place.z).second)
            places.push_back(scored);
    }
    constexpr double kScoreSteps = 1e6;
    // Half of the merit is by score and half by rank, so that one outlier does not make all the
    // rest look alike.
    std::vector<double> scores;
    scores.reserve(places.size());
    for (const ScoredPlace& place : places) scores.push_back(std::round(place.score * kScoreSteps));
    std::ranges::sort(scores);
    scores.erase(std::unique(scores.begin(), scores.end()), scores.end());
    for (ScoredPlace& place : places) {
        if (scores.size() == 1) break;
        const auto own = std::ranges::lower_bound(scores, std::round(place.score * kScoreSteps));
        place.merit =
            ((*own - scores.front()) / (scores.back() - scores.front()) +
             static_cast<double>(own - scores.begin()) / static_cast<double>(scores.size() - 1)) /
            2;
    }
    return places;
}

}  // namespace foe
