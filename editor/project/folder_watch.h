#pragma once

#include <filesystem>
#include <map>

#include "assets/assets.h"

namespace foe {

/// The hash of each file's bytes; nothing for one that is gone or cannot be read.
using FileHashes = std::map<AssetKey, std::optional<std::uint64_t>>;

/// Notices asset files that change, by looking at their sizes and times. That needs no handle for
/// each file, and works on network drives. It shares nothing with the project, so any one thread
/// may use it.
class FolderWatch {
public:
    /// `known` are the files that were there when the project was read.
    FolderWatch(std::filesystem::path folder, const std::vector<AssetKey>& known)
        : folder_(std::move(folder)) {
        for (const AssetKey& key : known) reported_[key] = {};
    }

    /// The files that have changed, and then stayed the same for one more look, so that one which
    /// is half written is not reported. Every file is reported once at the start.
    FileHashes look();

private:
    using Stamp = std::pair<std::filesystem::file_time_type, std::uintmax_t>;
    using Stamps = std::map<AssetKey, Stamp>;

    Stamps stamps() const;

    std::filesystem::path folder_;
    Stamps seen_;
    Stamps reported_;
};

}  // namespace foe
