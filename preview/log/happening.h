#pragma once

#include <functional>

#include "assets/pack.h"
#include "battle/event.h"

namespace foe {

/// Something that an agent of a world did or noticed, as its history lists it.
struct Happening {
    Tick tick = 0;
    UnitId unit = kNobody;
    EventKind kind = EventKind::ChangedState;
    std::string name;
    /// For a change of state, the new one from the top of its tree, and the cause. For any other,
    /// the event's word and its detail.
    std::string subject;
    std::string cause;
    /// To follow the name: "enters Duty > Patrol: the state Idle is done".
    std::string text;

    bool operator==(const Happening&) const = default;
};

using Namer = std::function<std::string(UnitId)>;

/// Nothing for an event that a history leaves out, such as a blow.
std::optional<Happening> happeningOf(const Pack& pack, Tick tick, const Event& event,
                                     const Namer& nameOf);

/// "1:02.5".
std::string clockText(Tick tick);

}  // namespace foe
