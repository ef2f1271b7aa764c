#include "options/row_options.h"

#include <algorithm>
#include <utility>

#include "options/legality.h"

namespace foe {

/// Visits the units that an ability may touch, by rising id. The fallen have no appraisal.
template <class Visit>
void RowOptions::forEachTarget(const AbilityRule& ability, Visit visit) const {
    const Combatant& actor = appraiser_.actor().unit();
    if (ability.target != Aim::Fallen) {
        for (const Appraised& other : appraiser_.units()) {
            if (targetRefusal(ability, actor, other.unit(), other.sheltered) == Refusal::None)
                visit(other.unit(), &other);
        }
        return;
    }
    for (const Combatant* fallen : appraiser_.fallen()) {
        if (targetRefusal(ability, actor, *fallen, false) == Refusal::None) visit(*fallen, nullptr);
    }
}

void RowOptions::build(const Situation& situation) {
    listActions(pack_, appraiser_, situation, actions_, list_);
    const Appraised& actor = appraiser_.actor();
    // The HP that it stands to lose, if it takes a share of the damage on its way.
    const auto dangerAt = [&](double share) {
        return std::clamp(actor.danger * share - actor.stats.shield, 0.0, actor.unit().hp);
    };
    for (Action& action : actions_) {
        action.option.danger = dangerAt(1);
        addAims(situation, action);
    }
    addStillOptions(pack_, appraiser_, situation, {.danger = dangerAt(1)},
                    dangerAt(pack_.ruleset().guardDamage), list_);
}

// One option for each target, or for each area. An area's id names its row, not the unit that
// stands for it, so that the id outlives that unit.
void RowOptions::addAims(const Situation& situation, Action& action) {
    const AbilityRule& ability = pack_.abilities()[action.ability];
    const Appraised& actor = appraiser_.actor();
    const bool isCountered = provokesCounter(pack_, Mode::Turn, ability) && !actor.sheltered;
    const std::size_t before = list_.options.size();
    std::array<bool, 2> areaTaken{};
    Intent& intent = action.option.intent;
    Refusal refused = Refusal::None;
    forEachTarget(ability, [&](const Combatant& aim, const Appraised* aimed) {
        std::uint32_t aimId = aim.id;
        if (ability.area != Area::Single && ability.area != Area::Line) {
            aimId = ability.area != Area::Side && aim.row == Row::Back ? 1 : 0;
            if (std::exchange(areaTaken[aimId], true)) return;
        }
        intent.target = aim.id;
        if (const Refusal refusal = aimRefusal(pack_, situation, ability, actor.unit(), aim);
            refusal != Refusal::None) {
            if (std::exchange(refused, refusal) == Refusal::None)
                list_.withheld.push_back({intent, refusal});
            return;
        }
        Option& option = list_.options.emplace_back(action.option);
        option.id = optionId(intent.action, aimId);
        option.outcomes.first = static_cast<std::uint32_t>(list_.outcomes.size());
        const auto touch = [&](const Combatant& other, const Appraised* appraised) {
            if (!areaCovers(ability, aim, other)) return;
            list_.addOutcome(appraised != nullptr
                                 ? appraiser_.predict(action.ability, *appraised)
                                 : appraiser_.predictRevival(action.ability, other));
            if (isCountered && appraised != nullptr)
                option.danger += appraiser_.counterDamage(*appraised, list_.outcomes.back());
        };
        if (ability.area == Area::Single) {
            touch(aim, aimed);
        } else {
            forEachTarget(ability, touch);
        }
    });
    if (list_.options.size() == before && refused == Refusal::None)
        list_.withheld.push_back({intent, Refusal::BadTarget});
}

}  // namespace foe
