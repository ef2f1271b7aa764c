#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

#include "assets/format.h"
#include "io/files.h"
#include "trace/frames.h"

/// What the writer and the reader of a `.foelog` file agree on.
namespace foe {

/// The version is SQLite's `user_version`.
inline constexpr FileFormat kLogFormat{"foecraft.log", "log", 1, 1};

/// SQLite's `application_id`: "FoeL".
inline constexpr std::uint32_t kLogApplicationId = 0x466F654C;

/// Whether a file starts as a log does, whatever its version and however damaged the rest.
bool looksLikeLog(const std::filesystem::path& file);

/// Whether a log is shorter than its header says.
bool isCutShort(const std::filesystem::path& file);

/// Where SQLite keeps what it needs to undo a write that is going on.
std::filesystem::path journalOf(std::filesystem::path file);

/// As `FileTransaction::stage`, but it throws `Failure` for a file that is there and is no log.
std::filesystem::path stageLog(FileTransaction& transaction, const std::filesystem::path& file);
/// Also removes the earlier log's journal, which would otherwise be taken for this one's.
void commitLog(FileTransaction& transaction, const std::filesystem::path& file);

/// The record of a column that holds one frame.
template <class Record>
std::optional<Record> readOnlyFrame(std::string_view bytes) {
    const std::optional<Frame> frame = takeFrame(bytes);
    return frame ? readFrame<Record>(*frame) : std::nullopt;
}

/// zstd, with a checksum.
std::string compress(std::string_view bytes);
/// Nothing if the bytes are damaged, or would grow past the limit on an imported file.
std::optional<std::string> decompress(std::string_view bytes);

}  // namespace foe
