#include "project/exporting.h"

#include <fmt/format.h>

#include "base/limits.h"
#include "io/failure.h"
#include "io/files.h"
#include "log/narration.h"
#include "project/export_manifest.h"

namespace foe {
namespace {

using FileState = PlannedFile::State;
using Tenure = ExportedFile::Tenure;

/// Version control may have changed a text's line endings, which makes it no different.
std::string contentHashOf(std::string bytes) {
    if (bytes.find('\0') == std::string::npos) std::erase(bytes, '\r');
    return packHashOf(bytes);
}

/// Nothing if there is no such file, and empty if it cannot be read.
std::optional<std::string> contentsAt(const std::filesystem::path& file) {
    std::error_code error;
    if (!exists(symlink_status(file, error))) return std::nullopt;
    const Result<std::string> bytes = readFile(file, limits::kImportBytes);
    return bytes ? *bytes : "";
}

FileState stateAgainst(const std::optional<std::string>& old, const std::string& bytes) {
    if (!old) return FileState::New;
    return *old == bytes || contentHashOf(*old) == contentHashOf(bytes) ? FileState::Same
                                                                        : FileState::Changed;
}

/// A pack says what it is in its first line or two, whether or not a list has it.
bool saysItIsOurs(const std::string& old, const std::string& bytes) {
    const std::size_t start = bytes.find("\"foecraft.");
    return start < 32 && old.find(bytes.substr(start, bytes.find(',', start) - start)) < 32;
}

}  // namespace

std::size_t ExportPlan::count(PlannedFile::State state) const {
    return static_cast<std::size_t>(std::ranges::count(files, state, &PlannedFile::state));
}

std::size_t ExportPlan::due() const {
    return static_cast<std::size_t>(std::ranges::count_if(files, &PlannedFile::isDue));
}

std::string summaryOf(const ExportPlan& plan, bool isWritten) {
    if (plan.due() == 0) return "The export is up to date.";
    const std::size_t removed = plan.count(FileState::Obsolete);
    return fmt::format(
        "{} {}{}.", isWritten ? "Exported" : "Export will write",
        counted(plan.due() - removed, "file"),
        removed == 0 ? "" : fmt::format(", and remove{} {}", isWritten ? "d" : "", removed));
}

std::string describe(PlannedFile::State state) {
    constexpr std::array kWords{"in the way",    "changed",    "new",
                                "to be removed", "up to date", "yours"};
    return kWords[static_cast<std::size_t>(state)];
}

const Exporter& exporterFor(const Plugins& plugins, const std::string& target) {
    std::vector<std::string> ids;
    for (const auto& exporter : plugins.exporters) {
        if (exporter->id() == target) return *exporter;
        ids.push_back(exporter->id());
    }
    throw Failure("There is no export target " + inQuotes(target) + "." + suggestion(target, ids));
}

Kits kitsIn(const std::filesystem::path& folder) {
    return [all = folder.empty() ? programFolder() / "kits" : folder](const std::string& name) {
        const std::filesystem::path kit = all / pathFrom(name);
        std::vector<ExportedFile> files;
        std::error_code error;
        for (std::filesystem::recursive_directory_iterator at(kit, error), end; !error && at != end;
             at.increment(error)) {
            if (!at->is_regular_file()) continue;
            const std::u8string path = at->path().lexically_relative(kit).generic_u8string();
            files.push_back({{path.begin(), path.end()},
                             valueOrThrow(readFile(*at, limits::kImportBytes), textOf(*at))});
        }
        if (error || files.empty())
            throw Failure("This part of Foecraft is missing. Install it again.", textOf(kit));
        std::ranges::sort(files, {}, &ExportedFile::path);
        return files;
    };
}

ExportPlan planFiles(std::vector<ExportedFile> files, const std::filesystem::path& folder) {
    ExportPlan plan{folder};
    for (ExportedFile& file : files) {
        const FileState state = stateAgainst(contentsAt(folder / pathFrom(file.path)), file.bytes);
        plan.files.push_back({std::move(file), state});
    }
    return plan;
}

ExportPlan planExport(const Project& project, const Exporter& exporter,
                      const std::filesystem::path& folder, const Kits& kits) {
    const PackPtr pack = project.pack();
    Export made = exporter.make(*pack, kits);
    const ExportManifest before = ExportManifest::of(folder);
    ExportManifest after = before;
    ExportManifest::Files& listed = after.exports[exporter.id() + "/" + stemOf(*pack)];
    const ExportManifest::Files last = std::exchange(listed, {});

    ExportPlan plan{.folder = folder, .nextSteps = std::move(made.nextSteps)};
    for (ExportedFile& file : made.files) {
        // With no hash, it is never removed.
        listed[file.path] = file.tenure == Tenure::Ours ? contentHashOf(file.bytes) : "";
        const std::optional<std::string> old = contentsAt(folder / pathFrom(file.path));
        const bool isListed = before.lists(file.path);
        if (file.tenure == Tenure::Starter && !old && isListed) continue;
        FileState state = stateAgainst(old, file.bytes);
        if (state == FileState::Changed && file.tenure >= Tenure::Kept) state = FileState::Left;
        if (state == FileState::Changed && !isListed && !saysItIsOurs(*old, file.bytes))
            state = FileState::InTheWay;
        plan.files.push_back({std::move(file), state});
    }
    for (const auto& [path, hash] : last) {
        if (hash.empty()) listed.emplace(path, hash);
        if (after.lists(path)) continue;
        const std::optional<std::string> old = contentsAt(folder / pathFrom(path));
        if (old && contentHashOf(*old) == hash) plan.files.push_back({{path}, FileState::Obsolete});
    }
    if (after.exports != before.exports) plan.manifest = after.text();
    return plan;
}

void writeExport(const ExportPlan& plan, bool replacesAny) {
    const auto pathOf = [&](const PlannedFile& planned) {
        return plan.folder / pathFrom(planned.file.path);
    };
    Problems refusals;
    for (const PlannedFile& planned : plan.files) {
        if (planned.state == FileState::InTheWay && !replacesAny)
            refusals.push_back({.message =
                                    "No export wrote this file, so nothing was written. Move "
                                    "it away, or replace it with --force.",
                                .file = textOf(pathOf(planned))});
    }
    if (!refusals.empty()) throw Failure(std::move(refusals));

    FileTransaction transaction;
    // The list comes first, so that an export which is cut short still knows its files.
    if (!plan.manifest.empty())
        transaction.write(plan.folder / ExportManifest::kFile, plan.manifest);
    for (const PlannedFile& planned : plan.files) {
        if (planned.isDue() && planned.state != FileState::Obsolete)
            transaction.write(pathOf(planned), planned.file.bytes);
    }
    transaction.commit();
    for (const PlannedFile& planned : plan.files) {
        std::error_code error;
        if (planned.state == FileState::Obsolete && !remove(pathOf(planned), error) && error)
            throw Failure(fmt::format("It cannot be removed: {}.", error.message()),
                          textOf(pathOf(planned)));
    }
}

}  // namespace foe
