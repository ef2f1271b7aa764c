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
    RowOptionBuilder(const Pack& pack, Appraiser& appraiser, const Situation& situation,
                     OptionList& list)
        : pack_(pack),
          appraiser_(appraiser),
          situation_(situation),
          actor_(appraiser.actor().unit()),
          list_(list) {}

    void addAbilities() {
        for (const KnownAbility& known : actor_.abilities) {
            const AbilityRule& ability = pack_.abilities()[known.ability];
            Option option{.intent = intent(ActionKind::Ability, ability.symbol, known.ability)};
            const Refusal refusal = useRefusal(ability, known, appraiser_.actor().stats);
            if (refusal != Refusal::None) {
                list_.withheld.push_back({option.intent, refusal});
                continue;
            }
            option.cost = ability.uses > 0 ? 1.0 / ability.uses : 0;
            option.scarcity = ability.uses > 0 ? 1.0 / (ability.uses - known.timesUsed) : 0;
            for (const CostRule& cost : ability.costs) {
                const Pool& pool = actor_.resources[cost.resource];
                option.cost += cost.amount / std::max(pool.full, cost.amount);
                option.scarcity = std::max(option.scarcity, cost.amount / pool.left);
            }
            addAims(option, known.ability);
        }
    }

    void addItems() {
        for (const CarriedItem& carried : actor_.items) {
            const ItemRule& item = pack_.items()[carried.item];
            const Option option{.intent = intent(ActionKind::Item, item.symbol, carried.item),
                                .itemsUsed = 1,
                                .scarcity = 1.0 / std::max(carried.count, 1)};
            if (carried.count <= 0) {
                list_.withheld.push_back({option.intent, Refusal::NoUsesLeft});
            } else if (item.ability != kNoIndex) {
                addAims(option, item.ability);
            }
        }
    }

    void addBasics() {
        const Appraised& actor = appraiser_.actor();
        if (canGuard(pack_)) {
            // Guarding only buys time, which is worth something if allies can use it. Giving it no
            // worth twice running keeps two wary sides from guarding for ever.
            const bool buysTime =
                actor.teamSize > 1 && actor_.memory.lastOption != optionId(kGuard, 0);
            const double incoming = std::min(actor.exposure / actor.teamSize, actor_.hp);
            addBasic(ActionKind::Guard, kGuard,
                     buysTime ? incoming * (1 - pack_.ruleset().guardDamage) : 0,
                     dangerAt(pack_.ruleset().guardDamage));
        }
        if (const double chance = fleeChance(pack_, actor.stats, situation_.turn); chance > 0) {
            addBasic(ActionKind::Flee, kFlee, chance * std::min(actor.exposure, actor_.hp),
                     dangerAt(1));
        }
        addBasic(ActionKind::Wait, kWait, 0, dangerAt(1));
    }

private:
    Intent intent(ActionKind kind, Symbol action, Index index) const {
        return {kind, action, index, kNobody, actor_.position};
    }

    /// The HP that the actor stands to lose, if it takes a share of the damage on its way.
    double dangerAt(double share) const {
        const Appraised& actor = appraiser_.actor();
        return std::clamp(actor.danger * share - actor.stats.shield, 0.0, actor_.hp);
    }

    void addBasic(ActionKind kind, Symbol action, double averted, double danger) {
        list_.add({.id = optionId(action, 0),
                   .intent = intent(kind, action, kNoIndex),
                   .danger = danger});
        if (averted > 0) list_.addOutcome({.unit = actor_.id, .averted = averted});
    }

    bool reaches(const AbilityRule& ability, const Appraised& other) const {
        return targetRefusal(ability, actor_, other.unit(), other.sheltered) == Refusal::None;
    }

    /// One option for each target, or for each area. An area's id names its row, not the unit that
    /// stands for it, so that the id outlives that unit.
    void addAims(Option option, Index abilityIndex) {
        const AbilityRule& ability = pack_.abilities()[abilityIndex];
        option.summonWorth = appraiser_.summonWorth(ability);
        option.chargeTurns = ability.chargeTime.turns(pack_.common().ticksPerTurn);
        option.danger = dangerAt(1);
        std::array<bool, 2> areaTaken{};
        const std::size_t before = list_.options.size();
        const std::size_t withheldBefore = list_.withheld.size();
        forEachTarget(ability, [&](const Combatant& aim, const Appraised* /*appraised*/) {
            std::uint32_t aimId = aim.id;
            if (ability.area != Area::Single) {
                aimId = ability.area == Area::Row && aim.row == Row::Back ? 1 : 0;
                if (std::exchange(areaTaken[aimId], true)) return;
            }
            option.id = optionId(option.intent.action, aimId);
            option.intent.target = aim.id;
            if (const Refusal refusal = aimRefusal(pack_, situation_, ability, actor_, aim);
                refusal != Refusal::None) {
                if (list_.withheld.size() == withheldBefore)
                    list_.withheld.push_back({option.intent, refusal});
                return;
            }
            list_.add(option, ability.tags);
            forEachTarget(ability, [&](const Combatant& other, const Appraised* appraised) {
                if (!areaCovers(ability, aim, other)) return;
                list_.addOutcome(appraised != nullptr
                                     ? appraiser_.predict(abilityIndex, *appraised)
                                     : appraiser_.predictRevival(abilityIndex, other));
            });
        });
        if (list_.options.size() == before && list_.withheld.size() == withheldBefore)
            list_.withheld.push_back({option.intent, Refusal::BadTarget});
    }

    /// Visits the units that an ability may touch, by rising id. The fallen have no appraisal.
    template <class Visit>
    void forEachTarget(const AbilityRule& ability, Visit visit) const {
        if (ability.target != Aim::Fallen) {
            for (const Appraised& other : appraiser_.units()) {
                if (reaches(ability, other)) visit(other.unit(), &other);
            }
            return;
        }
        for (const Combatant* fallen : appraiser_.fallen()) {
            if (targetRefusal(ability, actor_, *fallen, false) == Refusal::None)
                visit(*fallen, nullptr);
        }
    }

    const Pack& pack_;
    Appraiser& appraiser_;
    const Situation& situation_;
    const Combatant& actor_;
    OptionList& list_;
};

}  // namespace

void buildRowOptions(const Pack& pack, Appraiser& appraiser, const Situation& situation,
                     OptionList& list) {
    list.clear();
    RowOptionBuilder builder(pack, appraiser, situation, list);
    builder.addAbilities();
    builder.addItems();
    builder.addBasics();
}

}  // namespace foe
