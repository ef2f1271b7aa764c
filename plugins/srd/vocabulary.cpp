#include "srd/vocabulary.h"

#include "base/text.h"

namespace foe::srd {

std::string saveAttribute(std::string_view score) {
    return std::string(score.substr(0, 3)) + "_save";
}

std::string elementOf(std::string_view type, bool magical) {
    return (magical && isAmong(type, kWeaponTypes) ? "magical_" : "") + std::string(type);
}

std::optional<std::string> projectFault(const Assets& project) {
    const Ruleset& ruleset = project.ruleset();
    std::vector<std::string> missing;
    const auto need = [&](const auto& specs, const char* kind, std::string_view id) {
        if (std::ranges::any_of(specs, [&](const auto& spec) { return spec.id == id; })) return;
        missing.push_back(std::string("the ") + kind + " " + inQuotes(id));
    };
    for (const char* id : {"ac", "challenge", kSharedRegain}) {
        need(ruleset.attributes, "attribute", id);
    }
    for (const std::string_view score : kScores) {
        need(ruleset.attributes, "attribute", score);
        need(ruleset.attributes, "attribute", saveAttribute(score));
    }
    need(ruleset.resources, "resource", kSharedPool);
    for (const std::string_view type : kDamageTypes) need(ruleset.elements, "element", type);
    for (const std::string_view type : kWeaponTypes) {
        need(ruleset.elements, "element", elementOf(type, true));
    }
    for (const std::string_view condition : kConditions) {
        if (project.statuses.contains(std::string(condition))) continue;
        missing.push_back("the status " + inQuotes(condition));
    }
    if (missing.empty()) return std::nullopt;

    const std::string more =
        missing.size() > 1 ? " and " + std::to_string(missing.size() - 1) + " more" : "";
    return "These monsters need the d20 rules, and this project lacks " + missing.front() + more +
           ". Make a d20 project (foecraft new DIR --template d20) and import into that.";
}

}  // namespace foe::srd
