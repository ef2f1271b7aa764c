#include "brain/score_sheet.h"

#include <algorithm>

#include "brain/scorer_kinds.h"

namespace foe {
namespace {

/// A battle is long from a quarter of the ruleset's longest, but never before this round.
constexpr double kLeastLongBattle = 10;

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
    weights_.resolve(mindset);
    const Weights& weights = mindset.profile.weights;
    // In an action battle a second of holding back counts as a turn of it does elsewhere.
    const double patience =
        1 + view.self.memory.heldBack /
                (mindset.isInAction ? judge_.pack().ruleset().action.detail.nearRates.think : 1);
    const double longBattle = std::max(kLeastLongBattle, judge_.pack().ruleset().maxRounds / 4.0);
    outlook_ = {
        .retreating = view.self.hp < mindset.at(weights.retreatBelow) * view.self.maxHp,
        .caution = 1 / (patience * patience),
        .hope = survey.isAlone() ? std::clamp(2 - view.situation.turn / longBattle, 0.0, 1.0) : 1,
        .preferredDistance =
            isOnMap(view.situation.mode) ? mindset.at(weights.preferredDistance) : 0,
        .isInAction = mindset.isInAction};
    prices_.resize(survey.units().size());
    for (std::size_t i = 0; i < prices_.size(); ++i)
        prices_[i] = weights_.priceOf(survey, outlook_, survey.units()[i]);

    scores_.resize(list.options.size());
    earnsPlace_.resize(list.options.size());
    takeGists();
    weights_.scoreActions(rows(), scores_);
    addProfileColumns();
    addPlaces();
}

[[gnu::flatten]] void ScoreSheet::takeGists() {
    const std::span<const Option> options = list_->options;
    touches_.clear();
    touched_ = 0;
    gistFrom_.assign(list_->outcomes.size(), 0);
    gistOf_.resize(options.size());
    if (gists_.size() <= options.size()) gists_.resize(options.size() + 1);
    std::uint32_t gists = 0;
    waiting_.reset();
    const bool anyIsForbidden = rules_->forbidsAny();
    double most = 0;
    double mostFree = 0;
    double mostTurns = 0;
    double mostApproach = 0;
    for (std::size_t i = 0; i < options.size(); ++i) {
        const Option& option = options[i];
        std::uint32_t gist = option.outcomes.count > 0 ? gistFrom_[option.outcomes.first] : 0;
        if (gists_[gist].outcomes != option.outcomes.count) {
            gist = gistFrom_[option.outcomes.first] = ++gists;
            sumUp(option.outcomes, gists_[gist]);
        }
        gistOf_[i] = gist;
        if (option.intent.kind == ActionKind::Wait && !waiting_) waiting_ = i;
        mostTurns = std::max(mostTurns, option.chargeTurns);
        mostApproach = std::max(mostApproach, option.approach);
        if (anyIsForbidden && rules_->forbidder(i) != nullptr) continue;
        const double change = TermInput{*survey_, outlook_, option, gists_[gist]}.change();
        const bool isFree = std::max({option.cost, option.itemsUsed, option.scarcity}) <= 0;
        most = std::max(most, change);
        mostFree = std::max(mostFree, isFree ? change : 0);
    }
    anyCharges_ = mostTurns > 0;
    // A unit that is still closing in keeps its resources for the attacks that it will make.
    const double ahead =
        mostApproach > 0 && mostFree <= 0 ? survey_->actor().threat * survey_->perHealth() : 0;
    most = std::max(most, ahead);
    outlook_.freeChange = survey_->actor().isDire() ? 0 : std::max(mostFree, ahead / 2);
    outlook_.stakes = most > 0 ? std::min(4 * most, 1.0) : 1;
}

void ScoreSheet::sumUp(Slice outcomes, Gist& gist) const {
    constexpr double kLikely = 0.5;
    double worth = 0;
    double change = 0;
    double averted = 0;
    int targets = 0;
    int alliesHarmed = 0;
    bool helpsAlly = false;
    bool harmsFoe = false;
    bool isUrgent = false;
    for (const Outcome& outcome :
         std::span(list_->outcomes).subspan(outcomes.first, outcomes.count)) {
        const Touch touch = Touch::from(outcome, *survey_);
        const UnitFacts& unit = *touch.facts;
        const double gain = touch.gain();
        worth += touch.worthAt(prices_[unit.position]);
        change += touch.change();
        averted += touch.averted;
        targets += static_cast<int>(gain > 0) - static_cast<int>(gain < 0);
        isUrgent |= touch.kill >= kLikely;
        if (unit.isFoe) {
            harmsFoe |= gain > 0;
        } else {
            helpsAlly |= gain > 0;
            // A boss that its HP floor holds up loses nothing, but is seen to be hit all the same.
            const bool isHit =
                gain < 0 || (gain == 0 && unit.bounds.losable <= 0 && unit.bounds.hp > 0);
            alliesHarmed += isHit && &unit != &survey_->actor() ? 1 : 0;
            isUrgent |= gain > 0 && unit.isDire();
        }
    }
    gist = {
        worth,    change,  averted, outcomes.count, targets, alliesHarmed, helpsAlly || harmsFoe,
        harmsFoe, isUrgent};
}

void ScoreSheet::addProfileColumns() {
    const Mindset& mindset = *mindset_;
    for (const auto& [name, weight] : mindset.profile.weights.tags) {
        addColumn(mindset.at(weight),
                  [&, tag = symbolOf(name)](std::size_t i) { return tagRaw(i, tag); });
    }
    for (const CompiledScorer& scorer : mindset.tactics.scorers) {
        addColumn(mindset.at(scorer.spec->weight),
                  [&](std::size_t i) { return scorerRaw(i, scorer); });
    }
    idle_ = waiting_ ? scores_[*waiting_] : 0;
    // An option that takes three turns gives up two thirds of its gain, whatever that is made of.
    chargeRaws_.resize(anyCharges_ ? scores_.size() : 0);
    for (std::size_t i = 0; i < chargeRaws_.size(); ++i) {
        const double turns = std::max(0.0, list_->options[i].chargeTurns);
        chargeRaws_[i] = turns / (1 + turns) * std::max(0.0, scores_[i] - idle_);
    }
    addColumn(anyCharges_ ? mindset.at(mindset.profile.weights.chargeTime) : 0,
              [&](std::size_t i) { return chargeRaws_[i]; });
    for (const RuleBook::Ruling& ruling : rules_->rulings()) {
        if (!addsBonus(ruling)) continue;
        addColumn(mindset.at(ruling.rule->spec->bonus),
                  [&](std::size_t i) { return bonusRaw(i, ruling); });
    }
}

// Where a game offers no way to wait, doing nothing is taken to be no better than the worst place.
void ScoreSheet::addPlaces() {
    bool anyIsWorthIt = false;
    for (std::size_t i = 0; i < scores_.size() && !anyIsWorthIt; ++i)
        anyIsWorthIt = scores_[i] > 0 && rules_->forbidder(i) == nullptr;
    TermWeights::Rows all = rows();
    const double worstPlace = weights_.addPlaces(all, !anyIsWorthIt, earnsPlace_, scores_);
    if (!waiting_) {
        idle_ = worstPlace;
        return;
    }
    std::uint8_t earns = 0;
    all.options = all.options.subspan(*waiting_);
    all.gistOf = all.gistOf.subspan(*waiting_);
    weights_.addPlaces(all, true, {&earns, 1}, {&idle_, 1});
}

// It holds back if it does no good though it could, or makes less than half the headway it could.
int ScoreSheet::heldBackAfter(std::size_t option) const {
    const TermInput taken = inputFor(option);
    const int before = view_->self.memory.heldBack;
    if (taken.gist.harmsFoe) return 0;
    if (taken.isUseful() || view_->situation.allowance.actions <= 0) return before;
    const auto headway = [](const Option& one) {
        return one.advance > 0 ? one.advance : one.approach;
    };
    const double standing = waiting_ ? headway(list_->options[*waiting_]) : 0;
    for (std::size_t i = 0; i < scores_.size(); ++i) {
        const TermInput other = inputFor(i);
        if (rules_->forbidder(i) != nullptr) continue;
        if ((other.earnsPlace && other.isUseful()) ||
            (headway(other.option) > standing &&
             headway(other.option) + standing > 2 * headway(taken.option)))
            return before + 1;
    }
    return before;
}

TermWeights::Rows ScoreSheet::rows() const {
    return {*survey_, outlook_, list_->options, gists_, gistOf_};
}

TermInput ScoreSheet::inputFor(std::size_t option) const {
    return {*survey_, outlook_, list_->options[option], gists_[gistOf_[option]],
            earnsPlace_[option] != 0};
}

TermInput ScoreSheet::touchesFor(std::size_t option) const {
    TermInput input = inputFor(option);
    if (std::exchange(touched_, gistOf_[option]) != gistOf_[option]) {
        touches_.clear();
        for (const Outcome& outcome : list_->outcomesOf(input.option))
            touches_.push_back(Touch::from(outcome, *survey_));
    }
    input.touches = touches_;
    return input;
}

double ScoreSheet::tagRaw(std::size_t option, Symbol tag) const {
    const TermInput input = inputFor(option);
    return std::ranges::count(list_->tagsOf(input.option), tag) > 0 && input.isUseful() ? 1 : 0;
}

double ScoreSheet::scorerRaw(std::size_t option, const CompiledScorer& scorer) const {
    if (!list_->options[option].intent.usesAbility()) return 0;
    return kindOf(*scorer.spec).raw({judge_, *view_, scorer, touchesFor(option), *list_});
}

double ScoreSheet::bonusRaw(std::size_t option, const RuleBook::Ruling& ruling) const {
    const TermInput input = inputFor(option);
    return rules_->matches(ruling, option) && (!input.usesAbility() || input.isUseful()) ? 1 : 0;
}

bool ScoreSheet::feeds(const Term& term) const {
    for (std::size_t i = 0; i < scores_.size(); ++i) {
        if (term.raw(touchesFor(i)) != 0) return true;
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
    for (std::size_t i = 0; i < kTermCount; ++i) {
        const Term& term = builtInTerms()[i];
        if (term.role != Role::None && term.role != mindset_->profile.role.kind) continue;
        add("", term.key, term.raw(touchesFor(option)), weights_[i]);
    }
    for (const auto& [name, weight] : weights.tags) {
        add("tags.", name, tagRaw(option, symbolOf(name)), mindset_->at(weight));
    }
    for (const CompiledScorer& scorer : mindset_->tactics.scorers) {
        add("scorers.", scorer.spec->id, scorerRaw(option, scorer),
            mindset_->at(scorer.spec->weight), scorer.spec);
    }
    add("", "charge_time", anyCharges_ ? chargeRaws_[option] : 0, mindset_->at(weights.chargeTime));
    for (const RuleBook::Ruling& ruling : rules_->rulings()) {
        if (!addsBonus(ruling)) continue;
        const Rule& rule = *ruling.rule->spec;
        add("rules.", rule.id, bonusRaw(option, ruling), mindset_->at(rule.bonus), &rule);
    }
    return terms;
}

}  // namespace foe
