#pragma once

#include <deque>

#include "assets/encounter.h"
#include "assets/settings.h"
#include "difficulty/score.h"
#include "difficulty/state.h"

namespace foe {

/// The enemies' intelligence in a battle, and why.
struct BattleIntelligence {
    double value = 0.5;
    IntelligenceSource source = IntelligenceSource::Given;

    bool operator==(const BattleIntelligence&) const = default;
};

/// What one battle did to its mode's intelligence.
struct DifficultyUpdate {
    Mode mode = Mode::Turn;
    /// Counted from 1 within the mode, over the whole game.
    int battle = 0;
    std::string encounter;
    BattleIntelligence foughtAt;
    BattleMeasures measures;
    /// In turns per enemy.
    double par = 0;
    double score = 0;
    /// Of the window afterwards; 0.5 while that is empty.
    double mean = kEvenScore;
    /// Multiplies the step: 1, less for a repeated loss, and 0 for a battle that does not count.
    double weight = 0;
    double change = 0;
    /// The mode's value afterwards.
    double intelligence = 0;

    bool operator==(const DifficultyUpdate&) const = default;
};

/// The name under which a mode's state is kept. Modes that share a state share a name.
std::string stateKey(Mode mode);

/// The adaptive controller: one for each game in progress, used from one thread at a time.
class Difficulty {
public:
    /// How many updates `history` keeps.
    static constexpr std::size_t kHistory = 200;

    /// A new game. `settings` must outlive the controller.
    explicit Difficulty(const Settings& settings) : settings_(&settings) {}
    /// Goes on under other settings, such as those of a reloaded pack.
    void useSettings(const Settings& settings) { settings_ = &settings; }

    /// The debug override, if set; else, with adaptation on, the mode's value held to the project's
    /// limits and then to the encounter's; else the encounter's own.
    BattleIntelligence battleIntelligence(const Encounter& encounter) const;

    /// Learns from a battle, unless adaptation is off there or the override is set. Losses under
    /// one `id` are retries; with an empty one, each stands alone. The encounter and the settings
    /// must be valid. Measures out of range are a problem, and change nothing.
    Result<DifficultyUpdate> report(const std::string& id, const Encounter& encounter,
                                    const BattleMeasures& measures);

    /// A mode's value, before any limits.
    double intelligence(Mode mode) const { return stateOf(mode).intelligence; }
    /// Keeps the window and the retries. A value outside 0 to 1 is a problem, and changes nothing.
    [[nodiscard]] std::optional<Problem> setIntelligence(Mode mode, double value);

    /// The debug override, which is no part of the state: saving, loading and resetting pass it by.
    std::optional<double> debugOverride() const { return override_; }
    /// Nothing clears it. A value outside 0 to 1 is a problem, and changes nothing.
    [[nodiscard]] std::optional<Problem> setDebugOverride(std::optional<double> value);

    /// A mode's value, window and retries.
    ModeState stateOf(Mode mode) const;
    /// The latest updates since the last load or reset, oldest first.
    const std::deque<DifficultyUpdate>& history() const { return history_; }

    /// The state, for a save game.
    std::string save() const { return writeState(state_); }
    /// Takes what `save` gave. If there are problems, nothing has changed.
    [[nodiscard]] Problems load(std::string_view bytes);
    /// Starts a new game.
    void reset();

private:
    ModeState& editState(Mode mode);

    const Settings* settings_;
    DifficultyState state_;
    std::optional<double> override_;
    std::deque<DifficultyUpdate> history_;
};

}  // namespace foe
