#pragma once

#include <cstdint>
#include <cstdio>

#include <fmt/format.h>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace foe::cli {

/// A percentage on standard error that rewrites itself, where that is a terminal.
class ProgressLine {
public:
    explicit ProgressLine(std::uint64_t total = 100, const char* doing = "Simulating")
        : total_(total), doing_(doing) {}
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;
    ~ProgressLine() {
        if (shown_ != kNothing) std::fputs("\r\033[K", stderr);
    }

    /// From 0 to 1.
    void showShare(double share) {
        show(static_cast<std::uint64_t>(share * static_cast<double>(total_)));
    }
    void show(std::uint64_t done) {
        const std::uint64_t percent = done * 100 / total_;
        if (!isTerminal_ || percent == shown_) return;
        shown_ = percent;
        fmt::print(stderr, "\r{}: {}%", doing_, percent);
    }

private:
    static constexpr std::uint64_t kNothing = UINT64_MAX;

    std::uint64_t total_;
    const char* doing_;
    bool isTerminal_ = isatty(fileno(stderr)) != 0;
    std::uint64_t shown_ = kNothing;
};

}  // namespace foe::cli
