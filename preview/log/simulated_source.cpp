#include "log/simulated_source.h"

#include <fmt/format.h>

#include "balance/batch.h"
#include "io/failure.h"

namespace foe {

SimulatedSource::SimulatedSource(const Fight& fight, std::uint64_t batchSeed, std::uint64_t battle)
    : pack_(fight.pack), battle_(replayBattle(fight, batchSeed, battle)) {}

Step SimulatedSource::step(std::uint64_t decision) const {
    std::optional<Step> found = readStep(battle_.timeline, decision - 1, pack_);
    if (!found) throw Failure(fmt::format("This battle has no decision {}.", decision));
    return std::move(*found);
}

}  // namespace foe
