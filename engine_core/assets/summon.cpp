#include "assets/summon.h"

#include "assets/table.h"
#include "base/limits.h"

namespace foe {

using namespace table;

Typed<Summon> summonTable() {
    return Record<Summon>()
        .row(&Summon::unit, "unit", "Unit", reference(Domain::Unit), "Who joins.")
        .row(&Summon::count, "count", "How many", integer(1, static_cast<int>(limits::kUnits)),
             "The ruleset limits how many summoned units stand at once.")
        .row(&Summon::duration, "duration", "Stays for", duration().orZero("the whole battle"),
             "How long each stays, in its own turns.")
        .row(&Summon::health, "health", "Full HP", number(0, 100).orZero("the unit's own"),
             "As a share of the summoner's, so that it fits a game of any scale.")
        .unit("times the summoner's");
}

}  // namespace foe
