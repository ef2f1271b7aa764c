#pragma once

#include <bit>
#include <cmath>
#include <cstring>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

/// A compact binary form that is the same on every platform. A struct's `transfer` function lists
/// its members once, for writing and reading, as bytes here and as JSON elsewhere.
///
/// A whole number takes seven bits a byte, lowest first, and the top bit says that more follow.
/// Most real numbers are small and whole, and are stored as that plus one; a zero is followed by
/// the eight bytes of any other, lowest first. A text or a list starts with its size.
namespace foe {

/// The names of an enum's values, in order.
using Words = std::initializer_list<const char*>;

/// What the keys and domains of a list mean to bytes: nothing.
template <class Io>
class BinaryIo {
public:
    template <class T, class... Meaning>
    Io& operator()(const char* /*key*/, T& value, Meaning... /*meaning*/) {
        return unnamed(value);
    }
    /// A member that JSON holds in some other way.
    template <class T>
    Io& unnamed(T& value) {
        Io& io = static_cast<Io&>(*this);
        io.one(value);
        return io;
    }

private:
    friend Io;
    BinaryIo() = default;
};

class BinaryWriter : public BinaryIo<BinaryWriter> {
public:
    /// Appends to `out`, which is whole again once the writer has gone.
    explicit BinaryWriter(std::string& out) : out_(out), at_(out.data() + out.size()), end_(at_) {}
    BinaryWriter(const BinaryWriter&) = delete;
    BinaryWriter& operator=(const BinaryWriter&) = delete;
    ~BinaryWriter() { out_.resize(static_cast<std::size_t>(at_ - out_.data())); }

    template <class Enum>
    BinaryWriter& choice(const char* /*key*/, Enum& value, Words /*words*/) {
        return unnamed(value);
    }

    template <class T>
    void one(std::vector<T>& list) {
        whole(list.size());
        for (T& item : list) one(item);
    }
    template <class T>
    void one(std::optional<T>& maybe) {
        whole(maybe ? 1 : 0);
        if (maybe) one(*maybe);
    }
    void one(std::string& text) {
        whole(text.size());
        makeRoom(text.size());
        at_ += text.copy(at_, text.size());
    }
    void one(double& value) {
        constexpr double kLargestShort = 0x1p31;
        const auto bits = std::bit_cast<std::uint64_t>(value);
        const bool isShort = !std::signbit(value) && value < kLargestShort &&
                             static_cast<double>(static_cast<std::int64_t>(value)) == value;
        whole(isShort ? static_cast<std::uint64_t>(value) + 1 : 0);
        if (isShort) return;
        makeRoom(sizeof bits);
        char* const at = at_;
        for (unsigned i = 0; i < sizeof bits; ++i) at[i] = static_cast<char>(bits >> (8 * i));
        at_ = at + sizeof bits;
    }
    template <class T>
    void one(T& value) {
        if constexpr (std::is_same_v<T, std::uint32_t>) {
            // Adding one wraps "no index", the commonest large value, to a single byte.
            whole(static_cast<std::uint32_t>(value + 1));
        } else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
            whole(static_cast<std::uint64_t>(value));
        } else {
            transfer(*this, value);
        }
    }

    void whole(std::uint64_t value) {
        constexpr std::size_t kLongest = 10;
        makeRoom(kLongest);
        char* at = at_;
        for (; value >= 0x80U; value >>= 7U) *at++ = static_cast<char>(value | 0x80U);
        *at++ = static_cast<char>(value);
        at_ = at;
    }

private:
    void makeRoom(std::size_t bytes) {
        if (static_cast<std::size_t>(end_ - at_) < bytes) grow(bytes);
    }
    void grow(std::size_t bytes);

    std::string& out_;
    char* at_;
    char* end_;
    std::size_t step_ = 64;
};

/// After a fault, all further values are zero.
class BinaryReader : public BinaryIo<BinaryReader> {
public:
    explicit BinaryReader(std::string_view in) : in_(in) {}

    bool failed() const { return failed_; }
    /// What has not been read yet.
    std::string_view rest() const { return in_; }

    template <class Enum>
    BinaryReader& choice(const char* /*key*/, Enum& value, Words words) {
        const std::uint64_t number = whole();
        failed_ = failed_ || number >= words.size();
        value = static_cast<Enum>(failed_ ? 0 : number);
        return *this;
    }

    // Growing as items arrive keeps a damaged count from claiming memory.
    template <class T>
    void one(std::vector<T>& list) {
        list.clear();
        for (std::size_t left = count(); left > 0 && !failed_; --left) one(list.emplace_back());
    }
    template <class T>
    void one(std::optional<T>& maybe) {
        maybe.reset();
        if (whole() != 0) one(maybe.emplace());
    }
    void one(std::string& text) { text = take(count()); }
    void one(double& value);
    template <class T>
    void one(T& value) {
        if constexpr (std::is_same_v<T, std::uint32_t>) {
            value = static_cast<std::uint32_t>(whole() - 1);
        } else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
            value = static_cast<T>(whole());
        } else {
            transfer(*this, value);
        }
    }

    std::uint64_t whole();

private:
    /// The size of a list or a text. One that cannot fit in what is left is a fault.
    std::size_t count();
    std::string_view take(std::size_t size);

    std::string_view in_;
    bool failed_ = false;
};

}  // namespace foe
