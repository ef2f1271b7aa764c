#include "brain/labels.h"

#include "assets/names.h"
#include "options/action_options.h"
#include "options/legality.h"

namespace foe {

std::string unitName(const Situation& situation, UnitId id) {
    const Combatant* unit = situation.find(id);
    return unit != nullptr && !unit->name.empty() ? unit->name : "Unit " + std::to_string(id);
}

const AbilityRule* abilityOf(const Pack& pack, const Intent& intent) {
    Index index = intent.kind == ActionKind::Ability ? intent.index : kNoIndex;
    if (intent.kind == ActionKind::Item && intent.index < pack.items().size()) {
        index = pack.items()[intent.index].ability;
    }
    return index < pack.abilities().size() ? &pack.abilities()[index] : nullptr;
}

const std::string& actionId(const Pack& pack, const Intent& intent, const OptionList* list) {
    static const std::string none;
    if (!intent.usesAbility()) return none;
    const std::vector<std::string>& ids =
        pack.ids(intent.kind == ActionKind::Item ? Domain::Item : Domain::Ability);
    if (intent.index < ids.size()) return ids[intent.index];
    if (list == nullptr) return none;
    const auto own = std::ranges::find(list->actions, intent.action, &OwnAction::symbol);
    return own != list->actions.end() ? own->id : none;
}

std::string refusalText(const Pack& pack, const Combatant& unit, const Intent& intent,
                        Refusal refusal) {
    const AbilityRule* ability = abilityOf(pack, intent);
    if (ability == nullptr) return std::string(describe(refusal));
    for (const HeldStatus& held : unit.statuses) {
        const StatusRule& status = pack.statuses()[held.status];
        if (refusal == Refusal::Blocked && isBlocked(*ability, status.blocks))
            return "the status " + status.name + " blocks it";
    }
    for (const CostRule& cost : ability->costs) {
        const double left =
            cost.resource < unit.resources.size() ? unit.resources[cost.resource].left : 0;
        if (refusal != Refusal::CannotPay || left >= cost.amount) continue;
        return "it costs " + numberText(cost.amount) + " " +
               displayName(pack.assets(), Domain::Resource,
                           pack.ids(Domain::Resource)[cost.resource]) +
               ", and the unit has " + numberText(std::floor(left * 100) / 100);
    }
    return std::string(describe(refusal));
}

std::string actionName(const Pack& pack, const Intent& intent, const OptionList* list) {
    if (const std::string& id = actionId(pack, intent, list);
        !id.empty() && intent.index == kNoIndex)
        return displayName(pack.assets(),
                           intent.kind == ActionKind::Item ? Domain::Item : Domain::Action, id);
    if (intent.kind == ActionKind::Item && intent.index < pack.items().size())
        return pack.items()[intent.index].name;
    if (intent.kind == ActionKind::Open) return "Open the door";
    if (intent.action == kBlockAction) return "Block";
    if (const std::optional<Manoeuvre> manoeuvre = manoeuvreOf(intent))
        return std::array{"Circle", "Flank", "Taunt"}[static_cast<std::size_t>(*manoeuvre)];
    const AbilityRule* ability = abilityOf(pack, intent);
    return ability != nullptr ? ability->name : std::string(describe(intent.kind));
}

std::string optionLabel(const Pack& pack, const Situation& situation, const OptionList& list,
                        const Option& option) {
    if (option.label != kNoIndex) return list.labels[option.label];
    std::string action = actionName(pack, option.intent, &list);
    const Combatant* target = situation.find(option.intent.target);
    const AbilityRule* ability = abilityOf(pack, option.intent);
    if (target == nullptr || (ability != nullptr && ability->target == Aim::Self)) return action;

    action += " → ";
    const bool onMap = isOnMap(situation.mode);
    if (ability == nullptr || ability->area == Area::Single || ability->area == Area::Line ||
        (onMap && ability->area != Area::Side)) {
        action += target->id == situation.actor ? "itself" : unitName(situation, target->id);
        const bool catchesMore = ability != nullptr && option.outcomes.count > 1;
        return catchesMore ? action + " + " + std::to_string(option.outcomes.count - 1) : action;
    }
    if (ability->area != Area::Side) {
        return action + (target->row == Row::Front ? "front row" : "back row");
    }
    return action + (ability->target == Aim::Foe    ? "all foes"
                     : ability->target == Aim::Ally ? "all allies"
                                                    : "all the fallen");
}

}  // namespace foe
