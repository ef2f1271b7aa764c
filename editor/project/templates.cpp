#include "project/templates.h"

#include <array>

#include <fmt/format.h>

#include "base/text.h"
#include "embedded_files.h"
#include "io/failure.h"
#include "io/files.h"
#include "project/asset_file.h"

namespace foe {

namespace fs = std::filesystem;

namespace {

constexpr std::array<ProjectTemplate, 3> kTemplates{{
    {"sample", "Sample", "A small fantasy RPG with heroes, monsters and fights to try."},
    {"empty", "Empty", "The ready styles and a plain attack and defence ruleset."},
    {"d20", "d20", "Attack rolls, armour class and saving throws, ready for a 5e SRD bestiary."},
}};

constexpr std::string_view kIgnored =
    "# Logs, and what a killed save leaves "
    "behind\n*.foelog\n.foecraft-*.tmp\n.foecraft-saving.json\n";

void requireRoom(const fs::path& folder) {
    std::error_code error;
    if (!fs::exists(folder, error)) return;
    if (!fs::is_directory(folder, error))
        throw Failure("It is a file. Name a new folder.", textOf(folder));
    // A `new` that was killed leaves folders with only hidden files in them.
    for (fs::recursive_directory_iterator at(folder, error), end; !error && at != end;
         at.increment(error)) {
        if (textOf(at->path().filename()).starts_with('.')) {
            at.disable_recursion_pending();
        } else if (at->is_symlink() || !at->is_directory()) {
            throw Failure("The folder is not empty. Name a new one, or an empty one.",
                          textOf(folder));
        }
    }
}

std::string named(std::string_view settingsBytes, const fs::path& folder) {
    AssetFile file = valueOrThrow(parseAssetFile(AssetKind::Settings, settingsBytes));
    const fs::path whole = fs::absolute(folder / "").lexically_normal().parent_path();
    if (file.body.find("name") == nullptr)
        file.body.set("name", nameFromId(textOf(whole.filename())));
    return writeAssetFile(AssetKind::Settings, std::move(file));
}

}  // namespace

std::span<const ProjectTemplate> projectTemplates() {
    return kTemplates;
}

void createProject(const fs::path& folder, std::string_view templateId) {
    std::vector<std::string> ids;
    ids.reserve(kTemplates.size());
    for (const ProjectTemplate& known : kTemplates) ids.emplace_back(known.id);
    if (std::ranges::count(ids, templateId) == 0) {
        throw Failure(fmt::format("There is no template {}.{}", inQuotes(templateId),
                                  suggestion(templateId, ids)));
    }
    if (folder.empty()) throw Failure("Name a folder for the project.");
    requireRoom(folder);

    constexpr std::string_view kStyles = "styles/";
    const std::string own = fmt::format("templates/{}/", templateId);
    const std::string settingsFile = fileOf(settingsKey());
    FileTransaction transaction(folder);
    std::string settings;
    for (const EmbeddedFile& file : embeddedFiles()) {
        if (file.path.starts_with(kStyles)) {
            transaction.write(folder / file.path.substr(kStyles.size()), file.bytes);
        } else if (file.path == own + settingsFile) {
            settings = named(file.bytes, folder);
        } else if (file.path.starts_with(own)) {
            transaction.write(folder / file.path.substr(own.size()), file.bytes);
        }
    }
    std::error_code error;
    if (!fs::exists(folder / ".gitignore", error))
        transaction.write(folder / ".gitignore", kIgnored);
    // Last, so that a folder is a project only once it is a whole one.
    transaction.write(folder / settingsFile, settings);
    transaction.commit();
}

}  // namespace foe
