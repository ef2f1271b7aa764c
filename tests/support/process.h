#pragma once

#include <string>
#include <vector>

namespace foe::test {

/// What a program left behind.
struct Finished {
    /// Its exit status, or -1 if it crashed, hung or could not be started.
    int status = -1;
    std::string out;
    std::string error;
};

/// Runs a program to its end, with no shell in between.
Finished runProgram(const std::string& program, const std::vector<std::string>& arguments);

}  // namespace foe::test
