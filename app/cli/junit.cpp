#include "cli/junit.h"

#include <sstream>

#include <pugixml.hpp>

namespace foe::cli {
namespace {

/// XML has no way to write most control characters.
std::string printable(std::string text) {
    std::ranges::replace_if(
        text, [](char character) { return character >= 0 && character < ' '; }, ' ');
    return text;
}

void appendSuite(pugi::xml_node root, const std::string& suite, std::span<const TestCase> cases) {
    pugi::xml_node all = root.append_child("testsuite");
    all.append_attribute("name") = suite.c_str();
    all.append_attribute("tests") = cases.size();
    all.append_attribute("failures") = std::ranges::count(cases, false, &TestCase::passed);
    all.append_attribute("errors") = 0;
    for (const TestCase& one : cases) {
        pugi::xml_node node = all.append_child("testcase");
        node.append_attribute("classname") = suite.c_str();
        node.append_attribute("name") = printable(one.name).c_str();
        node.append_attribute("file") = printable(one.file).c_str();
        pugi::xml_node detail = node.append_child(one.passed ? "system-out" : "failure");
        if (!one.passed) detail.append_attribute("message") = printable(one.message).c_str();
        detail.text() = printable(one.message).c_str();
    }
}

}  // namespace

std::string junitOf(std::span<const TestSuite> suites) {
    pugi::xml_document document;
    const pugi::xml_node root = document.append_child("testsuites");
    for (const TestSuite& suite : suites) appendSuite(root, suite.name, suite.cases);
    std::ostringstream out;
    document.save(out, "  ");
    return out.str();
}

}  // namespace foe::cli
