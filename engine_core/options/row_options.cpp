#include "options/row_options.h"

#include <algorithm>
#include <utility>

#include "options/legality.h"

namespace foe {
namespace {

constexpr Symbol kWait = symbolOf("action/wait");
constexpr Symbol kGuard = symbolOf("action/guard");
constexpr Symbol kFlee = symbolOf("action/flee");

class RowOptionBuilder {
public:
    RowOptionBuilder(const Pack& pack, Appraiser& appraiser, OptionList& list)
        : pack_(pack), appraiser_(appraiser), actor_(appraiser.actor().unit()), list_(list) {}

    void addAbilities() {
        for (const KnownAbility& known : actor_.abilities) {
            const AbilityRule& ability = pack_.abilities()[known.ability];
            Option option{.intent = intent(ActionKind::Ability, ability.symbol, known.ability)};
            const Refusal refusal = useRefusal(ability, known, actor_);
            if (refusal != Refusal::None) {
                list_.withheld.push_back({option.intent, refusal});
                continue;
            }
            option.cost = ability.uses > 0 ? 1.0 / ability.uses : 0;
            for (const CostRule& cost : ability.costs) {
                option.cost +=
                    cost.amount / std::max(actor_.resources[cost.resource].full, cost.amount);
            }
            addAims(option, known.ability);
        }
    }

    void addItems() {
        for (const CarriedItem& carried : actor_.items) {
            const ItemRule& item = pack_.items()[carried.item];
            const Option option{.intent = intent(ActionKind::Item, item.symbol, carried.item),
                                .itemsUsed = 1};
            if (carried.count <= 0) {
                list_.withheld.push_back({option.intent, Refusal::NoUsesLeft});
            } else if (item.ability != kNoIndex) {
                addAims(option, item.ability);
            }
        }
    }

    void addBasics(int turn) {
        const Appraised& actor = appraiser_.actor();
        if (canGuard(pack_)) {
            // Guarding only buys time, which is worth something if allies can use it. Giving it no
            // worth twice running keeps two wary sides from guarding for ever.
            const bool buysTime =
                actor.teamSize > 1 && actor_.memory.lastOption != optionId(kGuard, 0);
            const double incoming = std::min(actor.exposure / actor.teamSize, actor_.hp);
            addBasic(ActionKind::Guard, kGuard,
                     buysTime ? incoming * (1 - pack_.ruleset().guardDamage) : 0);
        }
        if (const double chance = fleeChance(pack_, actor.stats, turn); chance > 0) {
            addBasic(ActionKind::Flee, kFlee, chance * std::min(actor.exposure, actor_.hp));
        }
        addBasic(ActionKind::Wait, kWait, 0);
    }

private:
    Intent intent(ActionKind kind, Symbol action, Index index) const {
        return {kind, action, index, kNobody, actor_.position};
    }

    void addBasic(ActionKind kind, Symbol action, double averted) {
        list_.add({optionId(action, 0), intent(kind, action, kNoIndex)});
        if (averted > 0) list_.addOutcome({.unit = actor_.id, .averted = averted});
    }

    bool reaches(const AbilityRule& ability, const Appraised& other) const {
        return targetRefusal(ability, actor_, other.unit(), other.sheltered) == Refusal::None;
    }

    /// One option for each target, or for each area. An area's id names its row, not the unit that
    /// stands for it, so that the id outlives that unit.
    void addAims(Option option, Index abilityIndex) {
        const AbilityRule& ability = pack_.abilities()[abilityIndex];
        std::array<bool, 2> areaTaken{};
        const std::size_t before = list_.options.size();
        for (const Appraised& aim : appraiser_.units()) {
            if (!reaches(ability, aim)) continue;
            std::uint32_t aimId = aim.unit().id;
            if (ability.area != Area::Single) {
                aimId = ability.area == Area::Row && aim.unit().row == Row::Back ? 1 : 0;
                if (std::exchange(areaTaken[aimId], true)) continue;
            }
            option.id = optionId(option.intent.action, aimId);
            option.intent.target = aim.unit().id;
            list_.add(option, ability.tags);
            for (const Appraised& other : appraiser_.units()) {
                if (areaCovers(ability, aim.unit(), other.unit()) && reaches(ability, other)) {
                    list_.addOutcome(appraiser_.predict(abilityIndex, other));
                }
            }
        }
        if (list_.options.size() == before)
            list_.withheld.push_back({option.intent, Refusal::BadTarget});
    }

    const Pack& pack_;
    Appraiser& appraiser_;
    const Combatant& actor_;
    OptionList& list_;
};

}  // namespace

void buildRowOptions(const Pack& pack, Appraiser& appraiser, int turn, OptionList& list) {
    list.clear();
    RowOptionBuilder builder(pack, appraiser, list);
    builder.addAbilities();
    builder.addItems();
    builder.addBasics(turn);
}

}  // namespace foe
