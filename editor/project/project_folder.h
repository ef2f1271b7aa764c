#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <set>

#include "io/progress.h"
#include "project/asset_file.h"

namespace foe {

/// Of an asset's file as it is now; nothing if it is gone or cannot be read.
std::optional<std::uint64_t> hashOfFile(const std::filesystem::path& folder, const AssetKey& key);

/// A file that something else has changed, made or removed.
struct OutsideChange {
    AssetKey key;
    /// What it holds now; nothing if it is gone or broken.
    std::optional<Value> theirs;
    /// Whether the asset has unsaved edits that differ from that.
    bool clashes = false;
    bool isBroken = false;
};

/// A project's files, and the edits to them that are not saved yet. It knows nothing of what the
/// fields mean.
class ProjectFolder {
public:
    /// Reads every asset's file. One that is broken is kept as it is, with its problem. Throws
    /// `Failure` only if the folder is not a project that this version can read.
    explicit ProjectFolder(const std::filesystem::path& folder, const ProgressHook& progress = {});

    const std::filesystem::path& path() const { return path_; }

    /// Every asset there is now, broken ones included.
    std::vector<AssetKey> keys() const;
    bool contains(const AssetKey& key) const;

    /// An asset's fields as its file would hold them; null if it is absent or its file is broken.
    const Value* body(const AssetKey& key) const;
    std::optional<Value> copyOf(const AssetKey& key) const;
    /// Why an asset's file cannot be read; null if it can, or if the asset has fields all the same,
    /// from before it broke.
    const Problem* damage(const AssetKey& key) const;

    /// Why the file of an asset that has fields cannot be saved over; null if it can.
    const Problem* damageBeneath(const AssetKey& key) const;

    /// The versions in a file that has a git conflict; null if it has none, or that is settled.
    const Conflict* conflict(const AssetKey& key) const;
    /// Says whether the asset's fields are the answer to its file's conflict, and so may be saved
    /// over it. False if the file has no conflict.
    bool settle(const AssetKey& key, bool isSettled);

    /// Warnings about files that look like assets but will not work as such.
    const Problems& strays() const { return strays_; }

    /// Sets an asset's fields, or with nothing removes it. They may be `thinned`.
    void put(const AssetKey& key, std::optional<Value> body);

    /// Whether it differs from its file.
    bool isModified(const AssetKey& key) const;
    bool isModified() const { return !modified_.empty(); }
    const std::set<AssetKey>& modified() const { return modified_; }
    /// Of its file as it was last read or written.
    std::optional<std::uint64_t> savedHash(const AssetKey& key) const;
    /// The modified assets whose files have meanwhile been changed by something else.
    std::vector<AssetKey> changedOutside() const;

    /// Reads some files again, and gives those that have changed. The assets' fields stay as they
    /// are, and so now count as edits.
    std::vector<OutsideChange> reread(std::span<const AssetKey> keys);

    /// Writes the modified assets, all or none, but never over a broken file. Throws `Failure`, and
    /// then keeps the edits.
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
        std::vector<JsonComment> comments;
        std::shared_ptr<const Conflict> conflict;
        bool isSettled = false;

        bool isBlocked() const { return damage && !(isSettled && body); }
    };

    static Entry entryFrom(AssetKind kind, const Result<std::string>& bytes);
    Result<std::string> read(const AssetKey& key) const;
    const Entry& formOf(const AssetKey& key) const;

    std::filesystem::path path_;
    std::map<AssetKey, Entry> entries_;
    std::set<AssetKey> modified_;
    Problems strays_;
};

}  // namespace foe
