#include "log/log_format.h"

#include <array>
#include <fstream>
#include <memory>

#include <zstd.h>

#include "base/limits.h"
#include "io/failure.h"

namespace foe {

namespace {

/// Offsets within SQLite's header.
constexpr std::size_t kPageSizeAt = 16;
constexpr std::size_t kPageCountAt = 28;
constexpr std::size_t kIdAt = 68;

std::string headerOf(const std::filesystem::path& file) {
    std::string header(kIdAt + 4, '\0');
    std::error_code error;
    if (is_regular_file(file, error))
        std::ifstream(file, std::ios::binary)
            .read(header.data(), static_cast<std::streamsize>(header.size()));
    return header;
}

std::uint64_t bigEndian(std::string_view bytes) {
    std::uint64_t number = 0;
    for (const char byte : bytes) number = number << 8U | static_cast<unsigned char>(byte);
    return number;
}

}  // namespace

bool looksLikeLog(const std::filesystem::path& file) {
    const std::string header = headerOf(file);
    return header.starts_with("SQLite format 3") &&
           bigEndian(header.substr(kIdAt)) == kLogApplicationId;
}

// A recording writes its header before its pages, but has a journal meanwhile.
bool isCutShort(const std::filesystem::path& file) {
    const std::string header = headerOf(file);
    std::error_code error;
    return !exists(journalOf(file), error) &&
           file_size(file, error) <
               bigEndian(header.substr(kPageSizeAt, 2)) * bigEndian(header.substr(kPageCountAt, 4));
}

std::filesystem::path journalOf(std::filesystem::path file) {
    return file += "-journal";
}

std::filesystem::path stageLog(FileTransaction& transaction, const std::filesystem::path& file) {
    std::error_code error;
    if (is_regular_file(file, error) && file_size(file, error) > 0 && !looksLikeLog(file))
        throw Failure("It is not a Foecraft log, so it is not replaced. Choose another name.",
                      textOf(file));
    return transaction.stage(file);
}

void commitLog(FileTransaction& transaction, const std::filesystem::path& file) {
    transaction.commit();
    std::error_code ignored;
    remove(journalOf(file), ignored);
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
