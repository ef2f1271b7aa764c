#include "project/project_folder.h"

#include <algorithm>
#include <set>

#include "assets/format.h"
#include "base/limits.h"
#include "base/text.h"
#include "io/failure.h"
#include "io/files.h"
#include "project/thin_changes.h"

namespace foe {

namespace fs = std::filesystem;

namespace {

std::optional<std::uint64_t> hashOf(const Result<std::string>& bytes) {
    return bytes ? std::optional(Hasher().addText(*bytes).value()) : std::nullopt;
}

fs::path folderOf(const fs::path& given) {
    const bool isSettings = given.filename() == pathFrom(fileOf(settingsKey()));
    const fs::path folder = isSettings ? given.parent_path() : given;
    return folder.empty() ? "." : folder;
}

std::vector<fs::path> visibleEntries(const fs::path& folder) {
    std::vector<fs::path> entries;
    std::error_code error;
    if (!fs::exists(folder, error)) return entries;
    for (fs::directory_iterator at(folder, error), end; !error && at != end; at.increment(error)) {
        if (!textOf(at->path().filename()).starts_with('.')) entries.push_back(at->path());
    }
    if (error) throw Failure("The folder cannot be read: " + error.message() + ".", textOf(folder));
    std::ranges::sort(entries);
    return entries;
}

std::vector<std::string> idsInFolder(const fs::path& folder, Problems& strays) {
    std::vector<std::string> ids;
    std::set<std::string> lowered;
    for (const fs::path& entry : visibleEntries(folder)) {
        const auto warn = [&](const char* what) {
            strays.push_back({.message = textOf(folder.filename() / entry.filename()) + what,
                              .severity = Severity::Warning});
        };
        std::error_code error;
        if (entry.extension() == ".json") {
            ids.push_back(textOf(entry.stem()));
            if (lowered.insert(lowerCase(ids.back())).second) continue;
            warn(
                " differs from another file only in case, so on Windows and macOS they are one. "
                "Rename it.");
        } else if (lowerCase(textOf(entry.extension())) == ".json") {
            warn(" is not read. End its name in .json, in lower case.");
        } else if (fs::is_directory(entry, error)) {
            warn(" is a folder, so what it holds is not read. Move any assets up out of it.");
        }
    }
    return ids;
}

std::string withCrlf(std::string_view text) {
    std::string converted;
    for (const char character : text) {
        if (character == '\n') converted += '\r';
        converted += character;
    }
    return converted;
}

}  // namespace

std::optional<std::uint64_t> hashOfFile(const fs::path& folder, const AssetKey& key) {
    return hashOf(readFile(folder / pathFrom(fileOf(key)), limits::kAssetBytes));
}

ProjectFolder::ProjectFolder(const fs::path& folder, const ProgressHook& progress)
    : path_(folderOf(folder)) {
    FileTransaction::finishInterrupted(path_);
    const fs::path settingsFile = path_ / pathFrom(fileOf(settingsKey()));
    std::error_code error;
    if (!fs::exists(settingsFile, error)) {
        const bool there = fs::exists(path_, error);
        throw Failure((there ? notOurs(kProjectFormat) + " It has no project.json."
                             : "There is no such folder.") +
                          " Make a project with: foecraft new FOLDER",
                      textOf(path_));
    }
    const Entry& settings = entries_[settingsKey()] =
        entryFrom(AssetKind::Settings, read(settingsKey()));
    if (settings.damage && settings.damage->path == kFormatVersionKey) {
        throw Failure(settings.damage->message, textOf(settingsFile));
    }

    std::vector<AssetKey> keys;
    for (const KindInfo& info : assetKinds()) {
        if (info.kind == AssetKind::Settings) continue;
        for (std::string& id : idsInFolder(path_ / info.row->key, strays_))
            keys.push_back({info.kind, std::move(id)});
    }
    for (const AssetKey& key : keys) {
        if (progress)
            progress(static_cast<double>(entries_.size()) / static_cast<double>(keys.size()));
        entries_[key] = entryFrom(key.kind, read(key));
    }
}

Result<std::string> ProjectFolder::read(const AssetKey& key) const {
    return readFile(path_ / pathFrom(fileOf(key)), limits::kAssetBytes);
}

ProjectFolder::Entry ProjectFolder::entryFrom(AssetKind kind, const Result<std::string>& bytes) {
    Result<AssetFile> file = bytes ? parseAssetFile(kind, *bytes) : bytes.problems();
    Entry entry{.savedHash = hashOf(bytes),
                .crlf = bytes && bytes->find("\r\n") != std::string::npos};
    if (file) {
        entry.body = entry.saved = std::move(file->body);
    } else if (auto conflicted = bytes ? parseConflictedFile(kind, *bytes) : std::nullopt) {
        entry.damage = std::move(conflicted->problem);
        if (conflicted->versions)
            entry.conflict = std::make_shared<Conflict>(std::move(*conflicted->versions));
        file = std::move(conflicted->file);
    } else {
        entry.damage = file.problems().front();
        return entry;
    }
    entry.header = std::move(file->header);
    entry.comments = std::move(file->comments);
    return entry;
}

std::vector<AssetKey> ProjectFolder::keys() const {
    std::vector<AssetKey> all;
    for (const auto& [key, entry] : entries_) {
        if (entry.body || entry.damage) all.push_back(key);
    }
    return all;
}

bool ProjectFolder::contains(const AssetKey& key) const {
    return body(key) != nullptr || damage(key) != nullptr;
}

const Value* ProjectFolder::body(const AssetKey& key) const {
    const auto found = entries_.find(key);
    return found != entries_.end() && found->second.body ? &*found->second.body : nullptr;
}

const Problem* ProjectFolder::damage(const AssetKey& key) const {
    const auto found = entries_.find(key);
    const bool isBroken = found != entries_.end() && found->second.damage && !found->second.body;
    return isBroken ? &*found->second.damage : nullptr;
}

const Problem* ProjectFolder::damageBeneath(const AssetKey& key) const {
    const auto found = entries_.find(key);
    return body(key) != nullptr && found->second.isBlocked() ? &*found->second.damage : nullptr;
}

const Conflict* ProjectFolder::conflict(const AssetKey& key) const {
    const auto found = entries_.find(key);
    return found != entries_.end() && found->second.isBlocked() ? found->second.conflict.get()
                                                                : nullptr;
}

bool ProjectFolder::settle(const AssetKey& key, bool isSettled) {
    Entry& entry = entries_[key];
    entry.isSettled = isSettled && entry.conflict;
    return entry.conflict != nullptr;
}

// A renamed asset's new file is laid out as its old one was.
const ProjectFolder::Entry& ProjectFolder::formOf(const AssetKey& key) const {
    const Entry& own = entries_.at(key);
    for (const Value& alias : (*own.body)["aliases"].items()) {
        const auto old = entries_.find({key.kind, alias.text()});
        if (!own.savedHash && old != entries_.end() && old->second.saved && !old->second.body)
            return old->second;
    }
    return own;
}

std::optional<Value> ProjectFolder::copyOf(const AssetKey& key) const {
    const auto found = entries_.find(key);
    return found != entries_.end() ? found->second.body : std::nullopt;
}

std::optional<std::uint64_t> ProjectFolder::savedHash(const AssetKey& key) const {
    const auto found = entries_.find(key);
    return found != entries_.end() ? found->second.savedHash : std::nullopt;
}

void ProjectFolder::put(const AssetKey& key, std::optional<Value> newBody) {
    Entry& entry = entries_[key];
    if (newBody && entry.body) newBody = filled(std::move(*newBody), std::move(*entry.body));
    entry.body = std::move(newBody);
    modified_.erase(key);
    if (entry.body != entry.saved) {
        modified_.insert(key);
    } else {
        // Only that knows the lines of the file.
        entry.body = entry.saved;
    }
}

bool ProjectFolder::isModified(const AssetKey& key) const {
    return modified_.contains(key);
}

std::vector<AssetKey> ProjectFolder::changedOutside() const {
    std::vector<AssetKey> changed(modified_.begin(), modified_.end());
    std::erase_if(changed,
                  [&](const AssetKey& key) { return hashOfFile(path_, key) == savedHash(key); });
    return changed;
}

std::vector<OutsideChange> ProjectFolder::reread(std::span<const AssetKey> keys) {
    std::vector<OutsideChange> changes;
    for (const AssetKey& key : keys) {
        const Result<std::string> bytes = read(key);
        if (hashOf(bytes) == savedHash(key)) continue;
        std::error_code error;
        const bool isGone =
            !fs::exists(path_ / pathFrom(fileOf(key)), error) && key != settingsKey();
        Entry now = isGone ? Entry() : entryFrom(key.kind, bytes);
        std::optional<Value> mine = copyOf(key);
        // A file that was only laid out anew holds nothing that could clash, or that needs loading.
        const bool isSame = now.saved && now.saved == entries_[key].saved;
        if (!isSame)
            changes.push_back(
                {key, now.saved, isModified(key) && mine != now.saved, now.damage.has_value()});
        entries_[key] = std::move(now);
        put(key, std::move(mine));
    }
    return changes;
}

std::vector<AssetKey> ProjectFolder::save() {
    std::vector<AssetKey> saving(modified_.begin(), modified_.end());
    std::erase_if(saving, [&](const AssetKey& key) { return entries_.at(key).isBlocked(); });
    std::map<AssetKey, std::string> written;
    FileTransaction transaction(path_);
    for (const AssetKey& key : saving) {
        const Entry& entry = entries_.at(key);
        if (!entry.body) {
            transaction.remove(path_ / pathFrom(fileOf(key)));
            continue;
        }
        const Entry& form = formOf(key);
        std::string& bytes = written[key] =
            writeAssetFile(key.kind, {form.header, *entry.body, form.comments});
        if (form.crlf) bytes = withCrlf(bytes);
        // Never save what could not be opened again.
        if (bytes.size() > limits::kAssetBytes)
            throw Failure("An asset is limited to 16 MiB.", fileOf(key));
        valueOrThrow(parseAssetFile(key.kind, bytes), fileOf(key));
        transaction.write(path_ / pathFrom(fileOf(key)), bytes);
    }
    transaction.commit();
    for (const AssetKey& key : saving) {
        Entry& entry = entries_.at(key);
        if (entry.body) {
            entry = entryFrom(key.kind, std::move(written.at(key)));
        } else {
            entry.saved.reset();
            entry.savedHash.reset();
        }
        modified_.erase(key);
    }
    return saving;
}

}  // namespace foe
