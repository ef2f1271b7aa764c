#pragma once

#include "project/project.h"

/// Edits by path. These work out an asset's new fields; `Project::apply` makes them so. All throw
/// `Failure` for an asset that is absent or broken, or a path that leads nowhere.
namespace foe {

/// The value that takes effect at a path; for the empty path, the whole asset.
Value valueOf(const Project& project, const AssetKey& key, const std::string& path);

/// The asset's fields with one set. Null resets a field to its base's value or its default, and
/// removes an entry of a list or a map. The position just past a list's end appends.
Value withValue(const Project& project, const AssetKey& key, const std::string& path, Value value);

struct FieldEdit {
    std::string path;
    Value value;
};
/// The same for several fields.
Value withValues(const Project& project, const AssetKey& key, std::vector<FieldEdit> edits);

/// The asset's fields as `edited`, a struct of its kind, has them. Whatever is as it was, field by
/// field and entry by entry, stays as it is written. The asset need not exist yet.
Value withStruct(const Project& project, const AssetKey& key, const void* edited);

/// The list at a path as the asset's file holds it, or would once it was edited.
Value ownList(const Project& project, const AssetKey& key, const std::string& path);
/// That list with one entry at another position.
Value withEntryMoved(Value list, std::size_t from, std::size_t to);

/// Applies changes unless they would give the project an error that it does not have now.
void applyIfSound(Project& project, const Project::Changes& changes);

/// The fields of a new asset. Made from a ready style, it is based on that style; made from
/// anything else, it is a copy. `from` may be empty.
Value newAsset(const Project& project, const AssetKey& key, const std::string& from);

/// What one entry of the list at `path` is called: "rule".
std::string entryNoun(const Type& list, const std::string& path);

/// What a new entry of the list or map at `path` starts as: the first choice for each reference
/// that it needs, 1 for a bare number, and an id that nothing else in the asset has. `kind` is for
/// a condition or a scorer.
Value newEntry(const Project& project, const AssetKey& key, const std::string& path,
               const std::string& kind = {});

/// Throws `Failure` unless the key's id is sound, and no asset but the one with the id `own` has
/// it.
void requireFreeId(const Project& project, const AssetKey& key, const std::string& own = {});

/// The asset that has a name, in any case, or else the id that the name gives.
std::optional<AssetKey> assetCalled(const Project& project, AssetKind kind,
                                    const std::string& name);

/// Whether forms show a field, and a choice of one, given the modes that the project uses.
bool isOffered(const Assets& assets, const Field& field);
std::vector<Choice> modesOffered(const Assets& assets);

/// An id, made from a name, that no asset of the kind has.
std::string freeId(const Project& project, AssetKind kind, const std::string& name);

/// Whether it is a style, or part of one, that came with Foecraft, which the studio does not
/// change.
bool isReadyMade(const Assets& assets, const AssetKey& key);

}  // namespace foe
