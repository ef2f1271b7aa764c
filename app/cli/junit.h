#pragma once

#include <span>
#include <string>
#include <vector>

namespace foe::cli {

struct TestCase {
    std::string name;
    std::string file;
    bool passed = false;
    std::string message;
};

struct TestSuite {
    std::string name;
    std::vector<TestCase> cases;
};

/// A JUnit XML report, as build servers read it.
std::string junitOf(std::span<const TestSuite> suites);

}  // namespace foe::cli
