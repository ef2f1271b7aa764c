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

void planCacheLine(const ExportedFile& line, ExportPlan& plan) {
    std::string cache = contentsAt(plan.folder / pathFrom(line.path)).value_or("");
    if (cache.find(line.bytes) != std::string::npos) return;
    if (!cache.empty() && !cache.ends_with('\n')) cache += '\n';
    plan.records.push_back({line.path, cache + line.bytes + '\n'});
}

void warnOfGameAbove(const std::string& landmark, ExportPlan& plan) {
    std::error_code error;
    std::filesystem::path folder = weakly_canonical(absolute(plan.folder, error), error);
    if (!folder.has_filename()) folder = folder.parent_path();
    for (std::filesystem::path at = folder; at.has_relative_path(); at = at.parent_path()) {
        for (std::filesystem::directory_iterator entry(at, error), end; !error && entry != end;
             entry.increment(error)) {
            if (!textOf(entry->path().filename()).ends_with(landmark)) continue;
            if (at != folder)
                plan.warnings.push_back(
                    "This folder is within a game. To export to that game, choose " + textOf(at) +
                    ".");
            return;
        }
    }
}

/// A renamed project's files have new names, and a game goes on loading the old.
void warnOfOtherPacks(const ExportManifest& manifest, const std::string& own, ExportPlan& plan) {
    const std::size_t slash = own.find('/') + 1;
    for (const auto& [name, files] : manifest.exports) {
        if (name == own || !name.starts_with(own.substr(0, slash))) continue;
        std::vector<std::string> left;
        for (const auto& [path, hash] : files) {
            const bool isPack = path.ends_with(".foepack") || path.ends_with(".tres");
            if (isPack && contentsAt(plan.folder / pathFrom(path))) left.push_back(path);
        }
        if (!left.empty())
            plan.warnings.push_back(
                fmt::format("The folder also has {}. If that is this project under an old name, "
                            "remove it, and have the game load {} instead.",
                            join(left, " and "), inQuotes(own.substr(slash))));
    }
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
    ids.emplace_back("csv");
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

ExportPlan planEditableFiles(std::vector<ExportedFile> files, const std::filesystem::path& folder,
                             const std::string& name) {
    ExportPlan plan = planFiles(std::move(files), folder);
    ExportManifest manifest = ExportManifest::of(folder);
    const auto before = manifest.exports;
    for (PlannedFile& planned : plan.files) {
        const std::string& path = planned.file.path;
        const std::string last =
            std::exchange(manifest.exports[name][path], contentHashOf(planned.file.bytes));
        if (planned.state == FileState::Changed &&
            contentHashOf(contentsAt(folder / pathFrom(path)).value_or("")) != last)
            planned.state = FileState::InTheWay;
    }
    if (manifest.exports != before)
        plan.records.push_back({ExportManifest::kFile, manifest.text()});
    return plan;
}

ExportPlan planExport(const Project& project, const Exporter& exporter,
                      const std::filesystem::path& folder, const Kits& kits) {
    const PackPtr pack = project.pack();
    Export made = exporter.make(*pack, kits);
    const ExportManifest before = ExportManifest::of(folder);
    ExportManifest after = before;
    const std::string own = exporter.id() + "/" + stemOf(*pack);
    ExportManifest::Files& listed = after.exports[own];
    const ExportManifest::Files last = std::exchange(listed, {});

    ExportPlan plan{.folder = folder, .nextSteps = std::move(made.nextSteps)};
    for (ExportedFile& file : made.files) {
        if (file.tenure == Tenure::CacheLine) {
            planCacheLine(file, plan);
            continue;
        }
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
    if (after.exports != before.exports)
        plan.records.push_back({ExportManifest::kFile, after.text()});
    if (!made.landmark.empty()) warnOfGameAbove(made.landmark, plan);
    warnOfOtherPacks(before, own, plan);
    return plan;
}

void writeExport(const ExportPlan& plan, bool replacesAny) {
    const auto pathOf = [&](const PlannedFile& planned) {
        return plan.folder / pathFrom(planned.file.path);
    };
    Problems refusals;
    for (const PlannedFile& planned : plan.files) {
        if (planned.state == FileState::InTheWay && !replacesAny)
            refusals.push_back({.message = "No export wrote this file as it is, so nothing was "
                                           "written. Move it away, or replace it with --force.",
                                .file = textOf(pathOf(planned))});
    }
    const auto requireInside = [&](const std::filesystem::path& file) {
        if (isWithin(plan.folder, file)) return;
        throw Failure(
            "A symbolic link would take it out of the folder, so nothing was written. Make that a "
            "plain folder.",
            textOf(file));
    };
    for (const PlannedFile& planned : plan.files) requireInside(pathOf(planned));
    for (const ExportedFile& record : plan.records)
        requireInside(plan.folder / pathFrom(record.path));
    if (!refusals.empty()) throw Failure(std::move(refusals));

    FileTransaction transaction;
    // The list comes first, so that an export which is cut short still knows its files.
    for (const ExportedFile& record : plan.records)
        transaction.write(plan.folder / pathFrom(record.path), record.bytes);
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
