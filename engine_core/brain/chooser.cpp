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

bool isPassive(ActionKind kind) {
    return kind == ActionKind::Guard || kind == ActionKind::Wait || kind == ActionKind::Flee;
}

/// Whether two options differ only in where the actor stands.
bool isSameAction(const Intent& one, const Intent& other) {
    return one.action != Symbol{} && one.kind == other.kind && one.action == other.action &&
           one.target == other.target;
}

}  // namespace

std::size_t Chooser::choose(std::span<const Option> options, std::span<const double> scores,
                            const Profile& profile, const Tuning& tuning, double intelligence,
                            std::uint64_t seed) {
    rank(options, scores);
    if (profile.choice.method == ChoiceMethod::Percentile) {
        weighByPercentile(profile.choice.difficulty.at(intelligence),
                          profile.choice.variance.at(intelligence));
    } else {
        const double quality = profile.knobs.decisionQuality.at(intelligence);
        const double temperature =
            tuning.temperatureLow + (tuning.temperatureHigh - tuning.temperatureLow) * quality;
        weighByTemperature(options, quality >= 1 ? 0 : temperature);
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

void Chooser::rank(std::span<const Option> options, std::span<const double> scores) {
    ranking_.clear();
    for (std::uint32_t i = 0; i < options.size(); ++i) {
        const double standing = std::floor(scores[i] * kScoreSteps + 0.5) / kScoreSteps;
        ranking_.push_back({i, 0, standing, options[i].intent.kind, options[i].id});
    }
    std::ranges::sort(ranking_, [](const Ranked& one, const Ranked& other) {
        return std::tie(other.standing, one.kind, one.id) <
               std::tie(one.standing, other.kind, other.id);
    });
}

void Chooser::weighByTemperature(std::span<const Option> options, double temperature) {
    const auto wait = std::ranges::find(ranking_, ActionKind::Wait, &Ranked::kind);
    const double idle = wait == ranking_.end() ? 0 : wait->standing;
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
