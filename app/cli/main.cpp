#include <algorithm>
#include <cstdio>

#include "base/json.h"
#include "cli/command_line.h"
#include "io/failure.h"

namespace {

using namespace foe;

cli::Report failed(const Problems& problems) {
    for (const Problem& problem : problems) {
        std::fputs(("error: " + describe(problem) + '\n').c_str(), stderr);
    }
    return {
        .json = Value::object({{"error", describe(problems)}, {"problems", cli::toJson(problems)}}),
        .exit = cli::Exit::BadInput};
}

}  // namespace

int main(int count, char** values) {
    const std::span<const char* const> words(values, static_cast<std::size_t>(count));
    // Known before parsing, so that a usage error is JSON too.
    const bool json =
        std::ranges::any_of(words, [](std::string_view word) { return word == "--json"; });
    cli::Report report;
    try {
        report = cli::runCommandLine(words);
    } catch (const Failure& failure) {
        report = failed(failure.problems());
    } catch (const std::exception& error) {
        report = failed({{error.what()}});
    }
    const std::string output = json ? writeJson(report.json) : report.text;
    if (std::fwrite(output.data(), 1, output.size(), stdout) != output.size() ||
        std::fflush(stdout) != 0) {
        report = failed({{"The output cannot be written."}});
    }
    return static_cast<int>(report.exit);
}
