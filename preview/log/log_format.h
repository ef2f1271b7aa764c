#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

#include "assets/format.h"

/// What the writer and the reader of a `.foelog` file agree on.
namespace foe {

/// The version is SQLite's `user_version`.
inline constexpr FileFormat kLogFormat{"foecraft.log", "log", 1, 1};

/// SQLite's `application_id`: "FoeL".
inline constexpr std::uint32_t kLogApplicationId = 0x466F654C;

/// Whether a file starts as a log does, whatever its version and however damaged the rest.
bool looksLikeLog(const std::filesystem::path& file);

/// zstd, with a checksum.
std::string compress(std::string_view bytes);
/// Nothing if the bytes are damaged, or would grow past the limit on an imported file.
std::optional<std::string> decompress(std::string_view bytes);

}  // namespace foe
