#pragma once

#include <cassert>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace foe {

/// An error stops the asset from being used; a warning does not.
enum class Severity : std::uint8_t { Error, Warning };

/// Something wrong with input: where it is, its cause and, where one is known, the remedy.
struct Problem {
    std::string message;
    /// Dotted path of the field, such as `effects.0.amount`; empty for a whole file.
    std::string path;
    std::string file;
    /// Counted from 1; 0 when unknown.
    int line = 0;
    int column = 0;
    Severity severity = Severity::Error;

    bool operator==(const Problem&) const = default;
};

using Problems = std::vector<Problem>;

/// One line for people: `file:line: path: message`.
std::string describe(const Problem& problem);

/// One line for each problem.
std::string describe(const Problems& problems);

bool hasErrors(const Problems& problems);

/// A value, or the problems that kept it from being made. The runtime never throws on bad input.
template <class T>
class [[nodiscard]] Result {
public:
    Result(T value) : value_(std::move(value)) {}
    Result(Problem problem) : problems_{std::move(problem)} {}
    Result(Problems problems) : problems_(std::move(problems)) { assert(!problems_.empty()); }

    explicit operator bool() const { return value_.has_value(); }
    T& operator*() { return *value_; }
    const T& operator*() const { return *value_; }
    T* operator->() { return &*value_; }
    const T* operator->() const { return &*value_; }
    /// Empty when there is a value.
    const Problems& problems() const { return problems_; }

private:
    std::optional<T> value_;
    Problems problems_;
};

}  // namespace foe
