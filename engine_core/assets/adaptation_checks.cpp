#include "assets/adaptation_checks.h"

#include <algorithm>
#include <set>

#include "assets/path.h"
#include "base/text.h"

namespace foe {
namespace {

void checkLimits(double minimum, double maximum, const std::string& path, Problems& problems) {
    if (minimum <= maximum) return;
    problems.push_back({"The lowest intelligence, " + numberText(minimum) +
                            ", is above the highest, " + numberText(maximum) +
                            ". Lower the one or raise the other.",
                        path});
}

}  // namespace

void checkAdaptation(const Settings& settings, Problems& problems) {
    checkLimits(settings.adaptation.minimum, settings.adaptation.maximum, "adaptation.minimum",
                problems);
    std::set<std::string> taken;
    for (std::size_t i = 0; i < settings.zones.size(); ++i) {
        const Zone& zone = settings.zones[i];
        const std::string path = childPath("zones", std::to_string(i));
        checkLimits(zone.minimum, zone.maximum, childPath(path, "minimum"), problems);
        if (zone.id.empty() || taken.insert(zone.id).second) continue;
        problems.push_back({"There is already a zone " + inQuotes(zone.id) + ". Choose another id.",
                            childPath(path, "id")});
    }
}

void checkAdaptation(const Settings& settings, const Encounter& encounter, Problems& problems) {
    checkLimits(encounter.minIntelligence, encounter.maxIntelligence, "min_intelligence", problems);
    if (encounter.zone.empty()) return;
    std::vector<std::string> zones;
    zones.reserve(settings.zones.size());
    for (const Zone& zone : settings.zones) zones.push_back(zone.id);
    if (std::ranges::count(zones, encounter.zone) > 0) return;
    const std::string hint = suggestion(encounter.zone, zones);
    problems.push_back({"There is no zone " + inQuotes(encounter.zone) + "." +
                            (hint.empty() ? " Add it to the project's zones." : hint),
                        "zone"});
}

}  // namespace foe
