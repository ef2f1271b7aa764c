#pragma once

#include "assets/pack.h"
#include "battle/event.h"

/// The events of a world in words. Each is empty if the pack has no such thing, and lasts as long
/// as the pack.
namespace foe {

/// Its subject: the id of a state or an encounter, a signal, or a word such as "searching".
const char* subjectWordOf(const Pack& pack, const Event& event);
/// Its cause, what came of an order, or a line.
const char* detailOf(const Pack& pack, const Event& event);

/// "Duty > Patrol", from the top of its tree.
std::string statePathOf(const Pack& pack, Index state);
/// "calm".
const char* describe(Alert alert);

}  // namespace foe
