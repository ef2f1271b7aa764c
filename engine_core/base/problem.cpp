#include "base/problem.h"

#include <algorithm>

namespace foe {

std::string describe(const Problem& problem) {
    std::string text = problem.file;
    if (problem.line > 0) {
        text += (text.empty() ? "line " : ":") + std::to_string(problem.line);
        if (problem.column > 0) text += ":" + std::to_string(problem.column);
    }
    if (!text.empty()) text += ": ";
    if (!problem.path.empty()) text += problem.path + ": ";
    return text + problem.message;
}

std::string describe(const Problems& problems) {
    std::string text;
    for (const Problem& problem : problems) text += (text.empty() ? "" : "\n") + describe(problem);
    return text;
}

bool hasErrors(const Problems& problems) {
    return std::ranges::any_of(problems,
                               [](const Problem& one) { return one.severity == Severity::Error; });
}

}  // namespace foe
