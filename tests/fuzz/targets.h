#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "assets/pack.h"
#include "project/project.h"

/// What the fuzzer feeds: one target for each kind of input that Foecraft parses.
namespace foe::fuzz {

using Seeds = std::vector<std::string>;

struct Target {
    std::string_view name;
    /// Sound inputs to start from.
    Seeds (*seeds)();
    /// Reads an input, and uses what it got as the product would. False if it is refused, and so is
    /// a `Failure`. Any other exception is a fault.
    bool (*take)(std::string_view input);
};

std::vector<Target> assetTargets();
std::vector<Target> recordTargets();
std::vector<Target> importTargets();

/// All of those.
const std::vector<Target>& targets();
/// Throws `Failure`, with the nearest name.
const Target& targetCalled(std::string_view name);
/// As `take`, with a `Failure` as false.
bool feed(const Target& target, std::string_view input);

/// In a trace, it stands for a pack's frames, which would otherwise take nearly every mutation.
inline constexpr std::string_view kPackMark = "<pack>";

/// Throws what no caller catches.
void require(bool holds, const std::string& what);

/// A folder that lasts until the program ends.
const std::filesystem::path& scratchFolder();
/// One of each template, which every target must leave as it found it.
Project& projectFrom(const std::string& templateId);
/// Some inputs start with a line that says what the rest is.
std::pair<std::string, std::string_view> splitLabel(std::string_view input);

/// Makes changes for as long as it lives.
class Trial {
public:
    Trial(Project& project, const Project::Changes& changes);
    Trial(const Trial&) = delete;
    Trial& operator=(const Trial&) = delete;
    ~Trial();

private:
    Project& project_;
    Project::Changes undoing_;
};

}  // namespace foe::fuzz
