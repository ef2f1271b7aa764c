#include "project/formula_help.h"

#include <set>

#include <fmt/format.h>

#include "assets/names.h"
#include "assets/path.h"
#include "assets/scopes.h"

namespace foe {
namespace {

constexpr std::array kFunctions{"abs(", "ceil(", "clamp(", "floor(", "max(",
                                "min(", "pow(",  "round(", "sqrt("};

std::vector<std::string> bareNames(const FormulaScope& scope) {
    std::vector<std::string> words(kFunctions.begin(), kFunctions.end());
    for (const Variable variable : scope.variables) words.emplace_back(nameOf(variable));
    if (scope.actor) words.emplace_back("a.");
    if (scope.target) words.emplace_back("b.");
    return words;
}

/// A unit at full health, as a formula sees it.
struct SampleUnit {
    std::string name = "a default unit";
    int level = 1;
    std::vector<Symbol> tags;
    FormulaUnit seen;

    SampleUnit(const Assets& assets, const Vocabulary& vocabulary, const std::string& id) {
        const auto found = assets.units.find(id);
        const Unit unit = found != assets.units.end() ? found->second : Unit();
        if (found != assets.units.end()) name = displayName(assets, {AssetKind::Unit, id});
        level = unit.level;
        for (const std::string& tag : unit.tags) tags.push_back(symbolOf(tag));
        seen.tags = tags;
        for (const std::string& value : vocabulary.unitValues) {
            const bool isFull =
                value.starts_with("max_") && !isIn(assets, Domain::Attribute, value);
            seen.values.push_back(value == "level"
                                      ? level
                                      : attribute(assets, unit, isFull ? value.substr(4) : value));
        }
    }

private:
    double attribute(const Assets& assets, const Unit& unit, const std::string& id) const {
        if (const auto own = unit.attributes.find(id); own != unit.attributes.end()) {
            FormulaInputs inputs;
            inputs[Variable::Level] = level;
            const Result<Formula> formula = compileFormula(own->second, {}, scopes::attribute());
            return formula ? formula->evaluate(inputs) : 0;
        }
        const std::vector<AttributeSpec>& specs = assets.ruleset().attributes;
        const auto spec = std::ranges::find(specs, id, &AttributeSpec::id);
        return spec != specs.end() ? spec->fallback : 0;
    }
};

/// The asset itself, a unit that uses it, or else a test enemy.
std::string userOf(const Assets& assets, const AssetKey& key) {
    if (key.kind == AssetKind::Unit) return key.id;
    for (const auto& [id, unit] : assets.units) {
        if ((key.kind == AssetKind::Ability && std::ranges::count(unit.abilities, key.id) > 0) ||
            (key.kind == AssetKind::Profile && unit.profile == key.id))
            return id;
    }
    return assets.settings.testEnemies.empty() ? "" : assets.settings.testEnemies.front();
}

/// The number by that key in the nearest record around a path that has one.
double numberNear(const Value& asset, std::string path, const char* key, double fallback) {
    while (!path.empty()) {
        const std::size_t dot = path.rfind('.');
        path.resize(dot == std::string::npos ? 0 : dot);
        const Value* number = valueAt(asset, childPath(path, key));
        if (number != nullptr && number->isNumber()) return number->number();
    }
    return fallback;
}

}  // namespace

Completions completionsAfter(std::string_view text, const Assets& assets,
                             const FormulaScope& scope) {
    const bool inQuote = std::ranges::count(text, '"') % 2 == 1;
    std::size_t start = inQuote ? text.rfind('"') + 1 : text.size();
    while (!inQuote && start > 0 && isNameCharacter(text[start - 1])) --start;
    const std::string_view before = text.substr(0, start);
    const std::string typed = lowerCase(text.substr(start));

    std::vector<std::string> known;
    if (before.ends_with("has(\"")) {
        for (const std::string& status : idsIn(assets, Domain::Status))
            known.push_back(status + "\")");
    } else if (before.ends_with("is(\"")) {
        for (const auto& [id, unit] : assets.units) {
            for (const std::string& tag : unit.tags) known.push_back(tag + "\")");
        }
    } else if ((before.ends_with("a.") && scope.actor) ||
               (before.ends_with("b.") && scope.target)) {
        known = vocabularyOf(assets, assets.ruleset()).unitValues;
        known.insert(known.end(), {"has(\"", "is(\""});
    } else if (!typed.empty() && !inQuote && !before.ends_with('.')) {
        known = bareNames(scope);
    }
    std::set<std::string> fitting;
    for (const std::string& word : known) {
        if (lowerCase(word).starts_with(typed)) fitting.insert(word);
    }
    if (fitting.size() == 1 && fitting.contains(typed)) fitting.clear();
    return {typed.size(), {fitting.begin(), fitting.end()}};
}

std::string sampleOf(const Assets& assets, const AssetKey& key, const Value& asset,
                     const std::string& path) {
    const Value* source = valueAt(asset, path);
    if (source == nullptr || source->text().empty()) return {};
    const FormulaScope& scope = (*typeAt(*infoOf(key.kind).type, path))->scope;
    const Vocabulary vocabulary = vocabularyOf(
        assets, key.kind == AssetKind::Ruleset ? assets.rulesets.at(key.id) : assets.ruleset());
    const Result<Formula> formula = compileFormula(source->text(), vocabulary, scope);
    if (!formula) return {};

    const std::string user = userOf(assets, key);
    const Settings& settings = assets.settings;
    const std::vector<std::string>& foes =
        std::ranges::count(settings.party, user) > 0 ? settings.testEnemies : settings.party;
    const SampleUnit actor(assets, vocabulary, user);
    const SampleUnit target(assets, vocabulary, foes.empty() ? "" : foes.front());
    FormulaInputs inputs{&actor.seen, &target.seen};
    inputs[Variable::Distance] = 2;
    inputs[Variable::Turn] = 1;
    inputs[Variable::Intelligence] = 0.5;
    inputs[Variable::Power] = numberNear(asset, path, "power", 1);
    inputs[Variable::Accuracy] = numberNear(asset, path, "accuracy", 0);
    inputs[Variable::Level] = actor.level;

    const Distribution result = formula->distribution(inputs);
    std::string text = fmt::format("= {:.4g}", result.mean());
    if (result.points().size() > 1)
        text += fmt::format(" on average, {:.4g} to {:.4g},", result.points().front().value,
                            result.points().back().value);
    if (!scope.actor) return text + fmt::format(" at level {}", actor.level);
    return text + " for " + actor.name + (scope.target ? " on " + target.name : "");
}

std::string formulaNames(const Assets& assets, const FormulaScope& scope) {
    std::vector<std::string> names;
    if (scope.dice) names.emplace_back("dice such as 2d6");
    for (const Variable variable : scope.variables) names.emplace_back(nameOf(variable));
    std::string help = "It can use " + join(names, ", ") + ".";
    if (!scope.actor) return help;
    return help +
           (scope.target ? " After a. (the user) or b. (the target): " : " After a. (the unit): ") +
           join(vocabularyOf(assets, assets.ruleset()).unitValues, ", ") +
           R"(, has("status"), is("tag").)";
}

}  // namespace foe
