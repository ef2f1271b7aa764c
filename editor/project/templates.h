#pragma once

#include <filesystem>
#include <span>
#include <string_view>

namespace foe {

struct ProjectTemplate {
    std::string_view id;
    std::string_view label;
    std::string_view description;
};

std::span<const ProjectTemplate> projectTemplates();

/// Makes a project in a folder that is absent or has no visible files, with its own copy of the
/// ready styles. It is named after the folder, unless the template has a name. Throws `Failure`.
void createProject(const std::filesystem::path& folder, std::string_view templateId);

}  // namespace foe
