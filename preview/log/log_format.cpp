#include "log/log_format.h"

#include <array>
#include <fstream>
#include <memory>

#include <zstd.h>

#include "base/limits.h"
#include "io/failure.h"

namespace foe {

bool looksLikeLog(const std::filesystem::path& file) {
    constexpr std::size_t kIdOffset = 68;
    std::array<char, kIdOffset + 4> header{};
    std::error_code error;
    if (!is_regular_file(file, error)) return false;
    std::ifstream(file, std::ios::binary).read(header.data(), header.size());
    const std::string_view text(header.data(), header.size());
    return text.starts_with("SQLite format 3") && text.substr(kIdOffset) == "FoeL";
}

std::string compress(std::string_view bytes) {
    thread_local const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(
        ZSTD_createCCtx(), ZSTD_freeCCtx);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
    std::string packed(ZSTD_compressBound(bytes.size()), '\0');
    const std::size_t size =
        ZSTD_compress2(context.get(), packed.data(), packed.size(), bytes.data(), bytes.size());
    if (ZSTD_isError(size) != 0)
        throw Failure(std::string("Cannot compress: ") + ZSTD_getErrorName(size));
    packed.resize(size);
    return packed;
}

std::optional<std::string> decompress(std::string_view bytes) {
    // The codes for an unknown or unreadable size are both above the limit.
    const unsigned long long size = ZSTD_getFrameContentSize(bytes.data(), bytes.size());
    if (size > limits::kImportBytes) return std::nullopt;
    std::string plain(size, '\0');
    if (ZSTD_decompress(plain.data(), plain.size(), bytes.data(), bytes.size()) != size) {
        return std::nullopt;
    }
    return plain;
}

}  // namespace foe
