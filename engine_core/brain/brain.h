#pragma once

#include <chrono>

#include "brain/explanation.h"
#include "options/map_options.h"
#include "options/row_options.h"

namespace foe {

/// What the brain wants done, and what to remember if it is.
struct Decision {
    Intent intent;
    /// 0 if there was no option at all, or rules forbade them all; the intent is then to wait.
    OptionId option = 0;
    Memory memory;
    double score = 0;
    /// Whether no allowed option scored higher.
    bool isBest = true;
    std::uint32_t optionCount = 0;
    ChosenBy chosenBy = ChosenBy::Draw;
    /// In an action battle: the tokens to wait for or to keep, besides any that the intent needs.
    TokenSet wants;

    bool operator==(const Decision&) const = default;
};

/// How a decision differs from an ordinary one.
struct Manner {
    /// What callbacks answered when it was first made, if this is a replay.
    const std::vector<Answer>* answers = nullptr;
    /// Takes the first choice, with no draw. Rules and the policy still apply.
    bool takesBest = false;
};

/// Makes decisions with one pack. It holds only caches and scratch space, so a decision is a pure
/// function of its arguments. Give each thread a brain of its own; the pack must outlive it.
class Brain {
public:
    explicit Brain(const Pack& pack, CallbacksPtr callbacks = {});
    Brain(const Brain&) = delete;
    Brain& operator=(const Brain&) = delete;

    /// Decides for the situation's actor, which must pass `situationFault`. Fills in `record`, if
    /// there is one, with the reasons.
    Decision decide(const Situation& situation, Mind mind, std::uint64_t seed,
                    DecisionRecord* record = nullptr, Manner manner = {});

    /// Starts the same decision on a copy of the situation, to be spread over frames. Any other
    /// decision by this brain gives it up.
    void begin(const Situation& situation, Mind mind, std::uint64_t seed);
    /// Works on it for about this long, and for at least one small step. True once it is ready.
    bool think(std::chrono::nanoseconds budget);
    /// Does whatever is left. The result is that of `decide`, however the work was divided.
    Decision finish(DecisionRecord* record = nullptr);

    /// Every option of the last decision that no rule forbade, best first. They last until the next
    /// call, and for as long as that decision's situation does.
    std::span<const Candidate> candidates();
    /// The rest of the last decision's workings, which last as long.
    const OptionList& list() const {
        return situation_->options ? *situation_->options : described_;
    }
    std::span<const Chooser::Ranked> ranking() { return chooser_.ranking(); }
    const Situation& situation() const { return *situation_; }
    const Survey& survey() const { return survey_; }
    const RuleBook& rules() const { return rules_; }
    const ScoreSheet& sheet() const { return sheet_; }
    const Oracle& oracle() const { return judge_.oracle(); }
    /// The position in `list` of the option that was drawn or forced, before any policy.
    std::optional<std::size_t> drawn() const { return drawn_; }
    /// Likewise of the one that was taken.
    std::optional<std::size_t> taken() const { return taken_; }

    /// The options that the described rules give the actor. They last until the next call.
    const OptionList& describeOptions(const Situation& situation, double intelligence);

private:
    enum class Stage : std::uint8_t { Appraise, Build, Score, Ready };

    void start(const Situation& situation, Mind mind, std::uint64_t seed, Manner manner);
    void step();
    void appraise();
    void score();
    void askPolicy(Workings& workings);
    void take(const Chooser::Ranked& chosen, Decision& decision) const;

    const Pack& pack_;

    Appraiser appraiser_;
    OptionList described_;
    RowOptions rowOptions_;
    MapOptions mapOptions_;
    Survey survey_;
    Judge judge_;
    RuleBook rules_;
    ScoreSheet sheet_;
    Chooser chooser_;
    std::vector<Candidate> candidates_;

    /// The decision in hand.
    Stage stage_ = Stage::Ready;
    const Situation* situation_ = nullptr;
    Situation copy_;
    Mind mind_;
    std::uint64_t seed_ = 0;
    bool isAppraised_ = false;
    bool takesBest_ = false;
    std::optional<std::size_t> drawn_;
    std::optional<std::size_t> taken_;
    std::optional<Mindset> mindset_;
    std::optional<Viewpoint> view_;
};

/// Makes the actor remember a decision that it has acted on, and shares its focus with its team.
/// `turnGoesOn` says that the actor has another action or move left in the same turn.
void commit(Situation& situation, const Decision& decision, bool turnGoesOn = false);

}  // namespace foe
