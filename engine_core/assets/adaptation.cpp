#include "assets/adaptation.h"

#include "assets/table.h"

namespace foe {

using namespace table;

namespace {

Typed<AdaptationUse> useChoice() {
    return choice<AdaptationUse>(
        {{"inherit", "Inherit"}, {"on", "On"}, {"off", "Off"}, {"own", "Own settings"}});
}

template <class Owner>
void addLimitsAndPar(Record<Owner>& record) {
    record
        .row(&AdaptationRules::minimum, "minimum", "Lowest intelligence", number(0, 1),
             "Adaptation takes the enemies no lower.")
        .row(&AdaptationRules::maximum, "maximum", "Highest intelligence", number(0, 1),
             "Adaptation takes the enemies no higher.")
        .row(&AdaptationRules::defaultPar, "default_par", "Default par",
             number(kLeastPar, kGreatestPar), "The par of an encounter that has none.")
        .unit("turns per enemy");
}

template <class Owner>
void addPace(Record<Owner>& record) {
    record
        .row(&Pace::window, "window", "Window", integer(1, kLongestWindow),
             "How many of the latest scores are averaged.")
        .unit("battles")
        .row(&Pace::deadBand, "dead_band", "Dead band", number(0, 0.5),
             "Nothing changes while the mean score is within this of 0.5.")
        .row(&Pace::step, "step", "Step", number(0, 1),
             "A battle moves intelligence by this times (mean score - 0.5).")
        .row(&Pace::retryFactor, "retry_factor", "Step after a repeated loss", number(0, 1),
             "Each further loss at one encounter multiplies the step by this.")
        .unit("times");
}

/// Shows the rows that follow `use` only under "Own settings".
void showWhenOwn(Type& record) {
    bool follows = false;
    for (Field& field : record.fields) {
        if (follows) {
            field.dependsOn = "use";
            field.shownFor = {"own"};
        }
        follows = follows || field.key == "use";
    }
}

}  // namespace

std::string_view describe(IntelligenceSource source) {
    switch (source) {
        case IntelligenceSource::Given: return "set by the caller";
        case IntelligenceSource::Override: return "the debug override";
        case IntelligenceSource::Adaptive: return "adapted to the player";
        case IntelligenceSource::ProjectLimits: return "held by the project's limits";
        case IntelligenceSource::ZoneLimits: return "held by the zone's limits";
        case IntelligenceSource::EncounterLimits: return "held by the encounter's limits";
        case IntelligenceSource::Encounter: return "the encounter's own";
    }
    return {};
}

Typed<Adaptation> adaptationTable() {
    Record<Adaptation> record;
    record
        .row(&Adaptation::enabled, "enabled", "Adapt to the player", flag(),
             "Otherwise each encounter is fought at its own intelligence.")
        .row(&Adaptation::start, "start", "Starting intelligence", number(0, 1),
             "Where each mode's intelligence stands in a new game.");
    addLimitsAndPar(record);
    addPace(record);
    return record;
}

Typed<Zone> zoneTable() {
    Record<Zone> record;
    record.row(&Zone::id, "id", "Id", name(), "How encounters name it.")
        .row(&Zone::use, "use", "Adaptation", useChoice(),
             "On and Off keep the project's numbers. Own settings is on, with the zone's.");
    addLimitsAndPar(record);
    addPace(record);
    showWhenOwn(record);
    return record;
}

Typed<EncounterAdaptation> encounterAdaptationTable() {
    Record<EncounterAdaptation> record;
    record.row(&EncounterAdaptation::use, "use", "Adaptation", useChoice(),
               "On and Off keep the zone's or the project's numbers. Own settings is on, with "
               "the encounter's.");
    addPace(record);
    showWhenOwn(record);
    return record;
}

}  // namespace foe
