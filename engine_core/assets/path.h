#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "assets/field.h"
#include "base/problem.h"
#include "base/value.h"

/// Dotted paths into an asset, such as `weights.damage` or `effects.0.amount`.
namespace foe {

/// `parent.key`, or `key` where the parent is the asset itself.
std::string childPath(std::string_view parent, std::string_view key);

/// The keys of a path; none for the empty path.
std::vector<std::string> splitPath(std::string_view path);

/// What a path leads to in a document, or null.
const Value* valueAt(const Value& root, std::string_view path);

/// The line of what a path leads to, or else of the nearest thing that holds it.
int lineAt(const Value& root, std::string_view path);

/// The innermost field on a path; null if it passes through none.
const Field* fieldAt(const Type& root, std::string_view path);

/// The description of what a path leads to. An unknown key is a problem that names the nearest.
Result<const Type*> typeAt(const Type& root, std::string_view path);

}  // namespace foe
