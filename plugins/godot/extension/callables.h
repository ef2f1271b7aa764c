#pragma once

#include "godot/extension/handles.h"

namespace foe::godot {

/// Adds a script's callable to a runtime as a "scorer", a "condition" or a "policy". It is given
/// the number of a view, and then the subject or the drawn option. Throws `Fault`.
void addCallable(Handle& runtime, const std::string& kind, const std::string& name,
                 const Variant& callable);

}  // namespace foe::godot
