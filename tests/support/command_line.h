#pragma once

#include "base/json.h"
#include "base/text.h"
#include "support/process.h"
#include "support/scratch_project.h"
#include "support/test.h"

/// Running the real `foecraft`, from an executable that defines `FOECRAFT_CLI`.
namespace foe::test {

using Words = std::vector<std::string>;

/// Runs a command with --json, checks its exit status, and gives the one object that it printed.
inline Value answerTo(Words words, int status = 0) {
    words.emplace_back("--json");
    const Finished finished = runProgram(FOECRAFT_CLI, words);
    const Result<Value> answer = parseJson(finished.out);
    [&] {
        QVERIFY2(finished.status == status && answer && answer->isObject(),
                 (join(words, " ") + " gave " + std::to_string(finished.status) + ": " +
                  finished.out + finished.error)
                     .c_str());
    }();
    return answer ? *answer : Value();
}

/// The message of a command that must exit with 2.
inline std::string errorOf(const Words& words) {
    return answerTo(words, 2)["error"].text();
}

/// A command on the `mirror` of a project.
inline Words onMirror(const std::string& command, const ScratchProject& scratch, int battles,
                      const Words& more = {}) {
    Words words{command,  scratch.path(), "--encounter",
                "mirror", "--battles",    std::to_string(battles)};
    words.insert(words.end(), more.begin(), more.end());
    return words;
}

inline std::string printed(const Words& words) {
    return runProgram(FOECRAFT_CLI, words).out;
}

/// Those of the keys that an object lacks.
inline std::string lacking(const Value& object, Words keys) {
    std::erase_if(keys, [&](const std::string& key) { return object.find(key) != nullptr; });
    return join(keys, " ");
}

}  // namespace foe::test
