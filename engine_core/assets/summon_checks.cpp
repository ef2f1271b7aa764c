#include "assets/summon_checks.h"

#include <deque>

namespace foe {

std::set<std::string> summonsOf(const Assets& assets, const Unit& unit) {
    std::set<std::string> called;
    std::set<std::string> abilities(unit.abilities.begin(), unit.abilities.end());
    const auto bring = [&](const std::string& id) -> const Profile* {
        const auto found = assets.profiles.find(id);
        if (found == assets.profiles.end()) return nullptr;
        abilities.insert(found->second.abilities.begin(), found->second.abilities.end());
        return &found->second;
    };
    if (const Profile* own =
            bring(unit.profile.empty() ? assets.settings.defaultProfile : unit.profile)) {
        for (const Phase& phase : own->phases) {
            bring(phase.then.profile);
            abilities.insert(phase.then.gainAbilities.begin(), phase.then.gainAbilities.end());
            for (const Summon& summon : phase.then.summons) called.insert(summon.unit);
        }
    }
    for (const auto& [id, count] : unit.items) {
        const auto found = assets.items.find(id);
        if (found != assets.items.end() && count > 0) abilities.insert(found->second.ability);
    }
    const auto use = [&](const std::string& id) -> const Ability* {
        const auto found = assets.abilities.find(id);
        if (found == assets.abilities.end()) return nullptr;
        for (const Effect& effect : found->second.effects) {
            if (effect.kind == EffectKind::Summon) called.insert(effect.summon.unit);
        }
        return &found->second;
    };
    for (const std::string& id : abilities) {
        const Ability* ability = use(id);
        if (ability == nullptr) continue;
        for (const SequenceStep& step : ability->sequence) use(step.ability);
    }
    return called;
}

void checkSummonCycle(const Assets& assets, const std::string& unit, Problems& problems) {
    std::deque<std::vector<std::string>> chains{{unit}};
    std::set<std::string> seen;
    for (; !chains.empty(); chains.pop_front()) {
        for (const std::string& called :
             summonsOf(assets, assets.units.at(chains.front().back()))) {
            if (!assets.units.contains(called) || !seen.insert(called).second) continue;
            chains.push_back(chains.front());
            chains.back().push_back(called);
            if (called != unit) continue;
            problems.push_back(
                {.message = "Its summons form a cycle: " + join(chains.back(), " -> ") +
                            ". At most " + std::to_string(assets.ruleset().maxSummons) +
                            " summoned units stand on a side at once.",
                 .path = assets.units.at(unit).abilities.empty() ? "profile" : "abilities",
                 .severity = Severity::Warning});
            return;
        }
    }
}

}  // namespace foe
