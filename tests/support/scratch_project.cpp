#include "support/scratch_project.h"

#include <fstream>
#include <sstream>

#include "project/templates.h"

namespace foe::test {

ScratchProject::ScratchProject(const std::string& templateId)
    : path_(std::filesystem::path(folder_.path().toStdString()) / "game") {
    createProject(path_, templateId);
}

std::string ScratchProject::read(const std::string& file) const {
    return contentsOf(path_ / file);
}

void ScratchProject::write(const std::string& file, const std::string& bytes) const {
    create_directories((path_ / file).parent_path());
    std::ofstream(path_ / file, std::ios::binary) << bytes;
}

std::map<std::string, std::string> ScratchProject::snapshot() const {
    std::map<std::string, std::string> files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(path_)) {
        const std::string name = entry.path().lexically_relative(path_).generic_string();
        if (entry.is_regular_file() && !name.starts_with(".foecraft/"))
            files[name] = contentsOf(entry.path());
    }
    return files;
}

std::string contentsOf(const std::filesystem::path& file) {
    std::ostringstream bytes;
    bytes << std::ifstream(file, std::ios::binary).rdbuf();
    return bytes.str();
}

}  // namespace foe::test
