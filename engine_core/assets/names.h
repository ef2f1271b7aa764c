#pragma once

#include <optional>

#include "assets/assets.h"

/// The names that a project defines, as references and formulas see them.
namespace foe {

/// The kind of asset that a domain's ids name, if they name assets.
std::optional<AssetKind> kindOf(Domain domain);

/// For a sentence: "ability", "element".
std::string singularOf(Domain domain);

/// The ids that a reference may choose from.
std::vector<std::string> idsIn(const Assets& assets, Domain domain);

bool isIn(const Assets& assets, Domain domain, const std::string& id);

/// What people see for an id in a domain.
std::string displayName(const Assets& assets, Domain domain, const std::string& id);

/// Where a unit's values lie in `FormulaUnit::values`: these three, then what is left and the
/// full pool of each resource, then the attributes.
namespace slot {
inline constexpr std::size_t kHp = 0;
inline constexpr std::size_t kMaxHp = 1;
inline constexpr std::size_t kLevel = 2;
inline constexpr std::size_t kResources = 3;
}  // namespace slot

/// The names that formulas can use under a ruleset.
Vocabulary vocabularyOf(const Assets& assets, const Ruleset& ruleset);

}  // namespace foe
