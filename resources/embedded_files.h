#pragma once

#include <span>
#include <string_view>

namespace foe {

struct EmbeddedFile {
    /// Within `resources/`.
    std::string_view path;
    std::string_view bytes;
};

/// The ready styles and the project templates, built in so that the programs need no files
/// beside them.
std::span<const EmbeddedFile> embeddedFiles();

}  // namespace foe
