#pragma once

#include <filesystem>
#include <map>

#include "project/asset_file.h"

namespace foe {

/// A project's files, and the edits to them that are not saved yet. It knows nothing of what the
/// fields mean.
class ProjectFolder {
public:
    /// Reads every asset's file. One that is broken is kept as it is, with its problem. Throws
    /// `Failure` only if the folder is not a project that this version can read.
    explicit ProjectFolder(const std::filesystem::path& folder);

    const std::filesystem::path& path() const { return path_; }

    /// Every asset there is now, broken ones included.
    std::vector<AssetKey> keys() const;
    bool contains(const AssetKey& key) const;

    /// An asset's fields as its file would hold them; null if it is absent or its file is broken.
    const Value* body(const AssetKey& key) const;
    /// Why an asset's file cannot be read; null if it can.
    const Problem* damage(const AssetKey& key) const;

    /// Warnings about files that look like assets but will not work as such.
    const Problems& strays() const { return strays_; }

    /// Sets an asset's fields, or with nothing removes it. Its file must not be broken.
    void put(const AssetKey& key, std::optional<Value> body);

    /// Whether it differs from its file.
    bool isModified(const AssetKey& key) const;
    bool isModified() const;
    /// The modified assets whose files have meanwhile been changed by something else.
    std::vector<AssetKey> changedOutside() const;

    /// Writes the modified assets, and no others. Throws `Failure`, and then keeps the edits.
    std::vector<AssetKey> save();

private:
    struct Entry {
        Value header = Value::object();
        std::optional<Value> body;
        std::optional<Value> saved;
        /// Of the file's bytes; nothing if there is no file.
        std::optional<std::uint64_t> savedHash;
        std::optional<Problem> damage;
        /// Whether its lines end as on Windows, which a save keeps.
        bool crlf = false;
    };

    static Entry entryFrom(AssetKind kind, const Result<std::string>& bytes);
    Result<std::string> read(const AssetKey& key) const;
    std::vector<AssetKey> modified() const;

    std::filesystem::path path_;
    std::map<AssetKey, Entry> entries_;
    Problems strays_;
};

}  // namespace foe
