#pragma once

#include <string>

#include <fmt/format.h>

#include "base/problem.h"
#include "base/value.h"

namespace foe::cli {

enum class Exit : std::uint8_t { Done = 0, ProblemsFound = 1, BadInput = 2 };

/// What a command has to say, for people and for programs. Only one of the two is printed.
struct Report {
    std::string text;
    Value json = Value::object();
    Exit exit = Exit::Done;

    /// Adds a line to the text.
    template <class... Arguments>
    void say(fmt::format_string<Arguments...> format, Arguments&&... arguments) {
        text += fmt::format(format, std::forward<Arguments>(arguments)...) + '\n';
    }
};

inline void sayProblems(const Problems& problems, Report& report) {
    for (const Problem& problem : problems) {
        report.say("{}: {}", problem.severity == Severity::Error ? "error" : "warning",
                   describe(problem));
    }
}

/// A list of `convert(item)` for each item.
template <class Range, class Convert>
Value listOf(const Range& range, Convert convert) {
    Value list = Value::list();
    for (const auto& item : range) list.items().emplace_back(convert(item));
    return list;
}

inline Value toJson(const Problems& problems) {
    return listOf(problems, [](const Problem& problem) {
        return Value::object(
            {{"file", problem.file},
             {"path", problem.path},
             {"line", problem.line},
             {"column", problem.column},
             {"severity", problem.severity == Severity::Error ? "error" : "warning"},
             {"message", problem.message}});
    });
}

/// One warning, or with no message none, for the key `warnings`.
inline Problems warningsOf(const std::string& message, const std::string& file = {}) {
    if (message.empty()) return {};
    return {{.message = message, .file = file, .severity = Severity::Warning}};
}

}  // namespace foe::cli
