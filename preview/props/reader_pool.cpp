#include "props/reader_pool.h"

#include <csignal>
#include <deque>
#include <list>
#include <thread>

#include <fmt/format.h>
#include <uv.h>

#include "io/failure.h"
#include "io/files.h"

namespace foe {
namespace {

using Clock = std::chrono::steady_clock;

/// Enough to spread the cost of starting a process, and few enough for any command line.
constexpr std::size_t kFilesAChild = 64;
constexpr std::uint64_t kBeatMilliseconds = 50;

/// One run of the reader. libuv's callbacks only note what has happened, so nothing throws in them.
class Child {
public:
    /// Those that it has not answered for yet, in order.
    std::deque<std::size_t> waiting;
    std::string output;
    Clock::time_point lastHeard = Clock::now();
    bool hasAnswered = false;
    bool wasTooSlow = false;

    /// 0, or libuv's error.
    int start(uv_loop_t& loop, std::vector<std::string> words) {
        std::vector<char*> arguments(words.size() + 1);
        std::ranges::transform(words, arguments.begin(),
                               [](std::string& word) { return word.data(); });
        uv_pipe_init(&loop, &pipe_, 0);
        auto* stream = reinterpret_cast<uv_stream_t*>(&pipe_);
        std::array<uv_stdio_container_t, 3> streams{};
        streams[1] = {static_cast<uv_stdio_flags>(UV_CREATE_PIPE | UV_WRITABLE_PIPE), {stream}};
        const uv_process_options_t options{
            .exit_cb = [](uv_process_t* process, std::int64_t /*status*/,
                          int /*signal*/) { of(process).isRunning_ = false; },
            .file = arguments[0],
            .args = arguments.data(),
            .flags = UV_PROCESS_WINDOWS_HIDE,
            .stdio_count = static_cast<int>(streams.size()),
            .stdio = streams.data()};
        const int error = uv_spawn(&loop, &process_, &options);
        process_.data = pipe_.data = this;
        isRunning_ = isTalking_ = error == 0;
        return error != 0 ? error : uv_read_start(stream, lendBuffer, takeBytes);
    }

    void kill() {
        if (isRunning_) uv_process_kill(&process_, SIGKILL);
    }
    bool hasEnded() const { return !isRunning_ && !isTalking_; }

    /// Once it has ended. It must stay where it is until `isClosed`.
    void close() {
        if (std::exchange(isClosing_, true)) return;
        for (void* handle : {static_cast<void*>(&process_), static_cast<void*>(&pipe_)})
            uv_close(static_cast<uv_handle_t*>(handle),
                     [](uv_handle_t* one) { ++of(one).closed_; });
    }
    bool isClosed() const { return closed_ == 2; }

private:
    template <class Handle>
    static Child& of(Handle* handle) {
        return *static_cast<Child*>(handle->data);
    }
    static void lendBuffer(uv_handle_t* handle, std::size_t /*wanted*/, uv_buf_t* buffer) {
        std::string& room = of(handle).buffer_;
        *buffer = uv_buf_init(room.data(), static_cast<unsigned>(room.size()));
    }
    static void takeBytes(uv_stream_t* stream, ssize_t count, const uv_buf_t* buffer) {
        if (count >= 0) {
            of(stream).output.append(buffer->base, static_cast<std::size_t>(count));
        } else {
            uv_read_stop(stream);
            of(stream).isTalking_ = false;
        }
    }

    uv_process_t process_{};
    uv_pipe_t pipe_{};
    std::string buffer_ = std::string(std::size_t{64} * 1024, '\0');
    bool isRunning_ = false;
    bool isTalking_ = false;
    bool isClosing_ = false;
    int closed_ = 0;
};

class ReaderPool {
public:
    ReaderPool(std::span<const std::filesystem::path> files, const ReaderSettings& settings,
               const std::function<void(std::size_t, Reading)>& take)
        : files_(files), settings_(settings), take_(take) {
        if (const int error = uv_loop_init(&loop_); error != 0) cannotStart(error);
        uv_timer_init(&loop_, &beat_);
        uv_timer_start(&beat_, [](uv_timer_t* /*timer*/) {}, kBeatMilliseconds, kBeatMilliseconds);
        for (std::size_t i = 0; i < files.size(); ++i) unread_.push_back(i);
    }
    ReaderPool(const ReaderPool&) = delete;
    ReaderPool& operator=(const ReaderPool&) = delete;

    ~ReaderPool() {
        for (Child& child : children_) child.kill();
        while (!children_.empty()) {
            uv_run(&loop_, UV_RUN_ONCE);
            clearAway();
        }
        uv_close(reinterpret_cast<uv_handle_t*>(&beat_), nullptr);
        uv_run(&loop_, UV_RUN_DEFAULT);
        uv_loop_close(&loop_);
    }

    void run(const ProgressHook& progress) {
        const std::size_t most = settings_.processes > 0
                                     ? settings_.processes
                                     : std::max(1U, std::thread::hardware_concurrency());
        while (answered_ < files_.size()) {
            while (children_.size() < most && !unread_.empty())
                startChild(std::clamp<std::size_t>(unread_.size() / most, 1, kFilesAChild));
            uv_run(&loop_, UV_RUN_ONCE);
            for (Child& child : children_) attendTo(child);
            clearAway();
            if (progress)
                progress(static_cast<double>(answered_) / static_cast<double>(files_.size()));
        }
    }

private:
    [[noreturn]] void cannotStart(int error) const {
        throw Failure(fmt::format("The model reader cannot be started: {}. It belongs in the same "
                                  "folder as Foecraft's other programs.",
                                  uv_strerror(error)),
                      textOf(settings_.program));
    }

    void startChild(std::size_t count) {
        Child& child = children_.emplace_back();
        std::vector<std::string> words{textOf(settings_.program)};
        words.insert(words.end(), settings_.arguments.begin(), settings_.arguments.end());
        for (; count > 0; --count, unread_.pop_front()) {
            child.waiting.push_back(unread_.front());
            words.push_back(textOf(files_[unread_.front()]));
        }
        if (const int error = child.start(loop_, std::move(words)); error != 0) cannotStart(error);
    }

    void answer(Child& child, Reading reading) {
        take_(child.waiting.front(), std::move(reading));
        child.waiting.pop_front();
        child.lastHeard = Clock::now();
        child.hasAnswered = true;
        ++answered_;
    }

    void attendTo(Child& child) {
        while (!child.waiting.empty()) {
            std::optional<Reading> reading = takeReading(child.output);
            if (!reading) break;
            answer(child, std::move(*reading));
        }
        if (!child.hasEnded()) {
            child.wasTooSlow =
                child.wasTooSlow || Clock::now() - child.lastHeard > settings_.patience;
            if (child.wasTooSlow) child.kill();
            return;
        }
        // An earlier file may have done the harm, so a crash is blamed only on a child's first.
        if (!child.waiting.empty() && (child.wasTooSlow || !child.hasAnswered)) {
            const double seconds = std::chrono::duration<double>(settings_.patience).count();
            answer(child, failedReading(
                              child.wasTooSlow
                                  ? fmt::format("The loader had not read it after {} s.", seconds)
                                  : "It crashed the loader. It is probably damaged."));
        }
        unread_.insert(unread_.begin(), child.waiting.begin(), child.waiting.end());
        child.waiting.clear();
    }

    void clearAway() {
        for (Child& child : children_) {
            if (child.hasEnded()) child.close();
        }
        children_.remove_if([](const Child& child) { return child.isClosed(); });
    }

    std::span<const std::filesystem::path> files_;
    const ReaderSettings& settings_;
    const std::function<void(std::size_t, Reading)>& take_;
    uv_loop_t loop_{};
    uv_timer_t beat_{};
    std::list<Child> children_;
    std::deque<std::size_t> unread_;
    std::size_t answered_ = 0;
};

}  // namespace

std::filesystem::path usualModelReader() {
    return programFolder() / "foecraft-model-reader";
}

void readInChildren(std::span<const std::filesystem::path> files, const ReaderSettings& settings,
                    const std::function<void(std::size_t, Reading)>& take,
                    const ProgressHook& progress) {
    ReaderPool(files, settings, take).run(progress);
}

}  // namespace foe
