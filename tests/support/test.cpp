#include "support/test.h"

#include <cstdio>
#include <filesystem>
#include <map>
#include <vector>

namespace foe::test {
namespace {

auto& registry() {
    static std::map<std::string, std::function<std::unique_ptr<QObject>()>> tests;
    return tests;
}

}  // namespace

bool registerTest(const char* file, std::function<std::unique_ptr<QObject>()> make) noexcept {
    return registry().emplace(std::filesystem::path(file).stem().string(), std::move(make)).second;
}

int runTests(int count, char** arguments) {
    std::vector<char*> rest(arguments, arguments + count);
    std::string only;
    if (count > 1 && arguments[1][0] != '-') {
        only = arguments[1];
        rest.erase(rest.begin() + 1);
        if (!registry().contains(only)) {
            std::fprintf(stderr, "There is no test file %s here.\n", only.c_str());
            return 1;
        }
    }
    int failures = 0;
    for (const auto& [name, make] : registry()) {
        if (!only.empty() && name != only) continue;
        failures += QTest::qExec(make().get(), static_cast<int>(rest.size()), rest.data());
    }
    return failures == 0 ? 0 : 1;
}

int scaled(int full) {
    return qEnvironmentVariableIsSet("FOECRAFT_FULL_SIZE") ? full : full / 10;
}

std::string dataFile(const std::string& relative) {
    const std::string folder =
        qEnvironmentVariable("FOECRAFT_DATA", FOECRAFT_SOURCE_DIR "/../shared/data").toStdString();
    const std::string file = folder + "/" + relative;
    return std::filesystem::exists(file) ? file : std::string();
}

std::string containsFault(const std::string& text, const std::string& part) {
    return text.find(part) != std::string::npos ? "" : "No \"" + part + "\" in: " + text;
}

bool dataIsRequired() {
    return qEnvironmentVariableIsSet("FOECRAFT_REQUIRE_DATA");
}

}  // namespace foe::test
