#include "assets/action_checks.h"

namespace foe {
namespace {

void warnAbout(std::string path, std::string message, Problems& problems) {
    problems.push_back(
        {.message = std::move(message), .path = std::move(path), .severity = Severity::Warning});
}

}  // namespace

void checkActionRules(const ActionRules& rules, Problems& problems) {
    const TelegraphRules& times = rules.telegraphs;
    for (const auto& [key, seconds] :
         {std::pair{"light", times.light}, {"heavy", times.heavy}, {"boss", times.boss}}) {
        if (seconds < times.floor)
            warnAbout(std::string("action.telegraphs.") + key,
                      "It is under the floor, so it lasts " + numberText(times.floor) +
                          " s. Raise it, or lower the floor.",
                      problems);
    }
    if (times.floor < TelegraphRules().floor)
        warnAbout("action.telegraphs.floor",
                  "Few players can answer an attack in under " +
                      numberText(TelegraphRules().floor) + " s. Raise it.",
                  problems);
    if (rules.detail.middleWithin < rules.detail.nearWithin)
        warnAbout("action.detail.middle_within",
                  "It is less than the near distance, so no unit is ever in the middle tier.",
                  problems);
}

void checkDirector(const DirectorRules& director, bool isInAction, Problems& problems) {
    if (!director.spawns.empty() && !isInAction)
        warnAbout("action.director.spawns",
                  "They never come, since only an action battle has a director. Change the mode, "
                  "or remove them.",
                  problems);
    if (!director.spawns.empty() && director.calm >= director.peak)
        warnAbout(
            "action.director.calm",
            "It is not below the peak, so the director does not wait for stress to fall. Lower it.",
            problems);
}

void checkBarks(const std::vector<Bark>& barks, Problems& problems) {
    for (std::size_t i = 0; i < barks.size(); ++i) {
        if (barks[i].line.empty())
            warnAbout("barks." + std::to_string(i) + ".line", "It is never said. Give it a line.",
                      problems);
    }
}

}  // namespace foe
