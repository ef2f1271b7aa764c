// The part of the tally keeper that looks into why an enemy did not do something.

#include <ranges>

#include "options/repertoire.h"
#include "tally/tally_keeper.h"

namespace foe {

void TallyKeeper::inspect(const Combatant& actor, const Decision& decision, bool isInAction) {
    const Intent& taken = decision.intent;
    for (const KnownAbility& known : actor.abilities) {
        const AbilityRule& ability = pack_.abilities()[known.ability];
        inspectAbility(ability.symbol, ability.id, taken);
    }
    for (const OwnAction& own : brain_.list().actions) {
        const bool isDescribed = std::ranges::any_of(actor.abilities, [&](const KnownAbility& one) {
            return pack_.abilities()[one.ability].symbol == own.symbol;
        });
        if (!isDescribed && own.symbol == actionSymbol(ActionKind::Ability, own.id))
            inspectAbility(own.symbol, own.id, taken);
    }
    inspectRules(actor);
    // Waiting, and going back and forth, are what a unit without a token is meant to do.
    if (actor.summoner == kNobody && !isInAction) inspectMove(actor, taken);
}

// Once an ability has been used, no finding will ask what stopped it, which spares most of the
// work.
void TallyKeeper::inspectAbility(Symbol ability, const std::string& id, const Intent& taken) {
    UseTally& use = tally_.abilities[ability];
    if (use.id.empty()) use.id = id;
    if (taken.action == ability) {
        ++use.uses;
        use.obstacles.list.clear();
    }
    if (use.uses == 0) noteObstacle(ability, use.obstacles);
}

void TallyKeeper::noteObstacle(std::optional<Symbol> action, Obstacles& obstacles) const {
    using Kind = Obstacle::Kind;
    const OptionList& list = brain_.list();
    const RuleBook& rules = brain_.rules();
    const auto isMeant = [&](const Intent& intent) {
        return action ? intent.action == *action : intent.usesAbility();
    };
    const CompiledRule* forbidder = nullptr;
    bool isAllowed = false;
    bool isForced = false;
    for (std::size_t i = 0; i < list.options.size(); ++i) {
        if (!isMeant(list.options[i].intent)) continue;
        if (rules.forbidder(i) != nullptr) forbidder = rules.forbidder(i);
        isAllowed = isAllowed || rules.forbidder(i) == nullptr;
        isForced = isForced || (rules.forcing() != nullptr && rules.matches(*rules.forcing(), i));
    }
    const auto withheld = std::ranges::find_if(list.withheld, isMeant, &Withheld::intent);
    if (isAllowed && rules.forcing() != nullptr && !isForced) {
        obstacles.add(Kind::Forced, rules.forcing()->rule->spec->label(), now_);
    } else if (isAllowed) {
        const bool wasDrawn = brain_.drawn() && isMeant(list.options[*brain_.drawn()].intent);
        obstacles.add(wasDrawn ? Kind::Policy : Kind::Outscored, {}, now_);
    } else if (forbidder != nullptr) {
        obstacles.add(Kind::Forbidden, forbidder->spec->label(), now_);
    } else if (withheld == list.withheld.end()) {
        obstacles.add(Kind::NoOption, {}, now_);
    } else {
        const bool hasWords = withheld->reasonText != kNoIndex;
        obstacles.add(Kind::Withheld,
                      hasWords ? list.labels[withheld->reasonText] : describe(withheld->reason),
                      now_);
    }
}

void TallyKeeper::inspectRules(const Combatant& actor) {
    using Verdict = RuleBook::Verdict;
    const RuleBook& book = brain_.rules();
    auto ruling = book.rulings().begin();
    const auto countNext = [&](std::size_t count, std::map<Index, UseTally>& uses) {
        for (Index i = 0; i < count; ++i, ++ruling) {
            const Rule& rule = *ruling->rule->spec;
            UseTally& use = uses[i];
            if (ruling->verdict == Verdict::Applied) use.add({.uses = 1, .firstUse = now_.first});
            const double level = actor.mind.intelligence;
            if (use.uses > 0 || level < rule.from || level > rule.to) continue;
            if (ruling->verdict == Verdict::Outranked) {
                use.obstacles.add(Obstacle::Kind::Forced, book.forcing()->rule->spec->label(),
                                  now_);
            } else {
                use.obstacles.add(ruling->verdict == Verdict::Unmet ? Obstacle::Kind::Unmet
                                                                    : Obstacle::Kind::NoOption,
                                  {}, now_);
            }
        }
    };
    for (const CompiledPhase& phase :
         std::views::reverse(phasesOf(pack_, actor).first(actor.progress.entered)))
        countNext(phase.rules.size(), tally_.phases[phase.scene].rules);
    const std::size_t own = pack_.tactics(actor.mind.profile).rules.size();
    if (own == 0) return;
    ProfileTally& profile = tally_.profiles[actor.mind.profile];
    ++profile.decisions;
    countNext(own, profile.rules);
}

void TallyKeeper::inspectMove(const Combatant& actor, const Intent& taken) {
    // A unit seldom comes back to the very spot, least of all without a grid.
    constexpr double kNear = 0.6;
    const double stride = flat::distance(actor.position, taken.position);
    const bool isStill = taken.kind == ActionKind::Wait || taken.kind == ActionKind::Guard;
    if (stride == 0) {
        // What is left of a turn after acting is not a turn of its own.
        if (brain_.situation().allowance.actions < pack_.ruleset().actionsPerTurn) return;
        if (isStill) noteObstacle(std::nullopt, tally_.units[actor.id].idling);
        trails_.erase(actor.id);
        return;
    }
    const auto [entry, isFirst] = trails_.try_emplace(actor.id);
    Trail& trail = entry->second;
    const bool goesBack =
        !isFirst && flat::distance(taken.position, trail.cameFrom) < kNear * stride;
    trail = {actor.position, goesBack ? trail.reversals + 1 : 0};
    if (trail.reversals >= 2) tally_.units[actor.id].shuttling.add(now_);
}

}  // namespace foe
