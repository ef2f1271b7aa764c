#include "trace/trace_file.h"

#include <cerrno>

#include "assets/format.h"

namespace foe {
namespace {

namespace fs = std::filesystem;

fs::path pathOf(const std::string& text) {
    return std::u8string(text.begin(), text.end());
}

Problem cannotWrite(const std::string& path, const std::string& cause) {
    return {.message = "It cannot be written: " + cause + ".", .file = path};
}

std::optional<Problem> replacementFault(const std::string& path) {
    std::error_code error;
    if (!fs::exists(pathOf(path), error)) return std::nullopt;
    if (fs::is_regular_file(pathOf(path), error)) {
        std::string start(kTraceFormat.name.size(), '\0');
        std::ifstream old(pathOf(path), std::ios::binary);
        old.read(start.data(), static_cast<std::streamsize>(start.size()));
        if (old.is_open() && kTraceFormat.name.starts_with(start.substr(0, old.gcount())))
            return std::nullopt;
    }
    return Problem{
        .message = "It is not a Foecraft trace, so it is not replaced. Choose another name.",
        .file = path};
}

}  // namespace

std::string traceHeader() {
    return std::string(kTraceFormat.name) + static_cast<char>(kTraceFormat.current);
}

Result<TraceFile> TraceFile::create(const std::string& path) {
    if (auto fault = replacementFault(path)) return *fault;
    TraceFile trace;
    trace.path_ = path;
    trace.file_.open(pathOf(path), std::ios::binary);
    if (!trace.file_) return cannotWrite(path, std::generic_category().message(errno));
    trace.put(nullptr, traceHeader());
    return trace;
}

void TraceFile::put(const PackPtr& pack, std::string_view frames) {
    outlet_.put(pack, frames);
    const std::string_view bytes = outlet_.waiting();
    file_.write(bytes.data(), static_cast<std::streamsize>(bytes.size())).flush();
    outlet_.markTaken(bytes.size());
}

std::optional<Problem> TraceFile::fault() const {
    if (file_) return std::nullopt;
    return cannotWrite(path_, "the disk is full or has failed");
}

void RollingTrace::put(const PackPtr& pack, std::string_view frame) {
    constexpr std::size_t kOverhead = 64;
    frames_.emplace_back(pack, frame);
    bytes_ += frame.size() + kOverhead;
    for (; bytes_ > most_ && frames_.size() > 1; frames_.pop_front())
        bytes_ -= frames_.front().second.size() + kOverhead;
}

std::optional<Problem> RollingTrace::save(const std::string& path, std::string_view first,
                                          const PackPtr& lastPack, std::string_view last) const {
    if (auto fault = replacementFault(path)) return fault;
    const std::string temporary = path + ".part";
    std::optional<Problem> fault;
    {
        Result<TraceFile> trace = TraceFile::create(temporary);
        if (!trace) return trace.problems().front();
        trace->put(nullptr, first);
        for (const auto& [pack, frame] : frames_) trace->put(pack, frame);
        trace->put(lastPack, last);
        fault = trace->fault();
    }
    std::error_code error;
    if (!fault) fs::rename(pathOf(temporary), pathOf(path), error);
    if (error) fault = cannotWrite(path, error.message());
    if (fault) fs::remove(pathOf(temporary), error);
    return fault;
}

}  // namespace foe
