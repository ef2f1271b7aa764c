#pragma once

#include "brain/rule_book.h"
#include "brain/terms.h"
#include "trace/decision_record.h"

namespace foe {

/// Adds up weight x raw value for each option. It reads only options and units.
class ScoreSheet {
public:
    explicit ScoreSheet(Judge& judge) : judge_(judge) {}

    /// Scores every option. The arguments must outlive the calls that follow.
    void score(const OptionList& list, const Survey& survey, const RuleBook& rules,
               const Viewpoint& view, const Mindset& mindset);

    /// In the order of the options.
    std::span<const double> scores() const { return scores_; }
    /// The score of doing nothing where it stands, with the bonuses of that place and no rule's.
    double idle() const { return idle_; }
    const Outlook& outlook() const { return outlook_; }
    /// The actor's `Memory::heldBack` once it has taken an option.
    int heldBackAfter(std::size_t option) const;

    /// The terms of one option that have a raw value, weighted or not. They add up to its score.
    std::vector<TermValue> explain(std::size_t option) const;
    /// Whether any option has a raw value for a term.
    bool feeds(const Term& term) const;

private:
    void takeGists();
    void sumUp(Slice outcomes, Gist& gist) const;
    void addProfileColumns();
    void addPlaces();
    template <class Raw>
    void addColumn(double weight, Raw raw);
    TermWeights::Rows rows() const;
    TermInput inputFor(std::size_t option) const;
    /// The same, with its touches, which last until the next call.
    TermInput touchesFor(std::size_t option) const;
    double tagRaw(std::size_t option, Symbol tag) const;
    double scorerRaw(std::size_t option, const CompiledScorer& scorer) const;
    double bonusRaw(std::size_t option, const RuleBook::Ruling& ruling) const;

    Judge& judge_;
    const OptionList* list_ = nullptr;
    const Survey* survey_ = nullptr;
    const RuleBook* rules_ = nullptr;
    const Viewpoint* view_ = nullptr;
    const Mindset* mindset_ = nullptr;
    TermWeights weights_;
    Outlook outlook_;
    double idle_ = 0;
    /// The best option to wait, if there is one, and whether any option takes turns to charge.
    std::optional<std::size_t> waiting_;
    bool anyCharges_ = false;
    /// For each unit.
    std::vector<Change> prices_;
    /// Those of the gist `touched_`.
    mutable std::vector<Touch> touches_;
    mutable std::uint32_t touched_ = 0;
    /// For each outcome, the gist of the last run that began with it.
    std::vector<std::uint32_t> gistFrom_;
    /// The first is that of no outcomes.
    std::vector<Gist> gists_;
    /// For each option.
    std::vector<std::uint32_t> gistOf_;
    std::vector<std::uint8_t> earnsPlace_;
    std::vector<double> scores_;
    std::vector<double> chargeRaws_;
};

}  // namespace foe
