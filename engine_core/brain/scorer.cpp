#include "brain/scorer.h"

#include <algorithm>

namespace foe {

void Scorer::score(const OptionList& list, const Survey& survey, const Weights& weights,
                   const Tuning& tuning, double intelligence) {
    list_ = &list;
    survey_ = &survey;
    const Combatant& actor = *survey.actor().unit;
    retreating_ = actor.hp < weights.retreatBelow.at(intelligence) * actor.maxHp;

    touches_.resize(list.outcomes.size());
    for (const Option& option : list.options) {
        for (std::size_t i = 0; i < option.outcomes.count; ++i) {
            const std::size_t outcome = option.outcomes.first + i;
            touches_[outcome] = Touch::from(list.outcomes[outcome], survey);
        }
    }

    double highest = 0;
    for (const Option& option : list.options)
        highest = std::max(highest, stakesOf(inputFor(option)));
    stakes_ = highest > 0 ? highest : 1;

    scores_.assign(list.options.size(), 0);
    const auto addColumn = [&](double weight, const auto& raw) {
        if (weight == 0) return;
        for (std::size_t i = 0; i < scores_.size(); ++i) {
            scores_[i] += weight * raw(inputFor(list.options[i]));
        }
    };
    weights_.clear();
    for (const Term& term : builtInTerms()) {
        const double multiplier = term.multiplier == nullptr ? 1 : tuning.*term.multiplier;
        addColumn(weights_.emplace_back((weights.*term.weight).at(intelligence) * multiplier),
                  term.raw);
    }
    tagWeights_.clear();
    for (const auto& [name, scalar] : weights.tags) {
        const TagWeight tag{&name, symbolOf(name), scalar.at(intelligence)};
        tagWeights_.push_back(tag);
        addColumn(tag.weight, [&](const TermInput& input) { return tagRaw(input, tag.tag); });
    }
}

TermInput Scorer::inputFor(const Option& option) const {
    return {*survey_,
            option,
            {touches_.data() + option.outcomes.first, option.outcomes.count},
            retreating_,
            stakes_};
}

double Scorer::tagRaw(const TermInput& input, Symbol tag) const {
    return std::ranges::count(list_->tagsOf(input.option), tag) > 0 && input.isUseful() ? 1 : 0;
}

std::vector<TermValue> Scorer::explain(std::size_t option) const {
    const TermInput input = inputFor(list_->options[option]);
    std::vector<TermValue> terms;
    for (std::size_t i = 0; i < weights_.size(); ++i) {
        const Term& term = builtInTerms()[i];
        const double raw = term.raw(input);
        if (raw != 0) terms.push_back({std::string(term.key), raw, weights_[i]});
    }
    for (const TagWeight& tag : tagWeights_) {
        const double raw = tagRaw(input, tag.tag);
        if (raw != 0) terms.push_back({"tags." + *tag.name, raw, tag.weight});
    }
    return terms;
}

}  // namespace foe
