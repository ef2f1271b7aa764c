#include "brain/labels.h"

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

std::string actionName(const Pack& pack, const Intent& intent) {
    switch (intent.kind) {
        case ActionKind::Guard: return "Guard";
        case ActionKind::Wait: return "Wait";
        case ActionKind::Move: return "Move";
        case ActionKind::Flee: return "Flee";
        case ActionKind::Open: return "Open the door";
        case ActionKind::Item:
            return intent.index < pack.items().size() ? pack.items()[intent.index].name : "Item";
        case ActionKind::Ability: break;
    }
    const AbilityRule* ability = abilityOf(pack, intent);
    return ability != nullptr ? ability->name : "Ability";
}

std::string optionLabel(const Pack& pack, const Situation& situation, const OptionList& list,
                        const Option& option) {
    if (option.label != kNoIndex) return list.labels[option.label];
    std::string action = actionName(pack, option.intent);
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
