#include "realtime/groups.h"

namespace foe {
namespace {

/// How many attackers a group keeps before it spares one.
constexpr int kBeforeFlanking = 2;
constexpr int kBeforeTaunting = 4;

void fillRole(GroupRole role, int cap, int kept, std::span<Besieger> group, int& attackers) {
    const auto fits = [&](const Besieger& one, bool wishes, bool had) {
        const bool isFree = one.wish == GroupRole::Any && attackers > kept &&
                            (role != GroupRole::Flanker || one.mayFlank);
        return one.range == 0 && (wishes ? one.wish == role : isFree) &&
               (had ? one.role == role : one.role == GroupRole::Attacker);
    };
    for (const auto& [wishes, had] :
         {std::pair{true, true}, {true, false}, {false, true}, {false, false}}) {
        for (Besieger& one : group) {
            if (cap == 0 || one.isPlaced || !fits(one, wishes, had)) continue;
            one.role = role;
            one.isPlaced = true;
            --cap;
            --attackers;
        }
    }
    for (Besieger& one : group) {
        if (one.role == role && !one.isPlaced) one.role = GroupRole::Attacker;
    }
}

}  // namespace

void assignRoles(const GroupRules& rules, std::span<Besieger> group) {
    int attackers = 0;
    for (Besieger& one : group) {
        one.isPlaced = false;
        if (one.range > 0) {
            one.role = GroupRole::Shooter;
            continue;
        }
        ++attackers;
        if (one.role != GroupRole::Flanker && one.role != GroupRole::Taunter)
            one.role = GroupRole::Attacker;
    }
    fillRole(GroupRole::Flanker, rules.flankers, kBeforeFlanking, group, attackers);
    fillRole(GroupRole::Taunter, rules.taunters, kBeforeTaunting, group, attackers);
}

}  // namespace foe
