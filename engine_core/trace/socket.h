#pragma once

#include <chrono>
#include <string_view>

#include "base/problem.h"

namespace foe {

/// A TCP socket that never blocks. It closes itself when `receive` finds the connection broken, and
/// is then false.
class Socket {
public:
    Socket() = default;
    Socket(Socket&& other) noexcept : handle_(std::exchange(other.handle_, kClosed)) {}
    Socket& operator=(Socket&& other) noexcept;
    ~Socket() { close(); }

    /// The address is in digits. Port 0 takes any that is free.
    static Result<Socket> listen(const std::string& address, std::uint16_t port);
    static Result<Socket> connect(const std::string& host, std::uint16_t port,
                                  std::chrono::milliseconds patience);

    explicit operator bool() const { return handle_ != kClosed; }
    std::uint16_t port() const;
    /// False if nobody is waiting.
    Socket accept() const;
    /// How many of the bytes it took.
    std::size_t send(std::string_view bytes);
    /// Appends what has arrived, up to `most` bytes, and says how many that was.
    std::size_t receive(std::string& into, std::size_t most);
    /// Returns when there is something to receive, or if asked, room to send; false if the time ran
    /// out first.
    bool wait(std::chrono::milliseconds most, bool orForRoom = false) const;
    void close();

private:
    static constexpr std::intptr_t kClosed = -1;

    explicit Socket(std::intptr_t handle);

    std::intptr_t handle_ = kClosed;
};

}  // namespace foe
