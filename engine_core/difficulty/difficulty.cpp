#include "difficulty/difficulty.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <span>

#include "base/json.h"
#include "difficulty/overrides.h"

namespace foe {
namespace {

/// Keeps a mean on the dead band's very edge inside it: in binary, 0.55 - 0.5 is over 0.05.
constexpr double kRounding = 1e-12;

/// Unlike `std::clamp`, it is defined for limits that a designer has crossed while editing.
double held(double value, double minimum, double maximum) {
    return std::min(std::max(value, minimum), maximum);
}

void countUp(int& count) {
    if (count < std::numeric_limits<int>::max()) ++count;
}

std::optional<Problem> intelligenceFault(double value) {
    if (value >= 0 && value <= 1) return std::nullopt;
    return Problem{"An intelligence must be from 0 to 1."};
}

std::span<const WindowPlace> windowOf(const ModeState& state, const Pace& pace) {
    return std::span(state.window)
        .last(std::min(state.window.size(), static_cast<std::size_t>(pace.window)));
}

double meanOf(std::span<const WindowPlace> window) {
    double sum = 0;
    for (const WindowPlace& place : window) sum += place.score;
    return window.empty() ? kEvenScore : sum / static_cast<double>(window.size());
}

/// By squaring, which is exact for a half and the same on every platform.
double power(double base, int exponent) {
    double result = 1;
    for (; exponent > 0; exponent /= 2) {
        if (exponent % 2 == 1) result *= base;
        base *= base;
    }
    return result;
}

/// Enters a battle in the window and the retries, and returns its weight.
double enter(const DifficultyUpdate& battle, const Pace& pace, ModeState& state) {
    const std::string& id = battle.encounter;
    double weight = 1;
    if (battle.measures.won || id.empty()) {
        state.retries.erase(id);
        for (WindowPlace& place : state.window) {
            if (place.lostAt == id) place.lostAt.clear();
        }
        state.window.push_back({battle.score});
    } else {
        weight = power(pace.retryFactor, state.retries[id]);
        countUp(state.retries[id]);
        if (std::ranges::count(windowOf(state, pace), id, &WindowPlace::lostAt) == 0) {
            state.window.push_back({battle.score, id});
        }
    }
    if (std::ssize(state.window) > kLongestWindow) state.window.erase(state.window.begin());
    return weight;
}

/// The value stops at the limits. Run on past them, it would take many battles to come back
/// before the player felt anything. One that is already outside them is not pulled in.
double moved(double value, double mean, double weight, const AdaptationInForce& rules) {
    const double lead = mean - kEvenScore;
    if (std::abs(lead) <= rules.pace.deadBand + kRounding) return value;
    return held(value + rules.pace.step * weight * lead, std::min(value, rules.minimum),
                std::max(value, rules.maximum));
}

}  // namespace

std::string stateKey(Mode mode) {
    switch (mode) {
        case Mode::Turn:
        case Mode::Atb: return "turn";
        case Mode::Grid: return "grid";
        case Mode::Free: return "free";
        case Mode::Action: return "action";
    }
    return {};
}

BattleIntelligence Difficulty::battleIntelligence(const Encounter& encounter) const {
    if (override_) return {*override_, IntelligenceSource::Override};
    const AdaptationInForce rules = adaptationAt(*settings_, encounter);
    if (!rules.enabled) return {encounter.intelligence, IntelligenceSource::Encounter};

    const double adapted = intelligence(encounter.mode);
    const double inProject = held(adapted, rules.minimum, rules.maximum);
    const double here = held(inProject, encounter.minIntelligence, encounter.maxIntelligence);
    if (here != inProject) return {here, IntelligenceSource::EncounterLimits};
    return {here, inProject != adapted ? rules.limits : IntelligenceSource::Adaptive};
}

Result<DifficultyUpdate> Difficulty::report(const std::string& id, const Encounter& encounter,
                                            const BattleMeasures& measures) {
    if (auto fault = measuresFault(measures)) return std::move(*fault);
    if (!isUtf8(id)) return Problem{"The encounter's id is not UTF-8."};

    const AdaptationInForce rules = adaptationAt(*settings_, encounter);
    ModeState& state = editState(encounter.mode);
    countUp(state.battles);
    DifficultyUpdate update{.mode = encounter.mode,
                            .battle = state.battles,
                            .encounter = id,
                            .foughtAt = battleIntelligence(encounter),
                            .measures = measures,
                            .par = rules.par,
                            .score = battleScore(measures, rules.par)};
    // A battle at an intelligence that the controller did not choose says nothing of its choice.
    if (rules.enabled && !override_) update.weight = enter(update, rules.pace, state);
    update.mean = meanOf(windowOf(state, rules.pace));
    update.intelligence = moved(state.intelligence, update.mean, update.weight, rules);
    update.change = update.intelligence - state.intelligence;
    state.intelligence = update.intelligence;

    if (history_.size() == kHistory) history_.pop_front();
    history_.push_back(update);
    return update;
}

std::optional<Problem> Difficulty::setIntelligence(Mode mode, double value) {
    if (auto fault = intelligenceFault(value)) return fault;
    editState(mode).intelligence = value;
    return std::nullopt;
}

std::optional<Problem> Difficulty::setDebugOverride(std::optional<double> value) {
    if (auto fault = intelligenceFault(value.value_or(0))) return fault;
    override_ = value;
    return std::nullopt;
}

ModeState Difficulty::stateOf(Mode mode) const {
    const auto found = state_.modes.find(stateKey(mode));
    return found == state_.modes.end() ? ModeState{settings_->adaptation.start} : found->second;
}

ModeState& Difficulty::editState(Mode mode) {
    return state_.modes.try_emplace(stateKey(mode), stateOf(mode)).first->second;
}

Problems Difficulty::load(std::string_view bytes) {
    Result<DifficultyState> loaded = readState(bytes);
    if (!loaded) return loaded.problems();
    state_ = std::move(*loaded);
    history_.clear();
    return {};
}

void Difficulty::reset() {
    state_ = {};
    history_.clear();
}

}  // namespace foe
