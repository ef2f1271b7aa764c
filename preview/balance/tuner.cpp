#include "balance/tuner.h"

#include "balance/response_model.h"

namespace foe {
namespace {

/// In strides: the furthest that a dial goes, and the least move worth making.
constexpr double kFurthest = 4;
constexpr double kNegligibleMove = 0.04;
constexpr int kMostSurveys = 8;
constexpr int kMostPolishes = 5;

/// Thrown to leave the search.
struct Stopped {};

void judge(TuneResult& result, double tolerance) {
    for (TunedPoint& point : result.points)
        point.isReached = std::abs(point.after.value - point.target.winRate) <= tolerance;
    result.isReached = std::ranges::all_of(result.points, &TunedPoint::isReached);
}

/// It surveys the dials' effects and steps toward the targets until it is near them, and then makes
/// small corrections on many more battles. All of that is on the same seeds.
class Search {
public:
    Search(const TuneGoal& goal, const FightMaker& make, const TuneHooks& hooks)
        : goal_(goal), make_(make), hooks_(hooks), original_(2 * goal.dials.size()) {
        const double enough = std::ceil(3.8416 / (goal.tolerance * goal.tolerance));
        checkBattles_ = goal.battles > 0 ? goal.battles : static_cast<std::uint64_t>(enough);
        for (const Dial& dial : goal.dials) {
            for (const double end : {dial.original.at(0), dial.original.at(1)}) {
                least_.push_back(std::clamp((dial.least - end) / dial.stride, -kFurthest, 0.0));
                most_.push_back(std::clamp((dial.most - end) / dial.stride, 0.0, kFurthest));
            }
        }
    }

    TuneResult run() {
        best_ = measure(original_, share(2));
        approach();
        if (worstMiss(best_) < 3 * goal_.tolerance) polish();
        return check();
    }

private:
    void approach() {
        double reach = 1;
        int letDowns = 0;
        for (int i = 0; i < kMostSurveys && letDowns < 2 && worstMiss(best_) > goal_.tolerance;
             ++i) {
            survey(reach);
            const double before = loss(best_);
            Probe next{step(1.5 * reach, original_)};
            for (std::size_t t = 0; t < goal_.targets.size(); ++t)
                next.winRates.push_back(model_->winRate(t, next.offsets));
            const bool isPromising = loss(next) < 0.7 * before;
            if (loss(next) < before) next = measure(next.offsets, share(2));
            if (loss(next) < before) best_ = std::move(next);
            if (!isPromising) {
                // Near 0% and 100%, or near a weight's best, only a larger move shows any effect.
                if (reach >= kFurthest) return;
                reach *= 2;
            } else if (loss(best_) > 0.9 * before) {
                ++letDowns;
                reach /= 2;
            }
        }
    }

    void polish() {
        best_ = measure(best_.offsets, 2 * checkBattles_);
        double reach = 0.5;
        for (int i = 0; i < kMostPolishes && worstMiss(best_) > goal_.tolerance / 3; ++i) {
            // An original that is good enough stays as it is.
            if (!model_ && worstMiss(best_) <= goal_.tolerance / 2) return;
            if (!model_) survey(1);
            model_->anchor(best_);
            const Offsets offsets = step(reach, best_.offsets);
            if (valuesAt(offsets) == valuesAt(best_.offsets)) return;
            if (Probe next = measure(offsets, 2 * checkBattles_); loss(next) < loss(best_)) {
                best_ = std::move(next);
            } else {
                reach /= 3;
            }
        }
    }

    void survey(double reach) {
        std::vector<Probe> around;
        for (std::size_t dial = 0; dial < goal_.dials.size(); ++dial) {
            for (const double move : {-reach, reach}) {
                Offsets offsets = best_.offsets;
                for (const std::size_t i : {2 * dial, 2 * dial + 1})
                    offsets[i] = std::clamp(offsets[i] + move, least_[i], most_[i]);
                around.push_back(measure(offsets, share(8)));
            }
        }
        model_.emplace(goal_.targets, best_, around);
    }

    Offsets step(double reach, const Offsets& home) const {
        Offsets least = least_;
        Offsets most = most_;
        for (std::size_t i = 0; i < least.size(); ++i) {
            least[i] = std::max(least[i], best_.offsets[i] - reach);
            most[i] = std::min(most[i], best_.offsets[i] + reach);
        }
        Offsets offsets = model_->solve(best_.offsets, least, most, home, goal_.tolerance);
        for (double& offset : offsets) offset = std::abs(offset) < kNegligibleMove ? 0 : offset;
        return offsets;
    }

    TuneResult check() {
        // A seed that is short enough to type, and is not the search's.
        TuneResult result{.values = valuesAt(best_.offsets),
                          .battles = checkBattles_,
                          .checkSeed = deriveSeed(goal_.seed, 0) % 1'000'000'000};
        if (result.checkSeed == goal_.seed) ++result.checkSeed;
        const std::vector<Rate> before = play(original_, checkBattles_, result.checkSeed);
        const std::vector<Rate> after = play(best_.offsets, checkBattles_, result.checkSeed);
        for (std::size_t t = 0; t < goal_.targets.size(); ++t)
            result.points.push_back({goal_.targets[t], before[t], after[t]});
        judge(result, goal_.tolerance);
        result.battlesPlayed = played_;
        return result;
    }

    std::vector<Scalar> valuesAt(const Offsets& offsets) const {
        std::vector<Scalar> values;
        values.reserve(goal_.dials.size());
        for (std::size_t i = 0; i < goal_.dials.size(); ++i)
            values.push_back(goal_.dials[i].moved(offsets[2 * i], offsets[2 * i + 1]));
        return values;
    }

    std::vector<Rate> play(const Offsets& offsets, std::uint64_t battles, std::uint64_t seed) {
        const Fight fight = make_(valuesAt(offsets));
        std::vector<Rate> rates;
        for (const TuneTarget& target : goal_.targets) {
            rates.push_back(
                estimateOf(runBatch(withIntelligence(fight, kEnemySide, target.intelligence),
                                    {battles, seed, goal_.threads}, {.stop = hooks_.stop})));
            if (hooks_.stop.stop_requested()) throw Stopped();
            played_ += battles;
            // Most searches take about this many, and the bar slows as it nears its end.
            const double usual = static_cast<double>(checkBattles_ * goal_.targets.size()) *
                                 (5 + 0.5 * static_cast<double>(goal_.dials.size()));
            const double spent = static_cast<double>(played_) / usual;
            if (hooks_.progress) hooks_.progress(spent / std::hypot(spent, 1), best_.winRates);
        }
        return rates;
    }

    Probe measure(const Offsets& offsets, std::uint64_t battles) {
        Probe probe{offsets, {}, static_cast<double>(battles)};
        for (const Rate& rate : play(offsets, battles, goal_.seed))
            probe.winRates.push_back(rate.value);
        return probe;
    }

    /// One of so many parts of the check's battles, but enough to tell anything by.
    std::uint64_t share(std::uint64_t parts) const {
        return std::max(checkBattles_ / parts, std::min<std::uint64_t>(checkBattles_, 120));
    }

    double miss(const Probe& probe, std::size_t target) const {
        return std::abs(probe.winRates[target] - goal_.targets[target].winRate);
    }
    double worstMiss(const Probe& probe) const {
        double worst = 0;
        for (std::size_t t = 0; t < goal_.targets.size(); ++t)
            worst = std::max(worst, miss(probe, t));
        return worst;
    }
    double loss(const Probe& probe) const {
        double sum = 0;
        for (std::size_t t = 0; t < goal_.targets.size(); ++t)
            sum += miss(probe, t) * miss(probe, t);
        return sum;
    }

    const TuneGoal& goal_;
    const FightMaker& make_;
    const TuneHooks& hooks_;
    Offsets original_;
    Offsets least_;
    Offsets most_;
    std::uint64_t checkBattles_ = 0;
    std::uint64_t played_ = 0;
    Probe best_;
    std::optional<ResponseModel> model_;
};

}  // namespace

Scalar Dial::moved(double atZero, double atOne) const {
    if (atZero == 0 && atOne == 0) return original;
    // Rounded as a designer would type it, so that what is tried is what is saved.
    double scale = 1;
    while (stride * scale < 10) scale *= 10;
    Scalar scalar = original.isCurve() ? original : Scalar::range(original.at(0), original.at(1));
    for (Scalar::Key& key : scalar.keys) {
        const double move = stride * std::lerp(atZero, atOne, key.intelligence);
        if (move != 0)
            key.value =
                std::clamp(std::round((key.value + move) * scale) / scale, least, most) + 0.0;
    }
    const bool isLevel = !scalar.isCurve() && scalar.at(0) == scalar.at(1);
    return isLevel ? Scalar::constant(scalar.at(0)) : scalar;
}

std::optional<TuneResult> tune(const TuneGoal& goal, const FightMaker& make,
                               const TuneHooks& hooks) {
    assert(!goal.targets.empty() && !goal.dials.empty());
    try {
        TuneResult quick = Search(goal, make, hooks).run();
        TuneGoal finer = goal;
        finer.tolerance = TuneGoal().tolerance;
        if (quick.isReached || goal.tolerance <= finer.tolerance || goal.battles > 0) return quick;
        // A loose tolerance plays few battles, in which real effects can pass for noise.
        TuneResult result = Search(finer, make, hooks).run();
        result.battlesPlayed += quick.battlesPlayed;
        judge(result, goal.tolerance);
        return result;
    } catch (const Stopped&) {
        return std::nullopt;
    }
}

}  // namespace foe
