#pragma once

#include <stdexcept>

#include "base/problem.h"

namespace foe {

/// Thrown by the tools (never by the runtime) when bad input or the disk stops a job. Each command
/// and each action of the studio catches it and shows the problems.
class Failure : public std::runtime_error {
public:
    explicit Failure(Problems problems)
        : std::runtime_error(describe(problems)), problems_(std::move(problems)) {}
    explicit Failure(std::string message, std::string file = {})
        : Failure(Problems{{.message = std::move(message), .file = std::move(file)}}) {}

    const Problems& problems() const { return problems_; }

private:
    Problems problems_;
};

/// The value, or a `Failure` whose problems name `file` unless they name one already.
template <class T>
T valueOrThrow(Result<T> result, const std::string& file = {}) {
    if (result) return std::move(*result);
    Problems problems = result.problems();
    for (Problem& problem : problems) {
        if (problem.file.empty()) problem.file = file;
    }
    throw Failure(std::move(problems));
}

}  // namespace foe
