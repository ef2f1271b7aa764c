#include "io/files.h"

#include <cerrno>
#include <fstream>

#include <fmt/format.h>
#include <uv.h>

#include "base/limits.h"
#include "io/failure.h"

namespace foe {

namespace fs = std::filesystem;

fs::path pathFrom(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

std::string textOf(const fs::path& path) {
    const std::u8string text = path.generic_u8string();
    return {text.begin(), text.end()};
}

fs::path programFolder() {
    std::string program(4096, '\0');
    std::size_t size = program.size();
    if (uv_exepath(program.data(), &size) != 0) return {};
    return pathFrom(program.substr(0, size)).parent_path();
}

fs::path privateFolderOf(const fs::path& project) {
    return project / ".foecraft";
}

void makePrivateFolder(const fs::path& project, const fs::path& file) {
    const fs::path ignoring = privateFolderOf(project) / ".gitignore";
    std::error_code error;
    if (!isWithin(project, file) || is_symlink(file, error)) {
        throw Failure(
            "It is not written, since a symbolic link would take it out of the project. "
            "Remove the link.",
            textOf(file));
    }
    if (exists(ignoring, error)) return;
    FileTransaction transaction;
    transaction.write(ignoring, "*\n");
    transaction.commit();
}

Result<std::string> readFile(const fs::path& file, std::size_t limit) {
    std::error_code error;
    if (fs::is_directory(file, error)) return Problem{"It is a folder, not a file."};
    const std::uintmax_t size = fs::file_size(file, error);
    if (error) return Problem{fmt::format("It cannot be read: {}.", error.message())};
    if (size > limit) {
        return Problem{fmt::format("A file of this kind is limited to {} MiB, and this is larger.",
                                   limit / limits::kMebibyte)};
    }
    std::string bytes(size, '\0');
    std::ifstream in(file, std::ios::binary);
    if (!in.read(bytes.data(), static_cast<std::streamsize>(size))) {
        return Problem{
            fmt::format("It cannot be read: {}.", std::generic_category().message(errno))};
    }
    return bytes;
}

void requireReplaceable(const fs::path& file, std::initializer_list<std::string_view> marks) {
    std::error_code error;
    if (!is_regular_file(file, error) || file_size(file, error) == 0) return;
    const Result<std::string> old = readFile(file, limits::kImportBytes);
    const auto isThere = [&](std::string_view mark) {
        return old->find(mark) != std::string::npos;
    };
    if (old && std::ranges::any_of(marks, isThere)) return;
    throw Failure("It is a file of another kind, so it is not replaced. Choose another name.",
                  textOf(file));
}

bool isWithin(const fs::path& folder, const fs::path& file) {
    std::error_code first;
    std::error_code second;
    const fs::path root = weakly_canonical(absolute(folder, first), first);
    const fs::path way =
        weakly_canonical(absolute(file, second).parent_path(), second).lexically_relative(root);
    return !first && !second && !way.empty() && *way.begin() != "..";
}

}  // namespace foe
