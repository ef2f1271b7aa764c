#include "brain/brain.h"

#include <algorithm>

#include "brain/labels.h"
#include "foecraft/version.h"
#include "options/row_options.h"

namespace foe {
namespace {

bool describesAbilities(const Situation& situation) {
    return std::ranges::any_of(situation.units,
                               [](const Combatant& unit) { return !unit.abilities.empty(); });
}

}  // namespace

const OptionList& Brain::describeOptions(const Situation& situation, double intelligence) {
    appraiser_.appraise(situation, intelligence);
    buildRowOptions(pack_, appraiser_, situation.turn, described_);
    return described_;
}

Decision Brain::decide(const Situation& situation, Mind mind, std::uint64_t seed,
                       DecisionRecord* record) {
    assert(mind.profile < pack_.ids(Domain::Profile).size() && situation.find(situation.actor));
    const Profile& profile = pack_.profile(mind.profile);
    const Tuning& tuning = pack_.assets().settings.tuning;

    const OptionList& list =
        situation.options ? *situation.options : describeOptions(situation, mind.intelligence);
    const bool appraised = !situation.options || describesAbilities(situation);
    if (appraised && situation.options) appraiser_.appraise(situation, mind.intelligence);
    survey_.take(situation, appraised ? appraiser_.units() : std::span<const Appraised>(), list,
                 profile.weights.threat.at(mind.intelligence));
    scorer_.score(list, survey_, profile.weights, tuning, mind.intelligence);

    const Combatant& actor = *survey_.actor().unit;
    Decision decision{.intent = {.position = actor.position},
                      .memory = {0, actor.memory.lastTarget, survey_.focus()},
                      .optionCount = static_cast<std::uint32_t>(list.options.size())};
    std::size_t rank = 0;
    if (!list.options.empty()) {
        rank = chooser_.choose(list.options, scorer_.scores(), profile, tuning, mind.intelligence,
                               seed);
        const Chooser::Ranked& chosen = chooser_.ranking()[rank];
        const Option& option = list.options[chosen.option];
        decision.intent = option.intent;
        decision.option = option.id;
        decision.score = scorer_.scores()[chosen.option];
        decision.isBest = chosen.standing == chooser_.ranking().front().standing;
        decision.memory.lastOption = option.id;
        const UnitFacts* target = survey_.find(option.intent.target);
        if (target != nullptr && target->isFoe && option.outcomes.count == 1) {
            decision.memory.lastTarget = option.intent.target;
        }
    }

    if (record != nullptr) {
        *record = {.brainVersion = kBrainVersion,
                   .situation = situation,
                   .mind = mind,
                   .seed = seed,
                   .optionCount = decision.optionCount,
                   .focus = survey_.focus()};
        explain(situation, list, rank, *record);
    }
    return decision;
}

void Brain::explain(const Situation& situation, const OptionList& list, std::size_t chosenRank,
                    DecisionRecord& record) const {
    for (std::size_t rank = 0; rank < list.options.size(); ++rank) {
        if (rank >= DecisionRecord::kKeptOptions && rank != chosenRank) continue;
        if (rank == chosenRank) record.chosen = static_cast<Index>(record.options.size());
        const Chooser::Ranked& ranked = chooser_.ranking()[rank];
        const Option& option = list.options[ranked.option];
        const std::span<const Outcome> outcomes = list.outcomesOf(option);
        record.options.push_back({.id = option.id,
                                  .intent = option.intent,
                                  .label = optionLabel(pack_, situation, list, option),
                                  .rank = static_cast<std::uint32_t>(rank),
                                  .score = scorer_.scores()[ranked.option],
                                  .chance = ranked.chance,
                                  .terms = scorer_.explain(ranked.option),
                                  .outcomes = {outcomes.begin(), outcomes.end()}});
    }
    for (const Withheld& withheld : list.withheld) {
        const bool named = withheld.label != kNoIndex;
        const bool explained = withheld.reasonText != kNoIndex;
        record.withheld.push_back(
            {withheld.intent,
             named ? list.labels[withheld.label] : actionName(pack_, withheld.intent),
             withheld.reason,
             explained ? list.labels[withheld.reasonText]
                       : std::string(describe(withheld.reason))});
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
