#pragma once

#include "report/curves.h"

namespace foe {

/// One quantity of a study over intelligence, as an HTML figure with its key. The page's styles
/// give the classes `own`, `rival`, `playtest` and `wanted` their colours.
std::string chartFigureOf(const Study& study, Quantity quantity);

}  // namespace foe
