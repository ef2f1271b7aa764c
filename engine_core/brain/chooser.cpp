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

bool isPassive(ActionKind kind) {
    return kind == ActionKind::Guard || kind == ActionKind::Wait || kind == ActionKind::Flee;
}

/// Whether two options differ only in where the actor stands.
bool isSameAction(const Intent& one, const Intent& other) {
    return one.action != Symbol{} && one.kind == other.kind && one.action == other.action &&
           one.target == other.target;
}

}  // namespace

std::size_t Chooser::choose(std::span<const Option> options, const ScoreSheet& sheet,
                            const RuleBook& rules, const Mindset& mindset, std::uint64_t seed) {
    rank(options, sheet.scores(), rules);
    if (ranking_.empty()) return 0;
    const Profile& profile = mindset.profile;
    if (const RuleBook::Ruling* forcing = rules.forcing()) {
        std::ranges::find_if(ranking_, [&](const Ranked& one) {
            return rules.matches(*forcing, one.option);
        })->chance = 1;
    } else if (profile.choice.method == ChoiceMethod::Percentile) {
        weighByPercentile(mindset.at(profile.choice.difficulty),
                          mindset.at(profile.choice.variance));
    } else {
        const Tuning& tuning = mindset.tuning;
        const double quality = mindset.at(profile.knobs.decisionQuality);
        const double temperature =
            tuning.temperatureLow + (tuning.temperatureHigh - tuning.temperatureLow) * quality;
        weighByTemperature(options, standingOf(sheet.idle()), quality >= 1 ? 0 : temperature);
    }

    double draw = Random(seed).unit();
    std::size_t chosen = 0;
    for (std::size_t i = 0; i < ranking_.size() && draw >= 0; ++i) {
        if (ranking_[i].chance <= 0) continue;
        chosen = i;
        draw -= ranking_[i].chance;
    }
    return chosen;
}

void Chooser::rank(std::span<const Option> options, std::span<const double> scores,
                   const RuleBook& rules) {
    ranking_.clear();
    for (std::uint32_t i = 0; i < options.size(); ++i) {
        if (rules.forbidder(i) != nullptr) continue;
        ranking_.push_back({i, 0, standingOf(scores[i]), options[i].intent.kind, options[i].id});
    }
    std::ranges::sort(ranking_, [](const Ranked& one, const Ranked& other) {
        return std::tie(other.standing, one.kind, one.id) <
               std::tie(one.standing, other.kind, other.id);
    });
}

void Chooser::weighByTemperature(std::span<const Option> options, double idle, double temperature) {
    const double best = ranking_.front().standing - idle;
    ranking_.front().chance = 1;
    if (temperature <= 0 || best <= 0) return;

    std::array<Ranked*, kShortlist> shortlist{&ranking_.front()};
    std::size_t count = 1;
    double total = 1;
    for (std::size_t i = 1; i < ranking_.size() && count < kShortlist; ++i) {
        Ranked& next = ranking_[i];
        const double gain = next.standing - idle;
        if (gain < kLeastShare * best) break;
        const auto repeats = [&](const Ranked* listed) {
            return isSameAction(options[listed->option].intent, options[next.option].intent);
        };
        if (isPassive(next.kind) ||
            std::ranges::any_of(std::span(shortlist).first(count), repeats)) {
            continue;
        }
        next.chance = portable::exp((gain - best) / (temperature * best));
        total += next.chance;
        shortlist[count++] = &next;
    }
    for (Ranked* listed : std::span(shortlist).first(count)) listed->chance /= total;
}

// The difficulty's swing is integrated rather than drawn, so that the record has exact chances.
void Chooser::weighByPercentile(double difficulty, double variance) {
    const auto all = static_cast<double>(ranking_.size());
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
