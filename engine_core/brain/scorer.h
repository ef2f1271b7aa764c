#pragma once

#include "brain/terms.h"
#include "trace/decision_record.h"

namespace foe {

/// Adds up weight x raw value for each option. It reads only options and the survey's units.
class Scorer {
public:
    /// Scores every option. The arguments must outlive the calls that follow.
    void score(const OptionList& list, const Survey& survey, const Weights& weights,
               const Tuning& tuning, double intelligence);

    /// In the order of the options.
    std::span<const double> scores() const { return scores_; }

    /// The terms of one option that have a raw value, weighted or not. They add up to its score.
    std::vector<TermValue> explain(std::size_t option) const;

private:
    struct TagWeight {
        const std::string* name;
        Symbol tag;
        double weight;
    };

    TermInput inputFor(const Option& option) const;
    double tagRaw(const TermInput& input, Symbol tag) const;

    const OptionList* list_ = nullptr;
    const Survey* survey_ = nullptr;
    bool retreating_ = false;
    double stakes_ = 1;
    /// For each built-in term.
    std::vector<double> weights_;
    std::vector<TagWeight> tagWeights_;
    /// For each outcome.
    std::vector<Touch> touches_;
    std::vector<double> scores_;
};

}  // namespace foe
