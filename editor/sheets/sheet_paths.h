#pragma once

#include "assets/field.h"
#include "base/value.h"

/// Paths as a sheet's columns have them. In a list, a kind may stand for the position of the first
/// entry of that kind, so `effects.heal.power` holds whatever other effects come before it.
namespace foe::sheets {

/// Null if it leads nowhere.
const Type* typeOfPath(const Type& root, const std::string& path);

/// What an asset's own fields have there; null if nothing.
Value storedAt(const Type& root, const Value& body, const std::string& path);

/// Sets a value, and makes what leads to it; null removes it. An entry of a list that is removed or
/// passed over leaves a gap, so that the positions hold until `closeGaps`.
void storeAt(const Type& root, Value& body, const std::string& path, const Value& value);
void closeGaps(const Type& type, Value& value);

/// The path of the outermost entry of a list that it passes through; empty if none.
std::string entryPathOf(const Type& root, const std::string& path);

/// Whether one is the other, or lies within it.
bool overlap(const std::string& one, const std::string& other);

}  // namespace foe::sheets
