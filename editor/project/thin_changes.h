#pragma once

#include <functional>
#include <optional>
#include <span>

#include "base/value.h"

/// An undo step holds whole assets, and one of those can have 20,000 entries of which one changed.
namespace foe {

/// A copy of an asset's fields before a change. Both it and `after` are left without the entries
/// that their long lists have in common.
Value thinned(const Value& before, Value& after);

/// An asset's fields after some entries of one list are edited, thinned from the start.
Value withEdited(const Value& body, std::string_view list, std::span<const std::size_t> positions,
                 const std::function<void(std::size_t, Value&)>& edit);

/// Where the entries of a thinned list belong; nothing if the list is whole.
std::optional<std::vector<std::size_t>> positionsIn(const Value& list);

/// One side made whole again, from the other as a whole.
Value filled(Value thin, Value other);

}  // namespace foe
