#pragma once

#include "assets/assets.h"
#include "base/value.h"

/// What the studio tells someone who is typing a formula.
namespace foe {

/// The ways to go on from the word that some text ends in.
struct Completions {
    /// The bytes at the text's end that each would replace.
    std::size_t typed = 0;
    std::vector<std::string> words;
};
Completions completionsAfter(std::string_view text, const Assets& assets,
                             const FormulaScope& scope);

/// "= 21.4 on average, 19 to 24, for Mage on Knight": what the formula at a path of an asset comes
/// to for units that could use it. Empty for a plain number, or a formula with a fault.
std::string sampleOf(const Assets& assets, const AssetKey& key, const Value& asset,
                     const std::string& path);

/// "It can use dice such as 2d6, power…"
std::string formulaNames(const Assets& assets, const FormulaScope& scope);

}  // namespace foe
