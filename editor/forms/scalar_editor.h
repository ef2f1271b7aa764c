#pragma once

#include "forms/value_editor.h"

namespace foe {

/// The editor for a scalar: its shape, its numbers, and a sketch of it over intelligence.
ValueEditor* makeScalarEditor(FormState& form, const Type& type, const std::string& path);

}  // namespace foe
