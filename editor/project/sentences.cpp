#include "project/sentences.h"

#include <cmath>

#include <fmt/format.h>

#include "assets/names.h"
#include "assets/path.h"
#include "brain/condition_kinds.h"
#include "brain/scorer_kinds.h"
#include "log/narration.h"
#include "project/editing.h"

namespace foe {
namespace {

constexpr std::array kWhom{"it",    "the target", "an ally",  "it or an ally",
                           "a foe", "every ally", "every foe"};
constexpr std::array kCompare{"below", "at most", "exactly", "at least", "above", "a multiple of"};
constexpr std::array kCounted{"allies standing", "foes standing", "allies fallen", "foes fallen"};
constexpr std::array kModes{"in turns", "in active time", "on a grid", "gridless", "in real time"};
constexpr std::array kAims{"", " on itself", " on another ally", " on a foe"};
constexpr std::array kScored{"foes", "allies", "targets"};
constexpr std::array kCallings{"casters and healers", "casters", "healers"};

template <class Words, class Enum>
const char* wordFor(const Words& words, Enum value) {
    return words[static_cast<std::size_t>(value)];
}

std::string nameIn(const Assets& assets, Domain domain, const std::string& id) {
    return id.empty() ? "…" : displayName(assets, domain, id);
}

std::string namesIn(const Assets& assets, Domain domain, const std::vector<std::string>& ids,
                    const char* separator = ", ") {
    std::vector<std::string> names;
    names.reserve(ids.size());
    for (const std::string& id : ids) names.push_back(nameIn(assets, domain, id));
    return join(names, separator);
}

std::string conditionsText(const Assets& assets, const std::vector<Condition>& conditions,
                           const char* separator) {
    std::vector<std::string> parts;
    parts.reserve(conditions.size());
    for (const Condition& one : conditions) parts.push_back(conditionText(assets, one));
    return parts.empty() ? "…" : join(parts, separator);
}

std::string summonText(const Assets& assets, const Summon& summon) {
    std::string text =
        fmt::format("+{} {}", summon.count, nameIn(assets, Domain::Unit, summon.unit));
    if (summon.duration.amount == 0) return text;
    return text + ", " +
           (summon.duration.inSeconds
                ? numberText(summon.duration.amount) + " s"
                : counted(static_cast<std::uint64_t>(summon.duration.amount), "turn"));
}

}  // namespace

std::string percentText(double share) {
    return fmt::format("{:.10g}%", share * 100);
}

std::string scalarText(const Scalar& scalar, bool asPercent) {
    const auto text = [&](double value) {
        return asPercent ? percentText(value) : fmt::format("{:.6g}", value);
    };
    if (scalar.shape == Scalar::Shape::Constant) return text(scalar.at(0));
    return text(scalar.at(0)) + (scalar.isCurve() ? " curving to " : " to ") + text(scalar.at(1));
}

std::string fieldTrail(const Assets& assets, AssetKind kind, const std::string& path) {
    std::vector<std::string> labels;
    const Type* type = infoOf(kind).type;
    std::string walked;
    for (const std::string& key : splitPath(path)) {
        const Field* field = type != nullptr ? type->field(key) : nullptr;
        const std::optional<double> position = parseNumber(key);
        if (type != nullptr && type->kind == FieldKind::List && position) {
            labels.back() =
                fmt::format("{} {}", nameFromId(entryNoun(*type, walked)), *position + 1);
        } else if (type != nullptr && type->key && type->key->kind == FieldKind::Reference) {
            labels.push_back(displayName(assets, type->key->domain, key));
        } else {
            labels.push_back(field != nullptr ? field->label : key);
        }
        if (type != nullptr) type = field != nullptr ? &field->type : type->element.get();
        walked = childPath(walked, key);
    }
    return join(labels, " › ");
}

bool comparesAShare(const Condition& condition) {
    return kindOf(condition).reads("measure") && condition.measured == Measured::Share;
}

std::string conditionText(const Assets& assets, const Condition& condition) {
    static const std::map<std::string_view, std::string_view> patterns{
        {"health", "{who} {is} {compare} HP"},
        {"resource", "{who} {is} {compare} {resource}"},
        {"attribute", "the {attribute} of {who} {is} {compare}"},
        {"weak_to", "{who} {is} weak to {element}"},
        {"has_status", "{who} {has} {status}"},
        {"enemies_in_range", "the count of foes within {range} m of {who} {is} {compare}"},
        {"unit_count", "the count of {counted} {is} {compare}"},
        {"turn", "{clock} {is} {compare}"},
        {"phase", "{who} {is} in the phase {name}"},
        {"intelligence", "intelligence {is} {compare}"},
        {"target_is_focus", "the target {is} the team's focus"},
        {"has_tag", "{who} {is} tagged {name}"},
        {"equipped", "{who} {has} {name} equipped"},
        {"row", "{who} {is} in the {row} row"},
        {"position", "{who} {is} within {range} m of {place}"},
        {"identity", "{who} {is} {unit}"},
        {"mode", "the battle {is} {mode}"},
        {"flag", "the flag {name} {is} raised"},
        {"team_value", "{team} {name} {is} {compare}"},
        {"formula", "{formula} {is} true"},
        {"custom", "the game's {callback} {is} true of {who}"},
        {"any_of", "{either} {any}"}};
    const ConditionKind& kind = kindOf(condition);
    const auto pattern = patterns.find(kind.key);
    const bool no = condition.negated;
    if (pattern == patterns.end()) return (no ? "not " : "") + lowerCase(kind.label);
    using fmt::arg;
    return fmt::format(
        fmt::runtime(pattern->second), arg("who", wordFor(kWhom, condition.who)),
        arg("is", no ? "is not" : "is"), arg("has", no ? "does not have" : "has"),
        arg("compare", wordFor(kCompare, condition.compare) +
                           (" " + scalarText(condition.value, comparesAShare(condition)))),
        arg("resource", nameIn(assets, Domain::Resource, condition.resource)),
        arg("attribute", nameIn(assets, Domain::Attribute, condition.attribute)),
        arg("element", nameIn(assets, Domain::Element, condition.element)),
        arg("status", nameIn(assets, Domain::Status, condition.status)),
        arg("unit", nameIn(assets, Domain::Unit, condition.unit)),
        arg("range", scalarText(condition.range)),
        arg("counted", wordFor(kCounted, condition.counted)),
        arg("clock", condition.clock == Counter::Round ? "the round" : "its turn"),
        arg("name", condition.name.empty() ? "…" : condition.name),
        arg("row", condition.row == Row::Front ? "front" : "back"),
        arg("place", fmt::format("{}, {}, {}", condition.x, condition.y, condition.z)),
        arg("mode", wordFor(kModes, condition.mode)),
        arg("team", condition.team == Whose::Own ? "its team's" : "the other team's"),
        arg("formula", condition.formula), arg("callback", inQuotes(condition.callback)),
        arg("either", no ? "neither" : "either"),
        arg("any", conditionsText(assets, condition.conditions, no ? " nor " : " or ")));
}

std::string bandText(const Rule& rule) {
    if (rule.from == 0 && rule.to == 1) return "at any intelligence";
    if (rule.from == 0) return "up to intelligence " + numberText(rule.to);
    return "from intelligence " + numberText(rule.from) +
           (rule.to == 1 ? "" : " to " + numberText(rule.to));
}

std::string effectText(const Rule& rule) {
    if (rule.effect == RuleEffect::Bonus)
        return fmt::format("add {}{} to", rule.bonus.at(0) >= 0 ? "+" : "", scalarText(rule.bonus));
    return rule.effect == RuleEffect::Force ? "force" : "forbid";
}

std::string actionText(const Assets& assets, const Rule& rule) {
    std::string what;
    switch (rule.action) {
        case RuleAction::Ability:
            what = namesIn(assets, Domain::Action, rule.abilities, " or ");
            break;
        case RuleAction::Item:
            what = rule.item.empty() ? "" : nameIn(assets, Domain::Item, rule.item);
            break;
        case RuleAction::Tag: what = rule.tag.empty() ? "" : rule.tag + " abilities"; break;
        case RuleAction::Any: what = "any action"; break;
        case RuleAction::Guard: return "guarding";
        case RuleAction::Wait: return "waiting";
        case RuleAction::Flee: return "fleeing";
    }
    return what.empty() ? what : what + wordFor(kAims, rule.aim);
}

std::string scorerText(const Assets& assets, const Scorer& scorer) {
    static const std::map<std::string_view, std::string_view> patterns{
        {"target_status", "{whom} that have {status}"},
        {"target_missing_hp", "{whom} that are hurt"},
        {"target_threat", "{whom} that are dangerous"},
        {"caster_or_healer", "{whom} that are {calling}"},
        {"preferred_range", "foes {range} m away"},
        {"ally_needs_protection", "allies that need protection"},
        {"area_value", "areas that catch several units"},
        {"sets_up_combo", "setting up a combo"},
        {"custom", "the game's {callback}"},
        {"formula", "{formula}, on {whom}"}};
    const auto pattern = patterns.find(kindOf(scorer).key);
    if (pattern == patterns.end()) return lowerCase(kindOf(scorer).label);
    return fmt::format(fmt::runtime(pattern->second), fmt::arg("whom", wordFor(kScored, scorer.on)),
                       fmt::arg("status", nameIn(assets, Domain::Status, scorer.status)),
                       fmt::arg("calling", wordFor(kCallings, scorer.calling)),
                       fmt::arg("range", scalarText(scorer.range)),
                       fmt::arg("formula", scorer.formula),
                       fmt::arg("callback", inQuotes(scorer.callback)));
}

std::string triggerText(const Assets& assets, const Phase& phase) {
    std::vector<std::string> parts;
    if (phase.hpBelow > 0) parts.push_back(percentText(phase.hpBelow) + " HP");
    if (phase.turn > 0) parts.push_back(fmt::format("turn {}", phase.turn));
    if (phase.alliesDown > 0)
        parts.push_back(
            fmt::format("{} {} down", phase.alliesDown, phase.alliesDown == 1 ? "ally" : "allies"));
    if (!phase.conditions.empty())
        parts.push_back(conditionsText(assets, phase.conditions, " and "));
    if (phase.unskippable) parts.emplace_back("a lethal hit");
    return join(parts, " or ");
}

std::vector<PhaseEffect> effectsOf(const Assets& assets, const Phase& phase) {
    const Scene& then = phase.then;
    std::vector<PhaseEffect> effects;
    const auto add = [&](bool has, const std::string& key, std::string text) {
        if (has) effects.push_back({"then." + key, std::move(text)});
    };
    for (std::size_t i = 0; i < then.summons.size(); ++i)
        add(true, fmt::format("summons.{}", i), summonText(assets, then.summons[i]));
    add(then.secondWind != 0, "second_wind", "Second wind " + percentText(then.secondWind));
    add(!then.profile.empty(), "profile", "→ " + nameIn(assets, Domain::Profile, then.profile));
    add(!then.gainStatuses.empty(), "gain_statuses",
        "Gains " + namesIn(assets, Domain::Status, then.gainStatuses));
    add(!then.loseStatuses.empty(), "lose_statuses",
        "Loses " + namesIn(assets, Domain::Status, then.loseStatuses));
    add(!then.gainAbilities.empty(), "gain_abilities",
        "Learns " + namesIn(assets, Domain::Action, then.gainAbilities));
    add(!then.loseAbilities.empty(), "lose_abilities",
        "Forgets " + namesIn(assets, Domain::Action, then.loseAbilities));
    add(!then.banner.empty(), "banner", "Banner");
    add(!then.line.empty(), "line", "Line");
    add(!then.cinematic.empty(), "cinematic", "Cinematic");
    add(!then.flags.empty(), "flags", counted(then.flags.size(), "flag"));
    add(!then.teamValues.empty(), "team_values", counted(then.teamValues.size(), "team value"));
    if (!phase.rules.empty()) effects.push_back({"rules", counted(phase.rules.size(), "rule")});
    return effects;
}

}  // namespace foe
