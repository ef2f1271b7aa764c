#include "log/opening_logs.h"

#include <fstream>
#include <random>

#include <fmt/format.h>

#include "base/limits.h"
#include "io/failure.h"
#include "log/log_format.h"
#include "log/log_writer.h"
#include "trace/trace_file.h"

namespace foe {
namespace {

namespace fs = std::filesystem;

fs::path temporaryLog() {
    std::random_device random;
    return fs::temp_directory_path() /
           fmt::format(".foecraft-{:08x}{:08x}.tmp", random(), random());
}

/// The file loses its name at once, and so goes with its reader, however that ends.
LogPtr adopt(const fs::path& file, const std::string& shownAs, const std::string& warning = {}) {
    auto log = std::make_shared<const LogSource>(file, shownAs, warning);
    std::error_code ignored;
    fs::remove(file, ignored);
    return log;
}

/// Gives what to say of the bytes after the last whole frame, if there are any.
std::string convert(std::istream& in, std::uintmax_t size, LogWriter& writer,
                    const ProgressHook& progress) {
    std::string bytes;
    std::string chunk(limits::kMebibyte, '\0');
    std::uintmax_t done = traceHeader().size();
    while (in.read(chunk.data(), static_cast<std::streamsize>(chunk.size())).gcount() > 0 &&
           !isBeyondRepair(bytes)) {
        bytes.append(chunk, 0, static_cast<std::size_t>(in.gcount()));
        std::string_view rest = bytes;
        while (const std::optional<Frame> frame = takeFrame(rest)) writer.add(*frame);
        done += bytes.size() - rest.size();
        bytes.erase(0, bytes.size() - rest.size());
        if (progress)
            progress(static_cast<double>(done) / static_cast<double>(std::max(size, done)));
    }
    if (bytes.empty()) return {};
    const bool isDamaged = isBeyondRepair(bytes);
    return fmt::format("It is {} at byte {}{}. Every frame before that is whole.",
                       isDamaged ? "damaged" : "cut short", fmt::group_digits(done),
                       isDamaged ? ", where no frame within the limit of 16 MiB starts" : "");
}

}  // namespace

LogPtr openLog(const fs::path& file, const ProgressHook& progress) {
    const std::string name = textOf(file);
    std::error_code error;
    if (!is_regular_file(file, error) || looksLikeLog(file))
        return std::make_shared<const LogSource>(file);
    std::ifstream in(file, std::ios::binary);
    if (!in) throw Failure("It cannot be read. Check its permissions.", name);
    std::string header(traceHeader().size(), '\0');
    header.resize(static_cast<std::size_t>(
        in.read(header.data(), static_cast<std::streamsize>(header.size())).gcount()));
    if (!header.starts_with(kTraceFormat.name) || header.size() < traceHeader().size()) {
        if (!header.empty() && kTraceFormat.name.starts_with(header))
            throw Failure("It is a trace that is cut short within its header.", name);
        if (file.extension() != ".foetrace") return std::make_shared<const LogSource>(file);
        throw Failure(notOurs(kTraceFormat) + (header.empty() ? " It is empty." : ""), name);
    }
    if (const auto fault = versionFault(kTraceFormat, static_cast<unsigned char>(header.back())))
        throw Failure(*fault, name);

    const fs::path converted = temporaryLog();
    LogWriter writer(converted, LogWriter::Growth::AtOnce);
    std::string warning;
    try {
        warning = convert(in, file_size(file, error), writer, progress);
    } catch (const Failure& failure) {
        if (!writer.pack()) throw Failure(failure.what(), name);
        warning = std::string("Only its first part can be read. ") + failure.what();
    }
    writer.finish();
    return adopt(converted, name, warning);
}

LogPtr logOf(const PackPtr& pack, std::string_view timeline) {
    const fs::path file = temporaryLog();
    LogWriter writer(file, pack);
    writer.add(timeline);
    writer.finish();
    return adopt(file, "The simulated battle");
}

}  // namespace foe
