#include "options/repertoire.h"

#include "assets/rule_compiler.h"
#include "options/legality.h"

namespace foe {

Symbol actionSymbol(ActionKind kind, std::string_view id) {
    switch (kind) {
        case ActionKind::Ability: return abilitySymbol(id);
        case ActionKind::Item: return itemSymbol(id);
        case ActionKind::Guard: return kGuardAction;
        case ActionKind::Move: return kMoveAction;
        case ActionKind::Flee: return kFleeAction;
        case ActionKind::Open: return kOpenAction;
        case ActionKind::Dodge: return kDodgeAction;
        case ActionKind::Wait: break;
    }
    return kWaitAction;
}

void listActions(const Pack& pack, Appraiser& appraiser, const Situation& situation,
                 std::vector<Action>& actions, OptionList& list) {
    list.clear();
    actions.clear();
    const Combatant& actor = appraiser.actor().unit();
    const auto offer = [&](const Intent& intent, Index index, Refusal refusal) -> Option* {
        if (refusal == Refusal::None && situation.allowance.actions <= 0)
            refusal = Refusal::NoActionsLeft;
        if (refusal == Refusal::None && situation.engagement) {
            const std::optional<TokenKind> token = tokenFor(pack.abilities()[index]);
            if (token && !situation.engagement->tokens.has(*token)) refusal = Refusal::NoToken;
        }
        if (refusal != Refusal::None) {
            list.withheld.push_back({intent, refusal});
            return nullptr;
        }
        const AbilityRule& ability = pack.abilities()[index];
        Action& action = actions.emplace_back();
        action.ability = index;
        action.option.intent = intent;
        action.option.summonWorth = appraiser.summonWorth(ability);
        action.option.chargeTurns = chargeTurns(pack, situation.mode, ability.chargeTime);
        action.option.tags = list.addTags(ability.tags);
        return &action.option;
    };
    for (const KnownAbility& known : actor.abilities) {
        const AbilityRule& ability = pack.abilities()[known.ability];
        Option* option =
            offer({ActionKind::Ability, ability.symbol, known.ability, kNobody, actor.position},
                  known.ability, useRefusal(ability, known, appraiser.actor().stats));
        if (option == nullptr) continue;
        option->cost = ability.uses > 0 ? 1.0 / ability.uses : 0;
        option->scarcity = ability.uses > 0 ? 1.0 / (ability.uses - known.timesUsed) : 0;
        for (const CostRule& cost : ability.costs) {
            const Pool& pool = actor.resources[cost.resource];
            option->cost += cost.amount / std::max(pool.full, cost.amount);
            option->scarcity = std::max(option->scarcity, cost.amount / pool.left);
        }
    }
    for (const CarriedItem& carried : actor.items) {
        const ItemRule& item = pack.items()[carried.item];
        if (item.ability == kNoIndex && carried.count > 0) continue;
        Option* option =
            offer({ActionKind::Item, item.symbol, carried.item, kNobody, actor.position},
                  item.ability, carried.count > 0 ? Refusal::None : Refusal::NoUsesLeft);
        if (option == nullptr) continue;
        option->itemsUsed = 1;
        option->scarcity = 1.0 / carried.count;
    }
}

void addStillOptions(const Pack& pack, const Appraiser& appraiser, const Situation& situation,
                     Option still, double guardedDanger, OptionList& list) {
    const Appraised& actor = appraiser.actor();
    const Combatant& unit = actor.unit();
    const auto add = [&](ActionKind kind, Symbol action, double averted) -> Option& {
        still.id = optionId(action, 0);
        still.intent = {kind, action, kNoIndex, kNobody, unit.position};
        Option& added = list.add(still);
        if (averted > 0) list.addOutcome({.unit = unit.id, .averted = averted});
        return added;
    };
    if (situation.allowance.actions > 0) {
        if (canGuard(pack) && situation.mode != Mode::Action) {
            // Guarding only buys time, which is worth something if allies can use it. Giving it no
            // worth twice running keeps two wary sides from guarding for ever.
            const bool buysTime =
                actor.teamSize > 1 && unit.memory.lastOption != optionId(kGuardAction, 0);
            const double incoming = std::min(actor.exposure / actor.teamSize, unit.hp);
            add(ActionKind::Guard, kGuardAction,
                buysTime ? incoming * (1 - pack.ruleset().guardDamage) : 0)
                .danger = guardedDanger;
        }
        if (const double chance = fleeChance(pack, actor.stats, situation.turn); chance > 0)
            add(ActionKind::Flee, kFleeAction, chance * std::min(actor.exposure, unit.hp));
    }
    add(ActionKind::Wait, kWaitAction, 0);
}

}  // namespace foe
