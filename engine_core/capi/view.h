#pragma once

#include "brain/callbacks.h"
#include "capi/call.h"

struct foe_view {
    foe::Inquiry inquiry;
};

namespace foe::capi {

/// An option of the inquiry's list.
foe_choice toC(const Inquiry& inquiry, const Option& option, double score);

foe_action_kind toC(ActionKind kind);
ActionKind actionKindOf(Call& call, foe_action_kind kind);

}  // namespace foe::capi
