#pragma once

#include <optional>
#include <string>

#include "base/random.h"

namespace foe::fuzz {

/// A change that keeps an input's syntax, and so gets past its parser: to values at the edges of
/// their fields, to the shape of JSON, to a value in a frame, or to a number in any text. Nothing
/// if it finds none to make.
std::optional<std::string> mutated(std::string_view input, Random& random);

}  // namespace foe::fuzz
