#include "assets/check_logic.h"

#include <algorithm>
#include <cmath>

namespace foe {
namespace {

bool isOfANumber(const StateCheck& check) {
    return (check.kind == CheckKind::Alert || check.kind == CheckKind::Measure ||
            check.kind == CheckKind::Evaluator) &&
           check.compare != Compare::MultipleOf &&
           (check.kind != CheckKind::Measure || check.measure != Metric::Formula);
}

bool isOfSameNumber(const StateCheck& one, const StateCheck& other) {
    return isOfANumber(other) && one.kind == other.kind &&
           (one.kind != CheckKind::Measure || one.measure == other.measure) &&
           (one.kind != CheckKind::Evaluator || one.evaluator == other.evaluator);
}

double thresholdOf(const StateCheck& check) {
    return check.kind == CheckKind::Alert ? static_cast<double>(check.alert) : check.value;
}

/// The checks on the same number that hold at a check's threshold, just under it and just over it.
std::vector<std::vector<StateCheck>> casesAround(const StateCheck& check,
                                                 std::span<const StateCheck> all) {
    const bool isAlert = check.kind == CheckKind::Alert;
    const double step = isAlert ? 1 : 1e-6;
    const double least = check.kind == CheckKind::Evaluator ? -HUGE_VAL : 0;
    const double most = isAlert ? static_cast<double>(Alert::Fighting) : HUGE_VAL;
    std::vector<std::vector<StateCheck>> cases;
    for (const double offset : {-step, 0.0, step}) {
        const double value = std::clamp(thresholdOf(check) + offset, least, most);
        std::vector<StateCheck>& holding = cases.emplace_back();
        for (const StateCheck& other : all) {
            if (isOfSameNumber(check, other) &&
                standsTo(value, other.compare, thresholdOf(other)) != other.negated)
                holding.push_back(other);
        }
    }
    return cases;
}

}  // namespace

std::vector<std::vector<StateCheck>> casesAmong(std::span<const StateCheck> checks) {
    std::vector<std::vector<StateCheck>> cases;
    for (const StateCheck& check : checks) {
        if (!isOfANumber(check)) continue;
        for (std::vector<StateCheck>& one : casesAround(check, checks))
            cases.push_back(std::move(one));
    }
    return cases;
}

bool canAllHold(std::span<const StateCheck> checks) {
    const std::vector<std::vector<StateCheck>> cases = casesAmong(checks);
    return std::ranges::all_of(checks, [&](const StateCheck& check) {
        const auto isAlike = [&](const StateCheck& other) { return isOfSameNumber(check, other); };
        const auto wanted = std::ranges::count_if(checks, isAlike);
        return !isOfANumber(check) ||
               std::ranges::any_of(cases, [&](const std::vector<StateCheck>& holding) {
                   return std::ranges::count_if(holding, isAlike) == wanted;
               });
    });
}

}  // namespace foe
