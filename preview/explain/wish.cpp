#include "explain/wish.h"

#include <fmt/format.h>

#include "assets/names.h"
#include "brain/brain.h"
#include "brain/labels.h"
#include "io/failure.h"
#include "options/legality.h"
#include "options/repertoire.h"

namespace foe {
namespace {

Domain domainOf(ActionKind kind) {
    return kind == ActionKind::Item ? Domain::Item : Domain::Ability;
}

const OptionList* ownOptionsOf(const Situation& situation) {
    return situation.options ? &*situation.options : nullptr;
}

std::string actionKey(const Wish& wish) {
    return wish.id.empty() ? idFromName(describe(wish.kind)) : wish.id;
}

std::vector<const Combatant*> unitsCalled(const Step& step, const std::string& text) {
    std::vector<const Combatant*> found;
    std::vector<std::string> known;
    for (const Combatant& unit : step.record.situation.units) {
        known.push_back(unitName(step.record.situation, unit.id));
        if (text == std::to_string(unit.id) || text == known.back()) return {&unit};
        if (idFromName(text) == idFromName(known.back()) ||
            (unit.unit != kNoIndex && step.pack->indexOf(Domain::Unit, text) == unit.unit))
            found.push_back(&unit);
    }
    if (found.empty())
        throw Failure(fmt::format("Decision {} has no unit {}.{}", step.number, inQuotes(text),
                                  suggestion(text, known)));
    return found;
}

UnitId onlyOne(const Step& step, const std::string& text,
               const std::vector<const Combatant*>& units) {
    if (units.size() == 1) return units.front()->id;
    std::vector<std::string> names;
    names.reserve(units.size());
    for (const Combatant* unit : units)
        names.push_back(
            fmt::format("{} ({})", unitName(step.record.situation, unit->id), unit->id));
    throw Failure(fmt::format("{} could be {}. Give the name in full, or the number.",
                              inQuotes(text), join(names, " or ")));
}

}  // namespace

bool Wish::names(const Intent& intent) const {
    return intent.kind == kind &&
           (!intent.usesAbility() || intent.action == actionSymbol(kind, id));
}

bool Wish::fits(const Intent& intent, std::span<const Outcome> outcomes, UnitId actor) const {
    if (!names(intent)) return false;
    if (target == kNobody || target == intent.target || !intent.usesAbility()) return true;
    // A counterattack has an outcome on the actor, who is no target for all that.
    const auto touched = std::ranges::find(outcomes, target, &Outcome::unit);
    return touched != outcomes.end() && (target != actor || touched->damage <= 0);
}

std::optional<std::size_t> Wish::bestIn(Brain& brain) const {
    for (const Chooser::Ranked& ranked : brain.ranking()) {
        const Option& option = brain.list().options[ranked.option];
        if (fits(option.intent, brain.list().outcomesOf(option), brain.survey().actor().id))
            return ranked.option;
    }
    return std::nullopt;
}

Intent Wish::intentIn(const Pack& pack) const {
    return {kind, actionSymbol(kind, id), id.empty() ? kNoIndex : pack.indexOf(domainOf(kind), id),
            target};
}

Wish Wish::in(const Pack& pack) const {
    const Index index = intentIn(pack).index;
    return {kind, index == kNoIndex ? id : pack.ids(domainOf(kind))[index], target};
}

Wish wishOf(const Step& step, const Intent& intent) {
    return {intent.kind, actionId(*step.pack, intent, ownOptionsOf(step.record.situation)),
            intent.usesAbility() ? intent.target : kNobody};
}

std::string describe(const Wish& wish, const Pack& pack, const Situation& situation) {
    const Intent intent = wish.intentIn(pack);
    std::string action =
        intent.index == kNoIndex && !wish.id.empty()
            ? displayName(pack.assets(),
                          wish.kind == ActionKind::Item ? Domain::Item : Domain::Action, wish.id)
            : actionName(pack, intent);
    if (wish.target == kNobody) return action;
    return action + " → " +
           (wish.target == situation.actor ? "itself" : unitName(situation, wish.target));
}

std::vector<Wish> actionsOf(const Step& step, UnitId id) {
    const Situation& situation = step.record.situation;
    const Combatant& unit = *situation.find(id);
    std::vector<Wish> actions;
    const auto add = [&](const Intent& intent) {
        Wish wish = wishOf(step, intent);
        wish.target = kNobody;
        const bool hasName = !intent.usesAbility() || !wish.id.empty();
        if (hasName && std::ranges::count(actions, wish) == 0) actions.push_back(std::move(wish));
    };
    for (const KnownAbility& known : unit.abilities)
        add({.kind = ActionKind::Ability, .index = known.ability});
    for (const CarriedItem& carried : unit.items)
        add({.kind = ActionKind::Item, .index = carried.item});
    if (situation.options && id == situation.actor) {
        for (const Option& option : situation.options->options) add(option.intent);
        for (const Withheld& withheld : situation.options->withheld) add(withheld.intent);
    } else {
        if (canGuard(*step.pack)) add({ActionKind::Guard});
        if (isOnMap(situation.mode)) add({ActionKind::Move});
        if (situation.mode == Mode::Action) add({ActionKind::Dodge});
        for (const ScoredOption& option : step.record.options) {
            if (!option.intent.usesAbility()) add(option.intent);
        }
        add({ActionKind::Wait});
    }
    std::ranges::stable_partition(actions, [](const Wish& wish) { return !wish.id.empty(); });
    return actions;
}

Wish parseWish(const Step& step, const std::string& action, const std::string& target) {
    const Pack& pack = *step.pack;
    const Situation& situation = step.record.situation;
    std::vector<Wish> known = actionsOf(step, situation.actor);
    for (const std::string& id : pack.ids(Domain::Action))
        known.push_back({ActionKind::Ability, id});
    for (const std::string& id : pack.ids(Domain::Item)) known.push_back({ActionKind::Item, id});
    for (const ActionKind kind : {ActionKind::Guard, ActionKind::Wait, ActionKind::Move,
                                  ActionKind::Flee, ActionKind::Open, ActionKind::Dodge})
        known.push_back({kind});
    const bool isBlock = situation.mode == Mode::Action && lowerCase(action) == "block";
    auto found = std::ranges::find(known, action, actionKey);
    if (found == known.end() && isBlock)
        found = std::ranges::find(known, ActionKind::Guard, &Wish::kind);
    if (found == known.end())
        found = std::ranges::find(known, lowerCase(action), [&](const Wish& one) {
            return lowerCase(describe(one, pack, situation));
        });
    // The log holds only the assets of its own fight, so any other id may be a real ability.
    if (found == known.end()) {
        std::vector<std::string> keys;
        for (const Wish& one : actionsOf(step, situation.actor)) keys.push_back(actionKey(one));
        throw Failure(fmt::format("Neither {} nor the log has an ability {}.{}",
                                  unitName(situation, situation.actor), inQuotes(action),
                                  suggestion(action, keys)));
    }
    Wish wish = *found;
    if (target.empty() || wish.id.empty()) return wish;

    // Both sides may have a knight, but an ability is for only one of them.
    std::vector<const Combatant*> units = unitsCalled(step, target);
    std::vector<const Combatant*> fitting = units;
    if (const AbilityRule* ability = abilityOf(pack, wish.intentIn(pack))) {
        std::erase_if(fitting, [&](const Combatant* unit) {
            return (unit->side == situation.find(situation.actor)->side) ==
                   (ability->target == Aim::Foe);
        });
    }
    wish.target = onlyOne(step, target, fitting.empty() ? units : fitting);
    return wish;
}

UnitId parseUnit(const Step& step, const std::string& text) {
    return onlyOne(step, text, unitsCalled(step, text));
}

}  // namespace foe
