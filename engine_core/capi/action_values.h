#pragma once

#include "capi/call.h"
#include "realtime/crowd.h"

/// The structs of action.h, to and from the crowd's.
namespace foe::capi {

/// Its text lives as long as the pack.
foe_telegraph toC(const Pack& pack, const Telegraph& telegraph, Tick now);
/// All but `is_busy`.
foe_agent agentOf(const Crowd& crowd, std::size_t unit);
/// The position of a unit; with a fault, anything.
std::size_t unitIn(Call& call, const Crowd& crowd, UnitId id, bool mustStand = false);
bool isPlace(Call& call, const foe_vec3* place, const char* name);
/// Null, with a fault, if it cannot begin.
const Telegraph* beginAttack(Call& call, Crowd& crowd, const foe_attack& attack);

}  // namespace foe::capi
