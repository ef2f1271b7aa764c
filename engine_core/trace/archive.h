#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

/// A compact binary form that is the same on every platform. One `transfer` function lists a
/// struct's members, and serves both for writing and for reading.
namespace foe {

/// Moves values to bytes or from them. After a fault in reading, all further values are zero.
class Archive {
public:
    /// Appends to `out`.
    static Archive writing(std::string& out) { return {&out, {}}; }
    static Archive reading(std::string_view in) { return {nullptr, in}; }

    bool isReading() const { return out_ == nullptr; }
    bool failed() const { return failed_; }
    /// What has not been read yet.
    std::string_view rest() const { return in_; }

    void whole(std::uint64_t& value);
    void number(double& value);
    void text(std::string& value);
    /// The size of a list. One that cannot fit in what is left to read is a fault.
    std::size_t count(std::size_t size);

    /// Transfers each value in turn.
    template <class... Values>
    void operator()(Values&... values) {
        (one(values), ...);
    }

private:
    Archive(std::string* out, std::string_view in) : out_(out), in_(in) {}

    std::string_view take(std::size_t size);

    template <class T>
    void one(std::vector<T>& list) {
        const std::size_t size = count(list.size());
        if (isReading()) list.clear();
        // Growing as items arrive keeps a damaged count from claiming memory.
        for (std::size_t i = 0; i < size && !failed_; ++i)
            one(isReading() ? list.emplace_back() : list[i]);
    }

    template <class T>
    void one(std::optional<T>& maybe) {
        bool present = maybe.has_value();
        one(present);
        if (isReading()) maybe = present ? std::optional<T>(std::in_place) : std::nullopt;
        if (present) one(*maybe);
    }

    template <class T>
    void one(T& value) {
        if constexpr (std::is_same_v<T, double>) {
            number(value);
        } else if constexpr (std::is_same_v<T, std::string>) {
            text(value);
        } else if constexpr (std::is_same_v<T, std::uint32_t>) {
            // Adding one wraps "no index", the commonest large value, to a single byte.
            std::uint64_t bits = static_cast<std::uint32_t>(value + 1);
            whole(bits);
            if (isReading()) value = static_cast<std::uint32_t>(bits - 1);
        } else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
            auto bits = static_cast<std::uint64_t>(value);
            whole(bits);
            if (isReading()) value = static_cast<T>(bits);
        } else {
            transfer(*this, value);
        }
    }

    std::string* out_;
    std::string_view in_;
    bool failed_ = false;
};

}  // namespace foe
