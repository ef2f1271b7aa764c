#include "brain/brain.h"

#include <algorithm>

#include "foecraft/version.h"
#include "options/action_options.h"

namespace foe {
namespace {

bool describesAbilities(const Situation& situation) {
    return std::ranges::any_of(situation.units,
                               [](const Combatant& unit) { return !unit.abilities.empty(); });
}

}  // namespace

Brain::Brain(const Pack& pack, CallbacksPtr callbacks)
    : pack_(pack),
      appraiser_(pack),
      rowOptions_(pack, appraiser_, described_),
      mapOptions_(pack, appraiser_, described_),
      judge_(pack, std::move(callbacks)),
      rules_(judge_),
      sheet_(judge_) {}

const OptionList& Brain::describeOptions(const Situation& situation, double intelligence) {
    appraiser_.appraise(situation, intelligence);
    if (isOnMap(situation.mode)) {
        mapOptions_.begin(situation);
        while (!mapOptions_.step()) continue;
    } else {
        rowOptions_.build(situation);
    }
    return described_;
}

Decision Brain::decide(const Situation& situation, Mind mind, std::uint64_t seed,
                       DecisionRecord* record, Manner manner) {
    start(situation, mind, seed, manner);
    return finish(record);
}

void Brain::begin(const Situation& situation, Mind mind, std::uint64_t seed) {
    copy_ = situation;
    start(copy_, mind, seed, {});
}

void Brain::start(const Situation& situation, Mind mind, std::uint64_t seed, Manner manner) {
    assert(mind.profile < pack_.ids(Domain::Profile).size() && situation.find(situation.actor));
    situation_ = &situation;
    mind_ = mind;
    seed_ = seed;
    takesBest_ = manner.takesBest;
    judge_.oracle().begin(manner.answers);
    stage_ = Stage::Appraise;
}

bool Brain::think(std::chrono::nanoseconds budget) {
    const auto began = std::chrono::steady_clock::now();
    step();
    while (stage_ != Stage::Ready && std::chrono::steady_clock::now() - began < budget) step();
    return stage_ == Stage::Ready;
}

void Brain::step() {
    switch (stage_) {
        case Stage::Appraise: appraise(); break;
        case Stage::Build: stage_ = mapOptions_.step() ? Stage::Score : Stage::Build; break;
        case Stage::Score: score(); break;
        case Stage::Ready: break;
    }
}

void Brain::appraise() {
    const Situation& situation = *situation_;
    isAppraised_ = !situation.options || describesAbilities(situation);
    if (isAppraised_) appraiser_.appraise(situation, mind_.intelligence);
    stage_ = Stage::Score;
    if (situation.options) return;
    if (isOnMap(situation.mode)) {
        mapOptions_.begin(situation);
        stage_ = Stage::Build;
    } else {
        rowOptions_.build(situation);
    }
}

void Brain::score() {
    const Mindset& mindset = mindset_.emplace(pack_, mind_, *situation_);
    survey_.take(pack_, *situation_,
                 isAppraised_ ? appraiser_.units() : std::span<const Appraised>(), list(), mindset);
    const Viewpoint& view = view_.emplace(
        Viewpoint{*situation_, *survey_.actor().unit, mind_.intelligence, survey_.focus()});
    rules_.apply(list(), view, mindset);
    sheet_.score(list(), survey_, rules_, view, mindset);
    stage_ = Stage::Ready;
}

Decision Brain::finish(DecisionRecord* record) {
    assert(situation_ != nullptr && "begin comes first");
    while (stage_ != Stage::Ready) step();
    const OptionList& options = list();
    const Combatant& actor = view_->self;
    std::optional<Chooser::Ranked> chosen =
        chooser_.choose(options.options, sheet_, rules_, *mindset_,
                        takesBest_ ? std::nullopt : std::optional(seed_));
    drawn_ = chosen ? std::optional<std::size_t>(chosen->option) : std::nullopt;
    Decision decision{.intent = {.position = actor.position},
                      .memory = {.lastTarget = actor.memory.lastTarget,
                                 .teamFocus = survey_.focus(),
                                 .turnsTaken = actor.memory.turnsTaken + 1,
                                 .heldBack = actor.memory.heldBack},
                      .optionCount = static_cast<std::uint32_t>(options.options.size()),
                      .chosenBy = rules_.forcing() != nullptr ? ChosenBy::Rule : ChosenBy::Draw};

    const bool asksPolicy =
        chosen && rules_.forcing() == nullptr && !mindset_->profile.policy.empty();
    if (asksPolicy || record != nullptr) {
        const std::span<const Chooser::Ranked> ranking = chooser_.ranking();
        const auto drawn = static_cast<std::size_t>(
            std::ranges::find(ranking, chosen ? chosen->option : 0, &Chooser::Ranked::option) -
            ranking.begin());
        Workings workings{pack_,   judge_, *situation_, *mindset_, *view_, options,
                          survey_, rules_, sheet_,      ranking,   drawn,  drawn};
        if (asksPolicy) askPolicy(workings);
        judge_.oracle().close();
        if (workings.chosen != drawn) {
            decision.chosenBy = ChosenBy::Policy;
            chosen = ranking[workings.chosen];
        }
        if (record != nullptr) {
            *record = {.brainVersion = kBrainVersion,
                       .situation = *situation_,
                       .mind = mind_,
                       .seed = seed_,
                       .answers = judge_.oracle().answers(),
                       .optionCount = decision.optionCount,
                       .focus = survey_.focus(),
                       .chosenBy = decision.chosenBy};
            explain(workings, *record);
        }
    }
    judge_.oracle().close();
    taken_ = chosen ? std::optional<std::size_t>(chosen->option) : std::nullopt;
    if (chosen) take(*chosen, decision);
    if (mindset_->isInAction && !situation_->options)
        decision.wants = tokensWanted(pack_, *situation_, options);
    return decision;
}

void Brain::take(const Chooser::Ranked& chosen, Decision& decision) const {
    const Option& option = list().options[chosen.option];
    decision.intent = option.intent;
    decision.option = option.id;
    decision.score = sheet_.scores()[chosen.option];
    decision.isBest = chosen.standing == chooser_.topStanding();
    decision.memory.lastOption = option.id;
    decision.memory.lastAction = optionId(option.intent.action, option.intent.target);
    decision.memory.heldBack = sheet_.heldBackAfter(chosen.option);
    const UnitFacts* target = survey_.find(option.intent.target);
    if (target != nullptr && target->isFoe && option.outcomes.count == 1) {
        decision.memory.lastTarget = option.intent.target;
    }
}

std::span<const Candidate> Brain::candidates() {
    candidates_.clear();
    for (const Chooser::Ranked& ranked : chooser_.ranking()) {
        const Option& option = list().options[ranked.option];
        candidates_.push_back({option, list().outcomesOf(option), sheet_.scores()[ranked.option]});
    }
    return candidates_;
}

void Brain::askPolicy(Workings& workings) {
    const std::optional<PolicyAnswer> given = judge_.oracle().choose(
        workings.mindset.profile.policy,
        {pack_, workings.situation, workings.situation.actor, candidates(), &list()},
        workings.drawn);
    if (!given) return;
    const PolicyAnswer& answer = *given;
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

void commit(Situation& situation, const Decision& decision, bool turnGoesOn) {
    Combatant& actor = *situation.find(situation.actor);
    actor.memory = decision.memory;
    if (turnGoesOn) --actor.memory.turnsTaken;
    for (Combatant& unit : situation.units) {
        if (unit.side == actor.side) unit.memory.teamFocus = decision.memory.teamFocus;
    }
}

}  // namespace foe
