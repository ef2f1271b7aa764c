#include "sheets/provisions.h"

#include <fmt/format.h>

#include "assets/names.h"
#include "log/narration.h"
#include "project/editing.h"

namespace foe::sheets {
namespace {

void extendRuleset(const Project& project, SheetPlan& plan) {
    const AssetKey key{AssetKind::Ruleset, project.assets().settings.ruleset};
    std::vector<FieldEdit> edits;
    for (const Domain domain : {Domain::Attribute, Domain::Resource, Domain::Element}) {
        if (std::ranges::count(plan.newNames, domain, &NewName::domain) == 0) continue;
        const std::string list = singularOf(domain) + "s";
        Value entries = ownList(project, key, list);
        std::vector<std::string> ids;
        for (const NewName& added : plan.newNames) {
            if (added.domain != domain) continue;
            entries.items().push_back(Value::object({{"id", added.id}}));
            ids.push_back(added.id);
        }
        edits.push_back({list, std::move(entries)});
        plan.notes.push_back(fmt::format("New {} in the ruleset: {}.",
                                         ids.size() == 1 ? singularOf(domain) : list,
                                         join(ids, ", ")));
    }
    if (edits.empty()) return;
    plan.import.changes[key] = withValues(project, key, std::move(edits));
    plan.import.supporting.push_back(key);
}

/// Where the ruleset's damage is only an ability's power, a middling unit should take five hits.
double basicPower(const Project& project, const Reading& reading) {
    if (project.assets().ruleset().damage.find("a.") != std::string::npos) return 1;
    std::vector<double> health;
    health.reserve(reading.entries.size());
    for (const Entry& entry : reading.entries)
        health.push_back(entry.body["attributes"][kHealthAttribute].number());
    std::ranges::sort(health);
    return std::max(1.0, std::round(health[health.size() / 2] / 5));
}

void armUnits(const Project& project, const Reading& reading, SheetPlan& plan) {
    const auto isAbilities = [](const std::string& path) { return path.starts_with("abilities"); };
    if (plan.added.empty() || std::ranges::any_of(reading.paths, isAbilities) ||
        project.assets().settings.ownRules.enabled)
        return;
    const AssetKey attack{AssetKind::Ability, kBasicAttack};
    if (!project.folder().contains(attack)) {
        const Value effect =
            Value::object({{"kind", "damage"}, {"power", basicPower(project, reading)}});
        plan.import.changes[attack] = Value::object(
            {{"name", "Basic attack"}, {"melee", true}, {"effects", Value::list({effect})}});
        plan.import.supporting.push_back(attack);
    }
    for (const std::string& id : plan.added)
        plan.import.changes[{AssetKind::Unit, id}]->set("abilities", Value::list({attack.id}));
    plan.notes.push_back(fmt::format("No column gives abilities, so {} got Basic attack.",
                                     counted(plan.added.size(), "new unit")));
}

void noteLookalikes(const Project& project, SheetPlan& plan) {
    for (const NewName& added : plan.newNames) {
        if (added.domain != Domain::Attribute) continue;
        std::string element;
        if (added.id.ends_with("_weakness") || added.id.ends_with("_resistance"))
            element = added.id.substr(0, added.id.rfind('_'));
        for (const ElementSpec& known : project.assets().ruleset().elements) {
            if (("_" + added.id + "_").find("_" + known.id + "_") != std::string::npos)
                element = known.id;
        }
        if (element.empty()) continue;
        plan.notes.push_back(
            fmt::format("{0} does nothing unless a formula reads it. For a multiplier of {1} "
                        "damage, {2}map it to weaknesses.{1}.",
                        added.id, element,
                        isIn(project.assets(), Domain::Element, element)
                            ? ""
                            : "add that element to the ruleset, and "));
    }
}

void noteUnusedRulesets(const Project& project, SheetPlan& plan) {
    for (const std::string& id : plan.added) {
        plan.notes.push_back(fmt::format(
            "Battles still use the ruleset {}. To use {}, choose it in the project's settings.",
            project.assets().settings.ruleset, id));
    }
}

void noteUnitsWithoutHealth(SheetPlan& plan) {
    std::vector<std::string> ids = plan.added;
    std::erase_if(ids, [&](const std::string& id) {
        return !(*plan.import.changes[{AssetKind::Unit, id}])["attributes"][kHealthAttribute]
                    .isNull();
    });
    if (ids.empty()) return;
    plan.notes.push_back(fmt::format(
        "The sheet gives no HP for {}, so that is {}. If a column has it, map that to hp.",
        ids.size() == 1 ? ids.front() : counted(ids.size(), "new unit"),
        Unit().attributes.at(kHealthAttribute)));
}

void aimHealing(const Reading& reading, SheetPlan& plan) {
    if (std::ranges::count(reading.paths, "target") > 0 ||
        std::ranges::count(reading.paths, "effects") > 0)
        return;
    std::vector<std::string> aimed;
    for (const std::string& id : plan.added) {
        Value& body = *plan.import.changes[{AssetKind::Ability, id}];
        if (body["effects"]["0"]["kind"].text() != "heal") continue;
        body.set("target", "ally");
        aimed.push_back(id);
    }
    if (!aimed.empty())
        plan.notes.push_back(
            "No column gives a target, so these heal an ally: " + join(aimed, ", ") + ".");
}

}  // namespace

void provide(const Project& project, const Reading& reading, SheetPlan& plan) {
    extendRuleset(project, plan);
    noteLookalikes(project, plan);
    if (plan.layout.kind == AssetKind::Ruleset) noteUnusedRulesets(project, plan);
    if (plan.layout.kind == AssetKind::Unit) {
        armUnits(project, reading, plan);
        noteUnitsWithoutHealth(plan);
    }
    if (plan.layout.kind == AssetKind::Ability) aimHealing(reading, plan);
}

}  // namespace foe::sheets
