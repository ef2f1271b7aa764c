#pragma once

#include "explain/dilemma.h"
#include "explain/wish.h"

namespace foe {

/// "Here, this unit must do that", or never, with a name that says so. Throws `Failure` for an
/// option that a game gave no id.
Pin pinOf(const Step& step, const Wish& wish, Expectation expectation);

/// A pin's moment under a pack. Problems have their paths within the pin.
Result<Dilemma> dilemmaOf(const Pin& pin, const PackPtr& pack, CallbacksPtr callbacks);

struct PinVerdict {
    bool holds = false;
    /// In a sentence. It also says if a scorer, a condition or a policy was missing.
    std::string message;
};

PinVerdict check(const Pin& pin, const PackPtr& pack, const CallbacksPtr& callbacks);

}  // namespace foe
