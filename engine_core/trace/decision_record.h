#pragma once

#include "brain/answer.h"

namespace foe {

/// One part of a score.
struct TermValue {
    /// The path of its weight under a profile's `weights` (`damage`, `tags.magical`), or else where
    /// it comes from: `knobs.vip_focus`, `role.triage`, `scorers.ID`, `rules.ID`.
    std::string name;
    double raw = 0;
    /// At the decision's intelligence, times any knob and any multiplier of the project's.
    double weight = 0;
    /// The name of the rule or the scorer; empty for a built-in term.
    std::string label;

    double value() const { return raw * weight; }

    bool operator==(const TermValue&) const = default;
};

struct ScoredOption {
    OptionId id = 0;
    Intent intent;
    std::string label;
    /// Among the actions, each at its best position; 0 is the best.
    std::uint32_t rank = 0;
    double score = 0;
    /// That the draw would fall on it.
    double chance = 0;
    std::vector<TermValue> terms;
    std::vector<Outcome> outcomes;

    bool operator==(const ScoredOption&) const = default;
};

struct WithheldOption {
    Intent intent;
    std::string label;
    Refusal reason = Refusal::ByGame;
    std::string reasonText;

    bool operator==(const WithheldOption&) const = default;
};

/// Logs store these numbers: add new ones at the end.
enum class ChosenBy : std::uint8_t { Draw, Rule, Policy };

/// Likewise.
enum class NoteKind : std::uint8_t {
    Intelligence,
    Phase,
    /// A rule that changed nothing, and could not have.
    RuleIdle,
    Forced,
    /// A rule that would have forced an action, had one been legal.
    PassedOver,
    Forbade,
    Bonus,
    Policy,
    /// A scorer, a condition or a policy of the game's gave no answer.
    Unanswered,
    Forgot,
    Committed,
    GateClosed,
    /// The draw fell on an option that is not the best.
    Slipped,
    Danger,
    Impatient,
    /// Tokens, threat and personality in an action battle.
    Engaged,
};

/// Something that bore on a decision other than through a term.
struct Note {
    NoteKind kind = NoteKind::RuleIdle;
    /// What it is about: `rules.ID`, `phases.ID`, `gates.combos`, `knobs.focus_fire`, `policy`.
    std::string source;
    /// A sentence for people.
    std::string text;

    bool operator==(const Note&) const = default;
};

/// Why a unit did what it did. With its pack it is enough to make the decision again, and on its
/// own it is enough to show it. It depends on no other record.
struct DecisionRecord {
    static constexpr std::size_t kKeptOptions = 20;

    int brainVersion = 0;
    Situation situation;
    Mind mind;
    std::uint64_t seed = 0;
    std::vector<Answer> answers;

    /// How many options were scored.
    std::uint32_t optionCount = 0;
    /// The foe that the team could kill soonest.
    UnitId focus = kNobody;
    /// The best `kKeptOptions` actions, each at its best position, and the chosen option if it is
    /// not among them. Best first.
    std::vector<ScoredOption> options;
    /// In `options`; `kNoIndex` if there were none.
    Index chosen = kNoIndex;
    ChosenBy chosenBy = ChosenBy::Draw;
    /// What the unit could not do, and what its rules forbade.
    std::vector<WithheldOption> withheld;
    std::vector<Note> notes;

    bool operator==(const DecisionRecord&) const = default;
};

}  // namespace foe
