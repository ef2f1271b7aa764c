#pragma once

#include "forms/value_editor.h"

namespace foe {

/// The editor for a flag, a number, text, a formula, a choice, a reference or a duration.
ValueEditor* makePlainEditor(FormState& form, const Type& type, const std::string& path);

}  // namespace foe
