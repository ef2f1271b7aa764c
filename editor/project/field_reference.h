#pragma once

#include <string>

namespace foe {

/// Every field of every kind of asset, as Markdown made from the field tables.
std::string fieldReference();

}  // namespace foe
