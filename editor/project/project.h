#pragma once

#include <set>

#include "assets/pack.h"
#include "assets/validate.h"
#include "project/extensions.h"
#include "project/project_folder.h"

namespace foe {

/// An open project: its files, the assets that they add up to, and their problems, kept in step
/// as it is edited. A broken asset never keeps the others from being used.
class Project {
public:
    /// New fields for some assets; nothing removes one.
    using Changes = std::map<AssetKey, std::optional<Value>>;

    /// Opens a folder. Throws `Failure` if it is not a project that this version can read.
    explicit Project(const std::filesystem::path& folder, const ProgressHook& progress = {});

    const ProjectFolder& folder() const { return folder_; }
    /// With defaults and bases filled in. Whatever cannot be read stands at its default.
    const Assets& assets() const { return assets_; }

    /// Those that its settings name. Its own are not loaded until `allowExtensions`.
    const Extensions& extensions() const { return extensions_; }
    void allowExtensions();

    /// Every field of an asset, as it takes effect.
    Value effective(const AssetKey& key) const;
    /// Every field as it would be if the asset's file set none.
    Value inherited(const AssetKey& key) const;

    Problems problems() const;
    const Problems& problemsOf(const AssetKey& key) const;
    /// The assets that have any.
    std::set<AssetKey> troubled() const;
    /// The assets that refer to this one.
    std::vector<AssetKey> usersOf(const AssetKey& key) const;

    /// Throws `Failure`, and changes nothing, if one of the assets has a broken file.
    void apply(Changes changes);
    /// The same for fields from before a file broke, as an undo or a recovery has. They cannot be
    /// saved until it is mended.
    void restore(Changes changes);
    /// As `ProjectFolder::settle`. Its fields are to be restored next.
    bool settle(const AssetKey& key, bool isSettled) { return folder_.settle(key, isSettled); }
    /// As `ProjectFolder::reread`.
    std::vector<OutsideChange> reread(std::span<const AssetKey> keys);
    /// Throws `Failure`, and then keeps the edits.
    void save();

    /// The whole project, ready to run. Throws `Failure` with its errors, if it has any.
    PackPtr pack() const;
    /// Only these assets, the settings, and all that they need; errors elsewhere do not matter.
    PackPtr packFor(const std::set<AssetKey>& roots) const;

    /// Throws `Failure`, with the nearest id, unless the asset exists.
    void require(const AssetKey& key) const;

    /// Throws `Failure` if one of the assets has a broken file.
    void requireReadable(const Changes& changes) const;

private:
    struct Findings {
        Problems reading;
        /// Those of reading, and then of checking.
        Problems all;
        std::set<AssetKey> uses;
    };

    /// `upToDate` are those of the changed that have been read and checked already.
    void update(std::set<AssetKey> changed, bool namesChanged,
                const std::set<AssetKey>& upToDate = {});
    void read(const AssetKey& key);
    Profile inheritedProfile(const std::string& id) const;
    void check(const std::vector<AssetKey>& keys);
    std::set<AssetKey> withUsers(std::set<AssetKey> keys) const;

    ProjectFolder folder_;
    Assets assets_;
    Extensions extensions_;
    std::map<AssetKey, Findings> findings_;
};

}  // namespace foe
