#include "brain/score_sheet.h"

#include <algorithm>

#include "brain/scorer_kinds.h"

namespace foe {
namespace {

bool usesAbility(const Option& option) {
    return option.intent.kind == ActionKind::Ability || option.intent.kind == ActionKind::Item;
}

bool addsBonus(const RuleBook::Ruling& ruling) {
    return ruling.verdict == RuleBook::Verdict::Applied &&
           ruling.rule->spec->effect == RuleEffect::Bonus;
}

}  // namespace

template <class Raw>
void ScoreSheet::addColumn(double weight, Raw raw) {
    if (weight == 0) return;
    for (std::size_t i = 0; i < scores_.size(); ++i) scores_[i] += weight * raw(i);
}

void ScoreSheet::score(const OptionList& list, const Survey& survey, const RuleBook& rules,
                       const Viewpoint& view, const Mindset& mindset) {
    list_ = &list;
    survey_ = &survey;
    rules_ = &rules;
    view_ = &view;
    mindset_ = &mindset;
    touches_.resize(list.outcomes.size());
    for (const Option& option : list.options) {
        for (std::size_t i = 0; i < option.outcomes.count; ++i) {
            const std::size_t outcome = option.outcomes.first + i;
            touches_[outcome] = Touch::from(list.outcomes[outcome], survey);
        }
    }
    takeOutlook();

    scores_.assign(list.options.size(), 0);
    addBuiltIns();
    for (const auto& [name, weight] : mindset.profile.weights.tags) {
        addColumn(mindset.at(weight),
                  [&, tag = symbolOf(name)](std::size_t i) { return tagRaw(i, tag); });
    }
    for (const CompiledScorer& scorer : mindset.tactics.scorers) {
        addColumn(mindset.at(scorer.spec->weight),
                  [&](std::size_t i) { return scorerRaw(i, scorer); });
    }
    // An option that takes three turns gives up two thirds of its gain, whatever that is made of.
    chargeRaws_.resize(scores_.size());
    for (std::size_t i = 0; i < scores_.size(); ++i) {
        const double turns = std::max(0.0, list.options[i].chargeTurns);
        chargeRaws_[i] = turns / (1 + turns) * std::max(0.0, scores_[i] - idle_);
    }
    addColumn(mindset.at(mindset.profile.weights.chargeTime),
              [&](std::size_t i) { return chargeRaws_[i]; });
    for (const RuleBook::Ruling& ruling : rules.rulings()) {
        if (!addsBonus(ruling)) continue;
        addColumn(mindset.at(ruling.rule->spec->bonus),
                  [&](std::size_t i) { return bonusRaw(i, ruling); });
    }
}

void ScoreSheet::takeOutlook() {
    const Combatant& actor = view_->self;
    outlook_ = {actor.hp < mindset_->at(mindset_->profile.weights.retreatBelow) * actor.maxHp};
    double most = 0;
    for (std::size_t i = 0; i < list_->options.size(); ++i) {
        if (rules_->forbidder(i) != nullptr) continue;
        const Option& option = list_->options[i];
        const double change = inputFor(i).change();
        most = std::max(most, change);
        if (option.cost <= 0 && option.itemsUsed <= 0 && option.scarcity <= 0) {
            outlook_.freeChange = std::max(outlook_.freeChange, change);
        }
    }
    outlook_.stakes = most > 0 ? std::min(4 * most, 1.0) : 1;
}

// Where a game offers no way to wait, doing nothing is taken to be no better than the worst place.
void ScoreSheet::addBuiltIns() {
    const auto add = [&](bool ofPosition) {
        for (const Term& term : builtInTerms()) {
            if (term.ofPosition != ofPosition) continue;
            addColumn(weightOf(term), [&](std::size_t i) { return term.raw(inputFor(i)); });
        }
    };
    add(true);
    const double worstPlace = scores_.empty() ? 0 : std::min(0.0, std::ranges::min(scores_));
    add(false);
    std::optional<double> waiting;
    for (std::size_t i = 0; i < scores_.size(); ++i) {
        if (list_->options[i].intent.kind != ActionKind::Wait) continue;
        waiting = std::max(waiting.value_or(scores_[i]), scores_[i]);
    }
    idle_ = waiting.value_or(worstPlace);
}

TermInput ScoreSheet::inputFor(std::size_t option) const {
    const Option& one = list_->options[option];
    return {*survey_, outlook_, one, {touches_.data() + one.outcomes.first, one.outcomes.count}};
}

double ScoreSheet::weightOf(const Term& term) const {
    const Profile& profile = mindset_->profile;
    const bool isOff = (term.role != Role::None && term.role != profile.role.kind) ||
                       (term.gate != nullptr && mindset_->intelligence < profile.gates.*term.gate);
    return isOff ? 0 : term.weight(*mindset_);
}

double ScoreSheet::tagRaw(std::size_t option, Symbol tag) const {
    const TermInput input = inputFor(option);
    return std::ranges::count(list_->tagsOf(input.option), tag) > 0 && input.isUseful() ? 1 : 0;
}

double ScoreSheet::scorerRaw(std::size_t option, const CompiledScorer& scorer) const {
    const TermInput input = inputFor(option);
    return usesAbility(input.option) ? kindOf(*scorer.spec).raw({judge_, *view_, scorer, input})
                                     : 0;
}

double ScoreSheet::bonusRaw(std::size_t option, const RuleBook::Ruling& ruling) const {
    const TermInput input = inputFor(option);
    return rules_->matches(ruling, option) && (!usesAbility(input.option) || input.isUseful()) ? 1
                                                                                               : 0;
}

bool ScoreSheet::feeds(const Term& term) const {
    for (std::size_t i = 0; i < scores_.size(); ++i) {
        if (term.raw(inputFor(i)) != 0) return true;
    }
    return false;
}

std::vector<TermValue> ScoreSheet::explain(std::size_t option) const {
    const Weights& weights = mindset_->profile.weights;
    std::vector<TermValue> terms;
    const auto add = [&](std::string_view group, std::string_view key, double raw, double weight,
                         const Part* part = nullptr) {
        if (raw == 0) return;
        terms.push_back(
            {std::string(group).append(key), raw, weight, part != nullptr ? part->label() : ""});
    };
    for (const Term& term : builtInTerms()) {
        if (term.role != Role::None && term.role != mindset_->profile.role.kind) continue;
        add("", term.key, term.raw(inputFor(option)), weightOf(term));
    }
    for (const auto& [name, weight] : weights.tags) {
        add("tags.", name, tagRaw(option, symbolOf(name)), mindset_->at(weight));
    }
    for (const CompiledScorer& scorer : mindset_->tactics.scorers) {
        add("scorers.", scorer.spec->id, scorerRaw(option, scorer),
            mindset_->at(scorer.spec->weight), scorer.spec);
    }
    add("", "charge_time", chargeRaws_[option], mindset_->at(weights.chargeTime));
    for (const RuleBook::Ruling& ruling : rules_->rulings()) {
        if (!addsBonus(ruling)) continue;
        const Rule& rule = *ruling.rule->spec;
        add("rules.", rule.id, bonusRaw(option, ruling), mindset_->at(rule.bonus), &rule);
    }
    return terms;
}

}  // namespace foe
