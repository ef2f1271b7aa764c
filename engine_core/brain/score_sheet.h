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
    /// The score of doing nothing, before any rule's bonus.
    double idle() const { return idle_; }

    /// The terms of one option that have a raw value, weighted or not. They add up to its score.
    std::vector<TermValue> explain(std::size_t option) const;
    /// Whether any option has a raw value for a term.
    bool feeds(const Term& term) const;

private:
    void takeOutlook();
    void addBuiltIns();
    template <class Raw>
    void addColumn(double weight, Raw raw);
    TermInput inputFor(std::size_t option) const;
    double weightOf(const Term& term) const;
    double tagRaw(std::size_t option, Symbol tag) const;
    double scorerRaw(std::size_t option, const CompiledScorer& scorer) const;
    double bonusRaw(std::size_t option, const RuleBook::Ruling& ruling) const;

    Judge& judge_;
    const OptionList* list_ = nullptr;
    const Survey* survey_ = nullptr;
    const RuleBook* rules_ = nullptr;
    const Viewpoint* view_ = nullptr;
    const Mindset* mindset_ = nullptr;
    Outlook outlook_;
    double idle_ = 0;
    /// For each outcome.
    std::vector<Touch> touches_;
    /// For each option.
    std::vector<double> scores_;
    std::vector<double> chargeRaws_;
};

}  // namespace foe
