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
        if (zone.use != AdaptationUse::Own && (zone.minimum != 0 || zone.maximum != 1)) {
            problems.push_back(
                {.message = "The zone's limits are not used. Set its use to own, or reset them.",
                 .path = childPath(path, zone.minimum != 0 ? "minimum" : "maximum"),
                 .severity = Severity::Warning});
        }
        if (zone.id.empty() || taken.insert(zone.id).second) continue;
        problems.push_back({"There is already a zone " + inQuotes(zone.id) + ". Choose another id.",
                            childPath(path, "id")});
    }
}

void checkAdaptation(const Encounter& encounter, Problems& problems) {
    checkLimits(encounter.minIntelligence, encounter.maxIntelligence, "min_intelligence", problems);
}

}  // namespace foe
