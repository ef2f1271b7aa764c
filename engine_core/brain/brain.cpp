#include "brain/brain.h"

#include <algorithm>

#include "foecraft/version.h"
#include "options/row_options.h"

namespace foe {
namespace {

bool describesAbilities(const Situation& situation) {
    return std::ranges::any_of(situation.units,
                               [](const Combatant& unit) { return !unit.abilities.empty(); });
}

void takeChosen(const Workings& workings, Decision& decision) {
    const Chooser::Ranked& chosen = workings.ranking[workings.chosen];
    const Option& option = workings.list.options[chosen.option];
    decision.intent = option.intent;
    decision.option = option.id;
    decision.score = workings.sheet.scores()[chosen.option];
    decision.isBest = chosen.standing == workings.ranking.front().standing;
    decision.memory.lastOption = option.id;
    const UnitFacts* target = workings.survey.find(option.intent.target);
    if (target != nullptr && target->isFoe && option.outcomes.count == 1) {
        decision.memory.lastTarget = option.intent.target;
    }
}

}  // namespace

const OptionList& Brain::describeOptions(const Situation& situation, double intelligence) {
    appraiser_.appraise(situation, intelligence);
    buildRowOptions(pack_, appraiser_, situation, described_);
    return described_;
}

Decision Brain::decide(const Situation& situation, Mind mind, std::uint64_t seed,
                       DecisionRecord* record) {
    assert(mind.profile < pack_.ids(Domain::Profile).size() && situation.find(situation.actor));
    const Mindset mindset(pack_, mind);
    const OptionList& list =
        situation.options ? *situation.options : describeOptions(situation, mind.intelligence);
    const bool appraised = !situation.options || describesAbilities(situation);
    if (appraised && situation.options) appraiser_.appraise(situation, mind.intelligence);
    survey_.take(pack_, situation, appraised ? appraiser_.units() : std::span<const Appraised>(),
                 list, mindset);
    const Combatant& actor = *survey_.actor().unit;
    const Viewpoint view{situation, actor, mind.intelligence, survey_.focus()};
    rules_.apply(list, view, mindset);
    sheet_.score(list, survey_, rules_, view, mindset);
    const std::size_t drawn = chooser_.choose(list.options, sheet_, rules_, mindset, seed);

    Workings workings{pack_,  situation,          mindset, view, list, survey_, rules_,
                      sheet_, chooser_.ranking(), drawn,   drawn};
    Decision decision{
        .intent = {.position = actor.position},
        .memory = {0, actor.memory.lastTarget, survey_.focus(), actor.memory.turnsTaken + 1},
        .optionCount = static_cast<std::uint32_t>(list.options.size())};
    if (rules_.forcing() != nullptr) {
        decision.chosenBy = ChosenBy::Rule;
    } else if (!mindset.profile.policy.empty() && !workings.ranking.empty()) {
        askPolicy(workings);
        if (workings.chosen != drawn) decision.chosenBy = ChosenBy::Policy;
    }
    if (!workings.ranking.empty()) takeChosen(workings, decision);

    if (record != nullptr) {
        *record = {.brainVersion = kBrainVersion,
                   .situation = situation,
                   .mind = mind,
                   .seed = seed,
                   .optionCount = decision.optionCount,
                   .focus = survey_.focus(),
                   .chosenBy = decision.chosenBy};
        explain(workings, *record);
    }
    return decision;
}

void Brain::askPolicy(Workings& workings) {
    const auto policy = policies_.find(workings.mindset.profile.policy);
    workings.policy = PolicyOutcome::Missing;
    if (policy == policies_.end() || !policy->second) return;
    candidates_.clear();
    for (const Chooser::Ranked& ranked : workings.ranking) {
        const Option& option = workings.list.options[ranked.option];
        candidates_.push_back(
            {option, workings.list.outcomesOf(option), sheet_.scores()[ranked.option]});
    }
    const PolicyAnswer answer = policy->second({workings.situation, candidates_, workings.drawn});
    workings.policy =
        answer.pick < candidates_.size() ? PolicyOutcome::Answered : PolicyOutcome::BadPick;
    if (workings.policy == PolicyOutcome::BadPick) return;
    workings.chosen = answer.pick;

    const Intent& taken = candidates_[answer.pick].option.intent;
    if (answer.target == kNobody || answer.target == taken.target) return;
    const auto aimed = std::ranges::find_if(candidates_, [&](const Candidate& one) {
        const Intent& intent = one.option.intent;
        return intent.kind == taken.kind && intent.action == taken.action &&
               intent.target == answer.target;
    });
    if (aimed == candidates_.end()) {
        workings.policy = PolicyOutcome::BadAim;
    } else {
        workings.chosen = static_cast<std::size_t>(aimed - candidates_.begin());
    }
}

void commit(Situation& situation, const Decision& decision) {
    Combatant& actor = *situation.find(situation.actor);
    actor.memory = decision.memory;
    for (Combatant& unit : situation.units) {
        if (unit.side == actor.side) unit.memory.teamFocus = decision.memory.teamFocus;
    }
}

}  // namespace foe
