#include "movingai/movingai_importer.h"

#include <algorithm>
#include <charconv>

#include <fmt/core.h>

#include "base/json.h"
#include "base/limits.h"
#include "base/text.h"

namespace foe {
namespace {

struct Meaning {
    std::string_view symbols;
    const char* role;
    /// For a project that no longer has the role.
    CombatRole asset;
};

const std::array<Meaning, 3>& meanings() {
    static const std::array<Meaning, 3> all{
        {{"@OT", "full_cover", {.blocksMovement = true, .blocksSight = true, .cover = 1}},
         {"W", "obstacle", {.blocksMovement = true}},
         {"GS", "floor", {}}}};
    return all;
}

constexpr std::string_view kSymbols = ".G@OTSW";
constexpr std::string_view kBlanks = " \t";

std::string_view withoutBlanks(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(kBlanks), text.size()));
    return text.substr(0, text.find_last_not_of(kBlanks) + 1);
}

/// Gives the lines that are not blank, whichever way they end.
class Lines {
public:
    explicit Lines(std::string_view text) : rest_(text) {
        if (rest_.starts_with("\xEF\xBB\xBF")) rest_.remove_prefix(3);
    }

    /// Empty at the end of the file.
    std::string_view next() {
        while (!rest_.empty()) {
            const std::size_t end = std::min(rest_.find_first_of("\r\n"), rest_.size());
            const std::string_view line = withoutBlanks(rest_.substr(0, end));
            rest_.remove_prefix(
                std::min(end + (rest_.substr(end).starts_with("\r\n") ? 2 : 1), rest_.size()));
            ++number_;
            if (!line.empty()) return line;
        }
        return {};
    }

    Problem fault(std::string message, std::size_t column = 0) const {
        return {.message = std::move(message), .line = number_, .column = static_cast<int>(column)};
    }

private:
    std::string_view rest_;
    int number_ = 0;
};

struct Size {
    std::size_t width = 0;
    std::size_t height = 0;
};

Result<Size> readHeader(Lines& lines) {
    constexpr std::size_t kShown = 40;
    Size size;
    for (std::string line = lowerCase(lines.next()); line != "map";
         line = lowerCase(lines.next())) {
        const std::size_t gap = std::min(line.find_first_of(kBlanks), line.size());
        const std::string key = line.substr(0, gap);
        const std::string_view value = withoutBlanks(std::string_view(line).substr(gap));
        if (key == "type") continue;
        if (key != "width" && key != "height") {
            return lines.fault("Expected \"type\", \"height\", \"width\" or \"map\", but found " +
                               (line.empty()                            ? "the end of the file"
                                : isUtf8(line) && line.size() <= kShown ? inQuotes(line)
                                                                        : "something else") +
                               ".");
        }
        std::size_t& side = key == "width" ? size.width : size.height;
        const auto [end, error] = std::from_chars(value.data(), value.data() + value.size(), side);
        if (error != std::errc{} || end != value.data() + value.size() || side == 0)
            return lines.fault(fmt::format("The {} must be a whole number above 0.", key));
        if (side > limits::kArenaSide) {
            return lines.fault(
                fmt::format("The {0} is {1}, and an arena is limited to {2} x {2} tiles.", key,
                            side, limits::kArenaSide));
        }
    }
    if (size.width == 0 || size.height == 0)
        return lines.fault("The header must give a height and a width before \"map\".");
    return size;
}

Result<std::vector<std::string>> readRows(Lines& lines, Size size) {
    std::vector<std::string> rows;
    for (std::string_view line = lines.next(); !line.empty(); line = lines.next()) {
        if (rows.size() == size.height)
            return lines.fault(
                fmt::format("There are more rows than the height of {}.", size.height));
        if (const std::size_t odd = line.find_first_not_of(kSymbols); odd != std::string_view::npos)
            return lines.fault("This is no tile of the format. Use one of . G @ O T S W.", odd + 1);
        if (line.size() != size.width) {
            return lines.fault(fmt::format("This row has {} tiles, but the width is {}.",
                                           line.size(), size.width));
        }
        rows.emplace_back(line);
    }
    if (rows.size() == size.height) return rows;
    return lines.fault(
        fmt::format("The file ends after {} of its {} rows.", rows.size(), size.height));
}

}  // namespace

bool MovingAiImporter::recognises(const SourceFile& file) const {
    return lowerCase(file.name).ends_with(".map") || Lines(file.bytes).next() == "type octile";
}

Result<Import> MovingAiImporter::read(const SourceFile& file, const Assets& project) const {
    Lines lines(file.bytes);
    const Result<Size> size = readHeader(lines);
    if (!size) return size.problems();
    Result<std::vector<std::string>> rows = readRows(lines, *size);
    if (!rows) return rows.problems();

    const Result<std::string> named = file.stemAsId();
    if (!named) return named.problems();
    const std::string& id = *named;
    if (const auto old = project.arenas.find(id); old != project.arenas.end()) {
        const std::vector<std::string>& tiles = old->second.tiles;
        if (tiles.size() != size->height || tiles.front().size() != size->width)
            return Problem{"The project has an arena " + inQuotes(id) +
                           " of another size. Rename the file, or that arena."};
    }
    Import import;
    Arena& arena = import.assets.arenas[id];
    arena.tiles = std::move(*rows);
    arena.tileSize = file.tileSize.value_or(
        project.arenas.contains(id) ? project.arenas.at(id).tileSize : arena.tileSize);
    const auto has = [&](char symbol) {
        return std::ranges::any_of(arena.tiles, [&](const std::string& row) {
            return row.find(symbol) != std::string::npos;
        });
    };
    for (const Meaning& meaning : meanings()) {
        for (const char symbol : meaning.symbols) {
            if (!has(symbol)) continue;
            arena.legend.push_back({std::string(1, symbol), meaning.role});
            if (!project.roles.contains(meaning.role))
                import.assets.roles[meaning.role] = meaning.asset;
        }
    }
    if (has('W')) import.skipped.push_back({id, "Water", "No unit swims, so it is an obstacle."});
    return import;
}

}  // namespace foe
