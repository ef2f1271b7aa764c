#pragma once

#include <functional>

#include "assets/assets.h"
#include "base/value.h"

namespace foe {

/// One place where two versions of an asset differ.
struct FieldDifference {
    enum class Of : std::uint8_t { Field, Entry, Order };

    Of of = Of::Field;
    /// As far as the first list, within which the two have no positions in common.
    std::string path;
    /// "Rules › Heal the weak › Bonus"
    std::string label;
    /// Null for a key that no table has.
    const Type* type = nullptr;
    /// Each is null where that version has nothing. An order is a list of the entries' labels.
    Value first;
    Value second;
    /// What both came from, if that is known.
    std::optional<Value> base;
};

enum class Version : std::uint8_t { First, Second };

/// Walks two versions of an asset's fields, asks which to take wherever they differ, and gives what
/// comes of that. Entries of a list are paired by their ids, if they have any.
Value mergeFields(const Assets& assets, AssetKind kind, const Value& first, const Value& second,
                  const std::optional<Value>& base,
                  const std::function<Version(const FieldDifference&)>& choose);

/// In the order in which `mergeFields` asks.
std::vector<FieldDifference> differencesOf(const Assets& assets, AssetKind kind, const Value& first,
                                           const Value& second,
                                           const std::optional<Value>& base = {});

/// The second version, with new ids for the entries that it added under an id that the first has
/// given to another: two people's "rule_1" are two rules.
Value withTwinsApart(AssetKind kind, const Value& first, Value second, const Value& base);

/// One version's side of a difference, in a designer's words.
std::string wordsOf(const Assets& assets, const FieldDifference& difference, Version version);

}  // namespace foe
