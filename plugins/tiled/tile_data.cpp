#define ZLIB_CONST
#include <fmt/core.h>
#include <zlib.h>
#include <zstd.h>

#include "base/limits.h"
#include "base/text.h"
#include "tiled/tiled_map.h"

namespace foe::tiled {
namespace {

constexpr std::string_view kSpaces = " \t\r\n";
/// The four bits above say how a tile is flipped.
constexpr std::uint32_t kIdBits = 0x0FFFFFFF;

std::optional<std::string> fromBase64(std::string_view text) {
    constexpr std::string_view kDigits =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string bytes;
    std::size_t held = 0;
    unsigned bits = 0;
    for (const char character : text) {
        if (character == '=' || kSpaces.find(character) != std::string_view::npos) continue;
        const std::size_t digit = kDigits.find(character);
        if (digit == std::string_view::npos) return std::nullopt;
        held = held << 6U | digit;
        bits += 6;
        if (bits >= 8) bytes += static_cast<char>(held >> (bits -= 8));
    }
    return bytes;
}

/// Nothing unless they come to at most `size` bytes.
std::optional<std::string> unpacked(const std::string& bytes, bool isZstd, std::size_t size) {
    std::string out(size, '\0');
    if (isZstd) {
        const std::size_t made = ZSTD_decompress(out.data(), size, bytes.data(), bytes.size());
        return ZSTD_isError(made) != 0 ? std::nullopt : std::optional(out.substr(0, made));
    }
    z_stream stream{.next_in = reinterpret_cast<const Bytef*>(bytes.data()),
                    .avail_in = static_cast<uInt>(bytes.size()),
                    .next_out = reinterpret_cast<Bytef*>(out.data()),
                    .avail_out = static_cast<uInt>(size)};
    constexpr int kZlibOrGzip = MAX_WBITS + 32;
    const bool isWhole =
        inflateInit2(&stream, kZlibOrGzip) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END;
    inflateEnd(&stream);
    return isWhole ? std::optional(out.substr(0, stream.total_out)) : std::nullopt;
}

std::vector<double> idsOfCsv(std::string_view text) {
    std::vector<double> ids;
    constexpr std::string_view kBetween = ", \t\r\n";
    for (std::size_t from = text.find_first_not_of(kBetween); from != std::string_view::npos;) {
        const std::size_t to = text.find_first_of(kBetween, from);
        ids.push_back(parseNumber(text.substr(from, to - from)).value_or(-1));
        from = text.find_first_not_of(kBetween, to);
    }
    return ids;
}

}  // namespace

Result<Chunk> chunkAt(double x, double y, double width, double height) {
    const auto isWhole = [](double number) {
        return std::floor(number) == number && std::abs(number) < 1e9;
    };
    if (!std::ranges::all_of(std::array{x, y, width, height}, isWhole) ||
        std::min(width, height) < 1)
        return Problem{"A width and a height must be whole numbers above 0."};
    if (std::max(width, height) > limits::kArenaSide) {
        return Problem{fmt::format("It is {0} x {1} tiles, and an arena is limited to {2} x {2}.",
                                   width, height, limits::kArenaSide)};
    }
    return Chunk{static_cast<int>(x), static_cast<int>(y), static_cast<int>(width),
                 static_cast<int>(height)};
}

std::optional<std::string> fill(Chunk& chunk, std::span<const double> ids) {
    if (std::ssize(ids) != std::int64_t{chunk.width} * chunk.height)
        return fmt::format("It has {} tiles, but is {} x {}.", ids.size(), chunk.width,
                           chunk.height);
    for (const double id : ids) {
        if (id < 0 || id > UINT32_MAX || std::floor(id) != id) {
            return fmt::format("The tile {},{} is not a whole number from 0.",
                               chunk.x + std::ssize(chunk.taken) % chunk.width,
                               chunk.y + std::ssize(chunk.taken) / chunk.width);
        }
        chunk.taken.push_back((static_cast<std::uint32_t>(id) & kIdBits) != 0);
    }
    return std::nullopt;
}

std::optional<std::string> fill(Chunk& chunk, std::string_view text, std::string_view encoding,
                                std::string_view compression) {
    if (encoding == "csv") return fill(chunk, idsOfCsv(text));
    if (encoding != "base64")
        return "Its encoding is " + inQuotes(encoding) + ". Save it as CSV or Base64.";
    std::optional<std::string> bytes = fromBase64(text);
    if (!bytes) return "Its tiles are not Base64, as it says that they are.";
    if (!compression.empty()) {
        if (compression != "zlib" && compression != "gzip" && compression != "zstd")
            return "Its compression is " + inQuotes(compression) + ". Use zlib, gzip or zstd.";
        bytes =
            unpacked(*bytes, compression == "zstd", std::size_t{4} * chunk.width * chunk.height);
        if (!bytes) return "Its compressed tiles are damaged, or more than its size allows.";
    }
    std::vector<double> ids(bytes->size() / 4);
    for (std::size_t i = 0; i < ids.size() * 4; ++i)
        ids[i / 4] += std::uint32_t{static_cast<unsigned char>((*bytes)[i])} << (8 * (i % 4));
    return fill(chunk, ids);
}

}  // namespace foe::tiled
