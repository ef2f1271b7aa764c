#pragma once

#include <optional>

#include "assets/assets.h"
#include "base/problem.h"
#include "project/json_comments.h"
#include "versions/conflict.h"

namespace foe {

/// The contents of an asset's file.
struct AssetFile {
    /// The keys that are about the file and not the asset: `$schema` and the format's.
    Value header = Value::object();
    Value body = Value::object();
    std::vector<JsonComment> comments;
};

/// Reads a file as far as its JSON and its format version. Fields are not looked at.
Result<AssetFile> parseAssetFile(AssetKind kind, std::string_view bytes);

/// A file that git has left with conflict markers.
struct ConflictedFile {
    /// Says so, and where.
    Problem problem;
    /// Nothing if one of them cannot be read.
    std::optional<Conflict> versions;
    /// Mine, with the comments of both.
    AssetFile file;
};
std::optional<ConflictedFile> parseConflictedFile(AssetKind kind, std::string_view bytes);

/// The bytes of a file: the header, then the fields in the order of their table.
std::string writeAssetFile(AssetKind kind, AssetFile file);

/// The kind that a word names, in the plural or the singular. Throws `Failure`.
AssetKind parseKind(std::string_view word);

/// The asset that `profiles/hunter` or `project` names, whether or not it exists. Throws `Failure`.
AssetKey parseKey(std::string_view text);

/// `profiles/hunter`, or `project`.
std::string keyText(const AssetKey& key);

}  // namespace foe
