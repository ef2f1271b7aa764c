#pragma once

#include "forms/value_editor.h"

namespace foe {

/// A line that completes the names in a formula, and shows what it comes to for sample units.
ValueEditor* makeFormulaEditor(FormState& form, const Type& type, const std::string& path);

}  // namespace foe
