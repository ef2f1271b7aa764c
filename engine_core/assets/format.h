#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/value.h"

namespace foe {

/// A kind of file, and the versions of it that this build reads.
struct FileFormat {
    /// What a file of this kind says that it is.
    std::string_view name;
    /// For a sentence.
    std::string_view noun;
    int oldest;
    int current;
};

inline constexpr FileFormat kProjectFormat{"foecraft.project", "project", 1, 1};
/// An asset's file states only its version; its folder says what it is.
inline constexpr FileFormat kAssetFormat{"", "asset", 1, 1};
inline constexpr FileFormat kPackFormat{"foecraft.pack", "pack", 1, 1};
/// The decisions that go with a pack, by which a game checks its copy of the runtime.
inline constexpr FileFormat kReferenceFormat{"foecraft.reference", "set of reference decisions", 1,
                                             1};
/// What an export wrote into a folder.
inline constexpr FileFormat kManifestFormat{"foecraft.export", "list of exported files", 1, 1};
/// A trace starts with its name and one byte of version.
inline constexpr FileFormat kTraceFormat{"foecraft.trace\n", "trace", 1, 1};
/// A world's agents, in a saved game.
inline constexpr FileFormat kWorldFormat{"foecraft.world", "saved world", 1, 1};
/// The studio's record of unsaved edits.
inline constexpr FileFormat kJournalFormat{"foecraft.journal", "journal", 1, 1};

inline constexpr std::string_view kFormatKey = "format";
inline constexpr std::string_view kFormatVersionKey = "format_version";

/// The message for a file that is not of this kind at all.
std::string notOurs(const FileFormat& format);

/// Why a version cannot be read (too new or too old), or nothing if it can.
std::optional<std::string> versionFault(const FileFormat& format, double version);

/// Why a JSON document cannot be read as this kind of file, or nothing if it can.
std::optional<std::string> formatFault(const FileFormat& format, const Value& document);

/// The members that start a file of this kind.
Value formatHeader(const FileFormat& format);

}  // namespace foe
