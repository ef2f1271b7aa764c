#pragma once

#include <QImage>
#include <QProcess>

#include "support/process.h"
#include "support/scratch_project.h"
#include "support/test.h"

/// What the tests in real engines share.
namespace foe::test {

/// The path of a program, from `FOECRAFT_<NAME>` or else `PATH`; empty if it is not installed.
std::string programNamed(const char* name);
/// Whether `FOECRAFT_REQUIRE_ENGINES` lists it.
bool isRequired(const char* name);

/// The sample, exported. Its profile `coded` asks for a scorer, a condition and a policy, and all
/// the units of `mirror` are raiders.
class Shipped {
public:
    explicit Shipped(const std::string& target);

    /// Exports again, after the project has been edited and saved.
    void exportTo(const std::string& target) const;
    const std::filesystem::path& project() const { return scratch_.path(); }

    std::string pathOf(const std::string& file) const { return (folder_ / file).string(); }
    /// Copies a file of `games/` into the export.
    std::string add(const std::string& file, const std::string& as = {}) const;
    /// Writes the example in a language from that engine's guide into the export.
    std::string addExample(const std::string& guide, const std::string& language,
                           const std::string& as, const std::string& ending = {}) const;
    /// A program that keeps its settings within the scratch folder, as arguments for `env`.
    std::vector<std::string> confined(std::vector<std::string> command) const;
    Finished run(std::vector<std::string> command) const;

    /// What a tour of a binding must print, each line after "> ".
    void checkTour(const Finished& tour) const;
    /// The first line of that.
    std::string referenceLine() const;
    /// Starts a game that plays `mirror` for good and prints "> port N". Then the studio connects,
    /// changes a weight, and must see the game's decisions use it.
    void checkHotReload(std::vector<std::string> command) const;

private:
    ScratchProject scratch_;
    std::filesystem::path folder_ = scratch_.beside("a gäme");
};

/// The lines that start with "> ", without that.
std::string saidIn(const Finished& finished);
/// Whether a demo's picture shows both sides, each in its colour.
bool showsBothSides(const std::string& picture);

}  // namespace foe::test

/// Leaves the test unless a program is installed.
#define FOE_NEED_PROGRAM(name)                                    \
    do {                                                          \
        if (!foe::test::programNamed(name).empty()) break;        \
        if (foe::test::isRequired(name)) QFAIL("Missing: " name); \
        QSKIP(name " is not installed");                          \
    } while (false)
