#pragma once

#include <map>

#include "assets/pack.h"

/// A pack's assets as Unreal imports them, for a game's own menus and logic. All of it follows from
/// the field tables.
namespace foe::unreal {

/// A header that declares each table's row struct.
std::string rowStructs();

/// The JSON of each DataTable, and of the CurveTable "Curves", by name. One that would be empty is
/// left out, since Unreal refuses it.
std::map<std::string, std::string> tablesOf(const Pack& pack);

/// A gameplay tag for each asset, element and tag, as a file for Config/Tags.
std::string tagsOf(const Pack& pack);

}  // namespace foe::unreal
