#include "balance/response_model.h"

#include <nlopt.h>

#include "base/portable_math.h"

namespace foe {
namespace {

/// A probe that has moved a dial by less than this at some intelligence says nothing there.
constexpr double kLeastMove = 0.05;
/// What a stride's distance from home costs, beside a miss by the whole tolerance.
constexpr double kHomesickness = 0.1;
constexpr int kMostEvaluations = 20'000;

struct Odds {
    double log = 0;
    double variance = 0;
};

/// Half a win and half a loss are added, so that 0% and 100% have odds.
Odds oddsOf(const Probe& probe, std::size_t target) {
    const double wins = probe.winRates[target] * probe.battles + 0.5;
    const double losses = probe.battles + 1 - wins;
    return {portable::log(wins / losses), 1 / wins + 1 / losses};
}

/// Nothing is left of an estimate that its noise could explain, so a dial with no effect stays put.
double shrunk(double estimate, double variance) {
    const double square = estimate * estimate;
    return square > 2 * variance ? estimate * (1 - variance / square) : 0;
}

}  // namespace

double offsetAt(std::span<const double> offsets, std::size_t dial, double intelligence) {
    return offsets[2 * dial] * (1 - intelligence) + offsets[2 * dial + 1] * intelligence;
}

ResponseModel::ResponseModel(std::span<const TuneTarget> targets, Probe centre,
                             std::span<const Probe> around) {
    for (std::size_t t = 0; t < targets.size(); ++t) {
        const Odds middle = oddsOf(centre, t);
        Response& response = responses_.emplace_back(Response{targets[t], middle.log});
        for (std::size_t dial = 0; 2 * dial < around.size(); ++dial) {
            const auto moveOf = [&](const Probe& probe) {
                return offsetAt(probe.offsets, dial, targets[t].intelligence) -
                       offsetAt(centre.offsets, dial, targets[t].intelligence);
            };
            const double down = moveOf(around[2 * dial]);
            const double up = moveOf(around[2 * dial + 1]);
            const Odds below = oddsOf(around[2 * dial], t);
            const Odds above = oddsOf(around[2 * dial + 1], t);
            Parabola& parabola = response.dials.emplace_back();
            const double span = up - down;
            if (span < kLeastMove) continue;
            if (std::min(-down, up) > span / 4) {
                const double bend =
                    ((above.log - middle.log) / up - (below.log - middle.log) / down) / span;
                parabola.bend =
                    shrunk(bend, (above.variance / (up * up) + below.variance / (down * down) +
                                  middle.variance * span * span / (up * up * down * down)) /
                                     (span * span));
            }
            parabola.slope = shrunk((above.log - below.log) / span,
                                    (above.variance + below.variance) / (span * span)) -
                             parabola.bend * (up + down);
        }
    }
    centre_ = std::move(centre.offsets);
}

double ResponseModel::logOdds(const Response& response, std::span<const double> offsets) const {
    double sum = response.level;
    for (std::size_t dial = 0; dial < response.dials.size(); ++dial) {
        const double move = offsetAt(offsets, dial, response.target.intelligence) -
                            offsetAt(centre_, dial, response.target.intelligence);
        sum += (response.dials[dial].slope + response.dials[dial].bend * move) * move;
    }
    return sum;
}

void ResponseModel::anchor(const Probe& probe) {
    for (std::size_t t = 0; t < responses_.size(); ++t)
        responses_[t].level += oddsOf(probe, t).log - logOdds(responses_[t], probe.offsets);
}

double ResponseModel::winRate(std::size_t target, std::span<const double> offsets) const {
    return 1 / (1 + portable::exp(-logOdds(responses_[target], offsets)));
}

Offsets ResponseModel::solve(const Offsets& start, const Offsets& least, const Offsets& most,
                             const Offsets& home, double tolerance) const {
    std::function<double(std::span<const double>)> cost = [&](std::span<const double> offsets) {
        double sum = 0;
        for (std::size_t t = 0; t < responses_.size(); ++t) {
            const double miss = (winRate(t, offsets) - responses_[t].target.winRate) / tolerance;
            sum += miss * miss;
        }
        for (std::size_t i = 0; i < offsets.size(); ++i)
            sum += kHomesickness * (offsets[i] - home[i]) * (offsets[i] - home[i]);
        return sum;
    };
    const auto call = [](unsigned count, const double* at, double* /*gradient*/, void* data) {
        return (*static_cast<decltype(cost)*>(data))({at, count});
    };
    const std::unique_ptr<nlopt_opt_s, decltype(&nlopt_destroy)> search(
        nlopt_create(NLOPT_LN_BOBYQA, static_cast<unsigned>(start.size())), nlopt_destroy);
    if (!search) throw std::bad_alloc();
    nlopt_set_min_objective(search.get(), call, &cost);
    nlopt_set_lower_bounds(search.get(), least.data());
    nlopt_set_upper_bounds(search.get(), most.data());
    nlopt_set_xtol_abs1(search.get(), 1e-4);
    nlopt_set_maxeval(search.get(), kMostEvaluations);
    Offsets steps(start.size());
    for (std::size_t i = 0; i < steps.size(); ++i)
        steps[i] = std::max((most[i] - least[i]) / 4, 1e-6);
    nlopt_set_initial_step(search.get(), steps.data());
    Offsets best = start;
    double lowest = 0;
    // Whatever stops it, `best` is the best that it has tried.
    nlopt_optimize(search.get(), best.data(), &lowest);
    return cost(best) < cost(start) ? best : start;
}

}  // namespace foe
