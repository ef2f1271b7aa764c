#pragma once

#include <cstddef>
#include <cstring>
#include <map>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "foecraft/foecraft.h"

/// The C API as data. The tables themselves are generated from its headers.
namespace foe::godot {

enum class Kind : std::uint8_t {
    Signed,
    Unsigned,
    Wide,
    Number,
    Flag,
    Index,
    Text,
    Chars,
    Vector,
    /// Given out as an array of three doubles.
    ExactVector,
    Array,
    /// A pointer, and a size in the word after it.
    Bytes,
    Handle,
    Struct,
};

enum class Passed : std::uint8_t { Value, Pointer, Out, Error };

/// A member, a parameter or a result.
struct Slot {
    const char* name;
    Kind kind;
    /// The kind and the C type of an array's items; else its own.
    Kind itemKind;
    std::string_view type;
    Passed passed;
    /// For a member: where it is, and the flag without which it is ignored.
    std::size_t offset;
    std::uint32_t flag;
};

struct Layout {
    std::size_t size;
    std::vector<Slot> members;
};

/// Holds one argument or result, in its first bytes.
using Word = std::uint64_t;
static_assert(sizeof(void*) == sizeof(Word), "The extension is for 64-bit systems.");

struct Function {
    Word (*call)(const Word* arguments);
    /// Nothing if it returns a status.
    std::optional<Slot> result;
    std::vector<Slot> parameters;
};

using Layouts = std::map<std::string_view, Layout>;
using Functions = std::map<std::string_view, Function>;

/// By their names in C.
const Layouts& layouts();
const Functions& functions();

// NOLINTBEGIN(bugprone-sizeof-expression, bugprone-multi-level-implicit-pointer-conversion)
template <class T>
T load(const void* place) {
    T value;
    std::memcpy(&value, place, sizeof(T));
    return value;
}

template <class T>
void store(void* place, T value) {
    std::memcpy(place, &value, sizeof(T));
}
// NOLINTEND(bugprone-sizeof-expression, bugprone-multi-level-implicit-pointer-conversion)

template <class Result, class... Parameters>
Word callUnpacked(Result (*function)(Parameters...), [[maybe_unused]] const Word* arguments) {
    Word result = 0;
    [&]<std::size_t... Positions>(std::index_sequence<Positions...>) {
        store(&result, function(load<Parameters>(arguments + Positions)...));
    }(std::index_sequence_for<Parameters...>());
    return result;
}

template <auto CFunction>
Word callWith(const Word* arguments) {
    return callUnpacked(CFunction, arguments);
}

}  // namespace foe::godot
