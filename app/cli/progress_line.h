#pragma once

#include <cstdint>
#include <cstdio>
#include <optional>

#include <fmt/format.h>
#include <unistd.h>

namespace foe::cli {

/// A percentage on standard error that rewrites itself, where that is a terminal.
class ProgressLine {
public:
    explicit ProgressLine(std::uint64_t total) : total_(total) {}
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;
    ~ProgressLine() {
        if (shown_) std::fputs("\r\033[K", stderr);
    }

    void show(std::uint64_t done) {
        const std::uint64_t percent = done * 100 / total_;
        if (!isTerminal_ || percent == shown_) return;
        shown_ = percent;
        fmt::print(stderr, "\rSimulating: {}%", percent);
    }

private:
    std::uint64_t total_;
    bool isTerminal_ = isatty(fileno(stderr)) != 0;
    std::optional<std::uint64_t> shown_;
};

}  // namespace foe::cli
