#include "brain/policy.h"

#include <algorithm>

namespace foe {
namespace {

PolicyAnswer royalGuard(const PolicyQuestion& asked) {
    const Situation& situation = asked.situation;
    const bool queenLives = std::ranges::any_of(situation.units, [](const Combatant& unit) {
        return unit.standing() && std::ranges::count(unit.tags, symbolOf("queen")) > 0;
    });
    const auto sparesLeader = [&](const Candidate& candidate) {
        return std::ranges::none_of(candidate.outcomes, [&](const Outcome& outcome) {
            const Combatant& unit = *situation.find(outcome.unit);
            return unit.vip == Vip::Leader && unit.side != situation.find(situation.actor)->side;
        });
    };
    if (!queenLives || sparesLeader(asked.options[asked.pick])) return {asked.pick};
    const auto other = std::ranges::find_if(asked.options, sparesLeader);
    return {other == asked.options.end() ? asked.pick
                                         : static_cast<std::size_t>(other - asked.options.begin())};
}

}  // namespace

const Policies& bundledPolicies() {
    static const Policies policies{{"royal_guard", royalGuard}};
    return policies;
}

}  // namespace foe
