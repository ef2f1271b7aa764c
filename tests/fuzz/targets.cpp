#include "fuzz/targets.h"

#include <random>

#include <fmt/format.h>

#include "base/text.h"
#include "io/failure.h"
#include "project/templates.h"

namespace foe::fuzz {

const std::vector<Target>& targets() {
    static const std::vector<Target> all = [] {
        std::vector<Target> joined;
        for (const std::vector<Target>& some : {assetTargets(), recordTargets(), importTargets()})
            joined.insert(joined.end(), some.begin(), some.end());
        return joined;
    }();
    return all;
}

const Target& targetCalled(std::string_view name) {
    std::vector<std::string> names;
    for (const Target& target : targets()) {
        if (target.name == name) return target;
        names.emplace_back(target.name);
    }
    throw Failure("There is no target " + inQuotes(name) + ". Use one of: " + join(names, " "));
}

bool feed(const Target& target, std::string_view input) {
    try {
        return target.take(input);
    } catch (const Failure&) {
        return false;
    }
}

void require(bool holds, const std::string& what) {
    if (!holds) throw std::logic_error(what);
}

const std::filesystem::path& scratchFolder() {
    static const struct Folder {
        std::filesystem::path path = std::filesystem::temp_directory_path() /
                                     fmt::format("foecraft-fuzz-{:08x}", std::random_device()());
        Folder() { create_directories(path); }
        ~Folder() {
            std::error_code ignored;
            remove_all(path, ignored);
        }
    } folder;
    return folder.path;
}

Project& projectFrom(const std::string& templateId) {
    static std::map<std::string, Project> made;
    const std::filesystem::path folder = scratchFolder() / templateId;
    if (!made.contains(templateId)) createProject(folder, templateId);
    return made.try_emplace(templateId, folder).first->second;
}

std::pair<std::string, std::string_view> splitLabel(std::string_view input) {
    const std::size_t end = input.find('\n');
    if (end == std::string_view::npos) return {{}, input};
    return {std::string(input.substr(0, end)), input.substr(end + 1)};
}

Trial::Trial(Project& project, const Project::Changes& changes) : project_(project) {
    for (const auto& [key, body] : changes) undoing_[key] = project.folder().copyOf(key);
    project.apply(changes);
}

Trial::~Trial() {
    project_.apply(std::move(undoing_));
}

}  // namespace foe::fuzz
