#pragma once

#include "assets/assets.h"
#include "base/value.h"

namespace foe {

/// Any field's value in a designer's words: names for ids, labels for choices, a sentence for a
/// rule. Null is "not set".
std::string valueWords(const Assets& assets, const Type& type, const Value& value);

}  // namespace foe
