#include "trace/socket.h"

#ifndef FOECRAFT_NO_LINK

#include <array>
#include <memory>
#include <system_error>

#ifdef _WIN32
#include <winsock2.h>
#include <ws2tcpip.h>
#else
#include <fcntl.h>
#include <netdb.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>
#endif

namespace foe {
namespace {

#ifdef _WIN32
using Native = SOCKET;
using Length = int;

int lastError() {
    return WSAGetLastError();
}
bool isPassing(int error) {
    return error == WSAEWOULDBLOCK;
}
void startUp() {
    WSADATA details;
    WSAStartup(MAKEWORD(2, 2), &details);
}
void prepare(Native socket) {
    u_long yes = 1;
    ioctlsocket(socket, static_cast<long>(FIONBIO), &yes);
    SetHandleInformation(reinterpret_cast<HANDLE>(socket), HANDLE_FLAG_INHERIT, 0);
}
constexpr auto kCloseSocket = closesocket;
constexpr auto kPoll = WSAPoll;
constexpr int kReuse = SO_EXCLUSIVEADDRUSE;
#else
using Native = int;
using Length = std::size_t;

int lastError() {
    return errno;
}
bool isPassing(int error) {
    return error == EAGAIN || error == EINTR || error == EINPROGRESS;
}
void startUp() {}
void prepare(Native socket) {
    fcntl(socket, F_SETFL, O_NONBLOCK);
    fcntl(socket, F_SETFD, FD_CLOEXEC);
}
constexpr auto kCloseSocket = ::close;
constexpr auto kPoll = ::poll;
constexpr int kReuse = SO_REUSEADDR;
#endif

// A peer that has gone must not end the game with a signal.
#ifdef MSG_NOSIGNAL
constexpr int kSendFlags = MSG_NOSIGNAL;
#else
constexpr int kSendFlags = 0;
#endif

Native nativeOf(std::intptr_t handle) {
    return static_cast<Native>(handle);
}

void switchOn(std::intptr_t handle, int level, int option) {
    const int yes = 1;
    setsockopt(nativeOf(handle), level, option, reinterpret_cast<const char*>(&yes), sizeof yes);
}

using Addresses = std::unique_ptr<addrinfo, void (*)(addrinfo*)>;

Addresses lookUp(const std::string& host, std::uint16_t port, int flags) {
    startUp();
    addrinfo hints{};
    hints.ai_socktype = SOCK_STREAM;
    hints.ai_flags = flags;
    addrinfo* found = nullptr;
    if (getaddrinfo(host.c_str(), std::to_string(port).c_str(), &hints, &found) != 0)
        found = nullptr;
    return {found, [](addrinfo* list) { freeaddrinfo(list); }};
}

Problem failure(const char* what, const std::string& host, std::uint16_t port, int error) {
    return {what + host + ":" + std::to_string(port) + ": " +
            std::system_category().message(error) + "."};
}

}  // namespace

Socket::Socket(std::intptr_t handle) : handle_(handle) {
    if (handle == kClosed) return;
    prepare(nativeOf(handle));
    switchOn(handle, IPPROTO_TCP, TCP_NODELAY);
#ifdef SO_NOSIGPIPE
    switchOn(handle, SOL_SOCKET, SO_NOSIGPIPE);
#endif
}

Socket& Socket::operator=(Socket&& other) noexcept {
    close();
    handle_ = std::exchange(other.handle_, kClosed);
    return *this;
}

void Socket::close() {
    if (*this) kCloseSocket(nativeOf(std::exchange(handle_, kClosed)));
}

Result<Socket> Socket::listen(const std::string& address, std::uint16_t port) {
    constexpr int kBacklog = 8;
    const Addresses place = lookUp(address, port, AI_NUMERICHOST | AI_PASSIVE);
    if (!place) return Problem{"\"" + address + "\" is no address in digits, such as 127.0.0.1."};
    Socket socket(static_cast<std::intptr_t>(::socket(place->ai_family, SOCK_STREAM, 0)));
    const Native native = nativeOf(socket.handle_);
    if (socket) switchOn(socket.handle_, SOL_SOCKET, kReuse);
    if (!socket || ::bind(native, place->ai_addr, static_cast<socklen_t>(place->ai_addrlen)) != 0 ||
        ::listen(native, kBacklog) != 0)
        return failure("Cannot listen on ", address, port, lastError());
    return socket;
}

Result<Socket> Socket::connect(const std::string& host, std::uint16_t port,
                               std::chrono::milliseconds patience) {
    const Addresses places = lookUp(host, port, 0);
    if (!places) return Problem{"There is no host \"" + host + "\"."};
    int error = 0;
    for (const addrinfo* place = places.get(); place != nullptr; place = place->ai_next) {
        Socket socket(static_cast<std::intptr_t>(::socket(place->ai_family, SOCK_STREAM, 0)));
        const Native native = nativeOf(socket.handle_);
        if (socket &&
            ::connect(native, place->ai_addr, static_cast<socklen_t>(place->ai_addrlen)) == 0)
            return socket;
        error = lastError();
        if (!socket || !isPassing(error)) continue;
        if (!socket.wait(patience, true))
            return Problem{"Nothing answers at " + host + ":" + std::to_string(port) + "."};
        socklen_t size = sizeof error;
        getsockopt(native, SOL_SOCKET, SO_ERROR, reinterpret_cast<char*>(&error), &size);
        if (error == 0) return socket;
    }
    return failure("Cannot connect to ", host, port, error);
}

std::uint16_t Socket::port() const {
    // The port lies in the same place in an address of either family.
    sockaddr_in6 address{};
    socklen_t size = sizeof address;
    getsockname(nativeOf(handle_), reinterpret_cast<sockaddr*>(&address), &size);
    return ntohs(address.sin6_port);
}

Socket Socket::accept() const {
    return Socket(static_cast<std::intptr_t>(::accept(nativeOf(handle_), nullptr, nullptr)));
}

std::size_t Socket::send(std::string_view bytes) {
    constexpr std::size_t kMost = 1U << 20U;
    if (!*this || bytes.empty()) return 0;
    const auto sent = ::send(nativeOf(handle_), bytes.data(),
                             static_cast<Length>(std::min(bytes.size(), kMost)), kSendFlags);
    // A broken connection is left for `receive` to find, after all that arrived before the break.
    return sent < 0 ? 0 : static_cast<std::size_t>(sent);
}

std::size_t Socket::receive(std::string& into, std::size_t most) {
    std::array<char, 16384> chunk;  // NOLINT(cppcoreguidelines-pro-type-member-init)
    std::size_t total = 0;
    while (*this && total < most) {
        const auto count = ::recv(nativeOf(handle_), chunk.data(),
                                  static_cast<Length>(std::min(chunk.size(), most - total)), 0);
        if (count == 0 || (count < 0 && !isPassing(lastError()))) close();
        if (count <= 0) break;
        into.append(chunk.data(), static_cast<std::size_t>(count));
        total += static_cast<std::size_t>(count);
    }
    return total;
}

bool Socket::wait(std::chrono::milliseconds most, bool orForRoom) const {
    pollfd watched{nativeOf(handle_), static_cast<short>(POLLIN | (orForRoom ? POLLOUT : 0)), 0};
    return *this && kPoll(&watched, 1, static_cast<int>(most.count())) > 0;
}

}  // namespace foe

#endif
