#include "project/folder_watch.h"

#include "io/files.h"
#include "project/project_folder.h"

namespace foe {

namespace fs = std::filesystem;

FolderWatch::Stamps FolderWatch::stamps() const {
    Stamps all;
    const auto add = [&](AssetKey key, const fs::path& file) {
        std::error_code error;
        const Stamp stamp{fs::last_write_time(file, error), fs::file_size(file, error)};
        if (!error) all.emplace(std::move(key), stamp);
    };
    add(settingsKey(), folder_ / fileOf(settingsKey()));
    for (const KindInfo& info : assetKinds()) {
        if (info.kind == AssetKind::Settings) continue;
        std::error_code error;
        for (fs::directory_iterator at(folder_ / info.row->key, error), end; !error && at != end;
             at.increment(error)) {
            const std::string id = textOf(at->path().stem());
            if (at->path().extension() == ".json" && !id.starts_with('.'))
                add({info.kind, id}, at->path());
        }
    }
    return all;
}

FileHashes FolderWatch::look() {
    Stamps now = stamps();
    // A folder that has been moved or unplugged has not had all its assets deleted.
    if (!now.contains(settingsKey())) return {};
    FileHashes changed;
    for (const auto& [key, stamp] : now) {
        const auto isSameIn = [&, &file = key, &wanted = stamp](const Stamps& others) {
            const auto found = others.find(file);
            return found != others.end() && found->second == wanted;
        };
        if (!isSameIn(seen_) || isSameIn(reported_)) continue;
        changed[key] = hashOfFile(folder_, key);
        reported_[key] = stamp;
    }
    std::erase_if(reported_, [&](const auto& entry) {
        const bool isGone = !now.contains(entry.first) && !seen_.contains(entry.first);
        if (isGone) changed[entry.first] = std::nullopt;
        return isGone;
    });
    seen_ = std::move(now);
    return changed;
}

}  // namespace foe
