#pragma once

#include <span>
#include <string>

namespace foe::cli {

struct TestCase {
    std::string name;
    std::string file;
    bool passed = false;
    std::string message;
};

/// A JUnit XML report of one suite, as build servers read it.
std::string junitOf(const std::string& suite, std::span<const TestCase> cases);

}  // namespace foe::cli
