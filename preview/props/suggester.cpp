#include "props/suggester.h"

#include <fmt/format.h>

#include "assets/model_index.h"
#include "base/text.h"
#include "log/narration.h"

namespace foe {
namespace {

/// What a role's score is made of. A word makes it `kNamed` if the shape is at all possible, and a
/// fitting shape adds 1; so a name wins unless the shape belies it. A shape alone gives `kUnnamed`.
constexpr double kNamed = 0.45;
constexpr double kUnnamed = 0.25;
/// What only a name can tell, such as the door in a wall or the spikes in a floor, comes first.
constexpr double kOnlyByName = 1.4;
constexpr double kChancyWord = 0.4;
/// Multiply a word that is not the name's first, that is part of a longer one, or of a folder.
constexpr double kLaterWord = 0.85;
constexpr double kPartOfWord = 0.8;
constexpr double kFolderWord = 0.6;
/// And one that three roles or more have, beside another word: the stone of a stone bridge.
constexpr double kVagueWord = 0.8;

struct Clue {
    double weight = 0;
    std::string words;
    /// Only a part of a word, beside other words: the door of an outdoor bench.
    bool isChancy = false;
};

std::map<std::string, Clue> cluesIn(const Glossary& glossary, std::string_view file) {
    std::vector<Glossary::Match> matches = glossary.find(modelName(file));
    const std::size_t slash = file.rfind('/');
    const bool ofFolder = matches.empty() && slash != std::string_view::npos;
    if (ofFolder) matches = glossary.find(modelName(file.substr(0, slash)));
    std::map<std::string, Clue> clues;
    for (const Glossary::Match& match : matches) {
        const double weight = (&match == matches.data() ? 1 : kLaterWord) *
                              (match.isPart ? kPartOfWord : 1) * (ofFolder ? kFolderWord : 1) *
                              (matches.size() > 1 && match.roles.size() > 2 ? kVagueWord : 1);
        for (const std::string& role : match.roles) {
            if (weight > clues[role].weight)
                clues[role] = {weight,
                               fmt::format("Its {} says {}", ofFolder ? "folder" : "name",
                                           inQuotes(match.word)),
                               match.isPart && matches.size() > 1};
        }
    }
    return clues;
}

bool isOnlyByName(Silhouette kind) {
    return kind == Silhouette::Any || kind == Silhouette::Gateway;
}

double median(std::vector<double> values) {
    std::ranges::sort(values);
    return std::sqrt(values[values.size() / 2] * values[(values.size() - 1) / 2]);
}

double toTwoDigits(double value) {
    return parseNumber(fmt::format("{:.2g}", value)).value_or(value);
}

/// Without anything to go by, the metre, centimetre or millimetre that makes most models sensible.
ScaleEstimate plainUnit(std::span<const Suggester::Sample> models) {
    std::vector<double> sizes;
    for (const Suggester::Sample& model : models)
        sizes.push_back(std::max(model.height, model.length));
    const double size = sizes.empty() ? 1 : median(sizes);
    const auto [scale, unit] = size > 600 && size < 1e5   ? std::pair{0.001, "millimetres"}
                               : size > 25 && size <= 600 ? std::pair{0.01, "centimetres"}
                                                          : std::pair{1.0, "metres"};
    return {scale,
            fmt::format("Too few models have a known height, so it is taken to be in {}.", unit)};
}

}  // namespace

Suggestion Suggester::suggest(std::string_view file, const Stature& stature) const {
    const std::map<std::string, Clue> clues = cluesIn(glossary_, file);
    const std::string* best = nullptr;
    const std::string* likest = nullptr;
    double bestScore = 0;
    double runnerUp = 0;
    double bestLikeness = 0;
    double likestLikeness = 0;
    for (const auto& [id, role] : roles_) {
        const Silhouette kind = role.hints.shape;
        const auto clue = clues.find(id);
        const bool isNamed = clue != clues.end();
        const double possible = plausibility(stature, kind);
        const double like = isNamed ? likenessIfNamed(stature, kind) : likeness(stature, kind);
        double byName = isNamed ? clue->second.weight * (kNamed * possible + like) : 0;
        if (isNamed && isOnlyByName(kind))
            byName *= clue->second.isChancy ? kChancyWord : kOnlyByName;
        // Nobody walks through a fire engine.
        if (kind == Silhouette::Any && !role.blocksMovement) byName *= 1 - massOf(stature);
        const double byShape = isOnlyByName(kind) ? 0 : kUnnamed * like;
        // In doubt, a prop is in nobody's way.
        const double score = std::max(byName, byShape) * (role.blocksMovement ? 0.99 : 1);
        runnerUp = std::max(runnerUp, std::min(score, bestScore));
        if (score > bestScore)
            std::tie(best, bestScore, bestLikeness) = std::tuple(&id, score, like);
        if (like > likestLikeness) std::tie(likest, likestLikeness) = std::tuple(&id, like);
    }
    if (best == nullptr) return {.reason = "No role has its words or its shape."};

    const double lead = 1 - runnerUp / bestScore;
    const std::string shape = describe(
        stature, roles_.at(bestLikeness >= 0.4 || likest == nullptr ? *best : *likest).hints.shape);
    Suggestion suggestion{*best};
    if (const auto clue = clues.find(*best); clue != clues.end()) {
        suggestion.confidence = (0.45 + 0.5 * bestLikeness) * (0.6 + 0.4 * std::sqrt(lead)) *
                                std::sqrt(clue->second.weight);
        suggestion.reason =
            clue->second.words + (bestLikeness >= 0.4 ? ", and " : ", though ") + shape;
    } else if (clues.empty()) {
        suggestion.confidence = 0.2 + 0.4 * lead * bestLikeness;
        suggestion.reason = "Its name says nothing, but " + shape;
    } else {
        suggestion.confidence = 0.2 + 0.2 * lead * bestLikeness;
        suggestion.reason =
            std::ranges::max_element(clues, {}, [](const auto& one) { return one.second.weight; })
                ->second.words +
            ", but " + shape;
    }
    suggestion.reason += '.';
    suggestion.confidence = std::round(suggestion.confidence * 100) / 100;
    return suggestion;
}

ScaleEstimate Suggester::estimateScale(std::span<const Sample> models) const {
    std::map<std::string, std::vector<double>> byWord;
    std::size_t known = 0;
    for (const Sample& model : models) {
        // Only a name with no other thing in it will do: a wall torch is not as high as a wall.
        const std::vector<Glossary::Match> matches = glossary_.find(modelName(model.file));
        const auto isKnown = [](const Glossary::Match& one) { return one.height > 0; };
        const auto match = std::ranges::find_if(matches, isKnown);
        if (match == matches.end() || model.height <= 0.02 * model.length) continue;
        const auto isAlike = [&](const Glossary::Match& one) {
            return std::ranges::find_first_of(one.roles, match->roles) != one.roles.end();
        };
        if (!std::ranges::all_of(matches, isAlike)) continue;
        byWord[match->word].push_back(match->height / model.height);
        ++known;
    }
    if (known == 0) return plainUnit(models);

    // Each kind of thing has a few votes at most, so that sixty trees do not drown one door.
    constexpr std::size_t kMostVotes = 3;
    std::vector<double> votes;
    std::vector<std::string> words;
    for (const auto& [word, scales] : byWord) {
        votes.insert(votes.end(), std::min(scales.size(), kMostVotes), median(scales));
        words.push_back(word);
    }
    const double scale = median(votes);
    // A pack in metres or centimetres is far commoner than one that is nearly so.
    ScaleEstimate plain = plainUnit(models);
    const double apart = std::max(scale / plain.scale, plain.scale / scale);
    if (known < kMostVotes && apart < 2.5) return plain;
    std::ranges::stable_sort(words, std::greater<>(),
                             [&](const std::string& word) { return byWord.at(word).size(); });
    words.resize(std::min<std::size_t>(words.size(), 4));
    return {apart < 1.15 ? plain.scale : toTwoDigits(scale),
            fmt::format("It is estimated from the heights of {}: {}{}.", counted(known, "model"),
                        join(words, ", "), byWord.size() > words.size() ? " and others" : "")};
}

}  // namespace foe
