#include "brain/chooser.h"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "base/portable_math.h"

namespace foe {
namespace {

constexpr std::size_t kShortlist = 3;
/// An option that gains less than this share of the best one's gain is never drawn.
constexpr double kLeastShare = 0.25;
constexpr double kScoreSteps = 0x1p32;

double standingOf(double score) {
    return std::floor(score * kScoreSteps + 0.5) / kScoreSteps;
}

/// No score below this can round to a standing as high as the given one.
double shortOf(double standing) {
    return standing - 1 / kScoreSteps;
}

bool isBetter(const Chooser::Ranked& one, const Chooser::Ranked& other) {
    return std::tie(other.standing, one.kind, one.id) <
           std::tie(one.standing, other.kind, other.id);
}

}  // namespace

Chooser::Ranked Chooser::ranked(std::size_t option) const {
    return {static_cast<std::uint32_t>(option), 0, standingOf(scores_[option]),
            options_[option].intent.kind, options_[option].id};
}

template <class Fits>
std::optional<Chooser::Ranked> Chooser::bestOf(Fits fits, double least) const {
    std::optional<Ranked> best;
    const std::span<const double> scores = scores_;
    for (std::size_t i = 0; i < scores.size(); ++i) {
        if (scores[i] < least || rules_->forbidder(i) != nullptr || !fits(i)) continue;
        const Ranked next = ranked(i);
        if (best && !isBetter(next, *best)) continue;
        best = next;
        least = shortOf(next.standing);
    }
    return best;
}

std::optional<Chooser::Ranked> Chooser::choose(std::span<const Option> options,
                                               const ScoreSheet& sheet, const RuleBook& rules,
                                               const Mindset& mindset,
                                               std::optional<std::uint64_t> seed) {
    options_ = options;
    scores_ = sheet.scores();
    rules_ = &rules;
    isRanked_ = false;
    shortlist_.clear();
    const std::optional<Ranked> best = bestOf([](std::size_t /*option*/) { return true; });
    if (!best) return std::nullopt;
    top_ = best->standing;

    const Profile& profile = mindset.profile;
    if (const RuleBook::Ruling* forcing = rules.forcing()) {
        shortlist_.push_back(*bestOf([&](std::size_t i) { return rules.matches(*forcing, i); }));
        shortlist_.front().chance = 1;
    } else if (profile.choice.method == ChoiceMethod::Percentile) {
        weighByPercentile(mindset.at(profile.choice.difficulty),
                          mindset.at(profile.choice.variance));
    } else {
        const Tuning& tuning = mindset.tuning;
        const double quality = mindset.at(profile.knobs.decisionQuality);
        const double temperature =
            tuning.temperatureLow + (tuning.temperatureHigh - tuning.temperatureLow) * quality;
        shortlist_.push_back(*best);
        shortlist_.front().chance = 1;
        if (quality < 1 && temperature > 0) addRunnersUp(standingOf(sheet.idle()), temperature);
    }

    double draw = seed ? Random(*seed).unit() : 0;
    Ranked chosen = *best;
    for (const Ranked& next : isRanked_ ? ranking_ : shortlist_) {
        if (draw < 0) break;
        if (next.chance > 0) chosen = next;
        draw -= next.chance;
    }
    return chosen;
}

// Guarding, waiting, fleeing, moving and doors are taken only when they are best.
void Chooser::addRunnersUp(double idle, double temperature) {
    const double best = top_ - idle;
    if (best <= 0) return;
    const double least = shortOf(idle + kLeastShare * best);
    double total = 1;
    while (shortlist_.size() < kShortlist) {
        std::optional<Ranked> next = bestOf(
            [&](std::size_t i) {
                const Intent& intent = options_[i].intent;
                const auto repeats = [&](const Ranked& listed) {
                    return listed.option == i ||
                           isSameAction(options_[listed.option].intent, intent);
                };
                return intent.usesAbility() && std::ranges::none_of(shortlist_, repeats);
            },
            least);
        if (!next || next->standing - idle < kLeastShare * best) break;
        next->chance = portable::exp((next->standing - idle - best) / (temperature * best));
        total += next->chance;
        shortlist_.push_back(*next);
    }
    for (Ranked& listed : shortlist_) listed.chance /= total;
}

std::span<const Chooser::Ranked> Chooser::ranking() {
    if (std::exchange(isRanked_, true)) return ranking_;
    ranking_.clear();
    for (std::size_t i = 0; i < options_.size(); ++i) {
        if (rules_->forbidder(i) == nullptr) ranking_.push_back(ranked(i));
    }
    std::ranges::sort(ranking_,
                      [](const Ranked& one, const Ranked& other) { return isBetter(one, other); });
    for (const Ranked& listed : shortlist_)
        std::ranges::find(ranking_, listed.option, &Ranked::option)->chance = listed.chance;
    return ranking_;
}

// The difficulty's swing is integrated rather than drawn, so that the record has exact chances.
void Chooser::weighByPercentile(double difficulty, double variance) {
    const auto all = static_cast<double>(ranking().size());
    // The chance that the top (100 - difficulty)%, rounded up, holds no more than `count` options.
    const auto atMost = [&](std::size_t count) {
        if (count == 0 || count == ranking_.size()) return count == 0 ? 0.0 : 1.0;
        const double needed = 100 * (all - static_cast<double>(count)) / all;
        if (variance <= 0) return difficulty >= needed ? 1.0 : 0.0;
        return std::clamp((difficulty + variance - needed) / (2 * variance), 0.0, 1.0);
    };
    double chance = 0;
    for (std::size_t count = ranking_.size(); count > 0; --count) {
        chance += (atMost(count) - atMost(count - 1)) / static_cast<double>(count);
        ranking_[count - 1].chance = chance;
    }
}

}  // namespace foe
