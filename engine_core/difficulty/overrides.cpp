#include "difficulty/overrides.h"

#include <algorithm>

namespace foe {
namespace {

bool isOn(AdaptationUse use, bool inherited) {
    return use == AdaptationUse::Inherit ? inherited : use != AdaptationUse::Off;
}

}  // namespace

AdaptationInForce adaptationAt(const Settings& settings, const Encounter& encounter) {
    const auto zone = std::ranges::find(settings.zones, encounter.zone, &Zone::id);
    const bool inZone = !encounter.zone.empty() && zone != settings.zones.end();
    const AdaptationUse zoneUse = inZone ? zone->use : AdaptationUse::Inherit;
    const bool zoneRules = zoneUse == AdaptationUse::Own;
    const AdaptationRules* rules = &settings.adaptation;
    if (zoneRules) rules = &*zone;
    const Pace* pace = rules;
    if (encounter.adaptation.use == AdaptationUse::Own) pace = &encounter.adaptation;

    return {
        .enabled = isOn(encounter.adaptation.use, isOn(zoneUse, settings.adaptation.enabled)),
        .pace = *pace,
        .minimum = rules->minimum,
        .maximum = rules->maximum,
        .limits = zoneRules ? IntelligenceSource::ZoneLimits : IntelligenceSource::ProjectLimits,
        .par = encounter.par > 0 ? encounter.par : rules->defaultPar};
}

}  // namespace foe
