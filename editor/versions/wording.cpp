#include "versions/wording.h"

#include <fmt/format.h>

#include "assets/names.h"
#include "assets/value_io.h"
#include "base/json.h"
#include "project/sentences.h"

namespace foe {
namespace {

std::string scalarWords(const Type& type, const Value& value) {
    const auto scalar = fromValue<Scalar>(type, value);
    if (!scalar.isCurve()) return scalarText(scalar, type.isShare);
    std::vector<std::string> keys;
    keys.reserve(scalar.keys.size());
    for (const Scalar::Key& key : scalar.keys)
        keys.push_back(fmt::format("{} at {}",
                                   scalarText(Scalar::constant(key.value), type.isShare),
                                   numberText(key.intelligence)));
    return fmt::format("a curve ({}) of {}", value["curve"].text(), join(keys, ", "));
}

std::string ruleWords(const Assets& assets, const Rule& rule) {
    std::vector<std::string> conditions;
    conditions.reserve(rule.conditions.size());
    for (const Condition& condition : rule.conditions)
        conditions.push_back(conditionText(assets, condition));
    return fmt::format("{}, {}, {} {}",
                       conditions.empty() ? "always" : "if " + join(conditions, " and "),
                       bandText(rule), effectText(rule), actionText(assets, rule));
}

std::string recordWords(const Assets& assets, const Type& type, const Value& value) {
    const Type& rule = *infoOf(AssetKind::Profile).type->field("rules")->type.element;
    const auto isOf = [&](const Type& other) {
        return std::ranges::equal(type.fields, other.fields, {}, &Field::key, &Field::key);
    };
    if (isOf(rule)) return ruleWords(assets, fromValue<Rule>(type, value));
    if (const Type& condition = *rule.field("conditions")->type.element; isOf(condition))
        return conditionText(assets, fromValue<Condition>(type, value));
    const std::shared_ptr<void> object = type.make();
    Problems ignored;
    readValue(type, value, object.get(), {}, ignored);
    const Value set = toSparseValue(type, object.get());
    std::vector<std::string> parts;
    for (const Field& field : type.fields) {
        if (field.key == "id" || field.key == "name" ||
            (field.key != "kind" && set.find(field.key) == nullptr))
            continue;
        const std::string words =
            valueWords(assets, field.type, toValue(field.type, field.in(object.get())));
        const bool speaksForItself = field.key == "kind" || field.key == "unit";
        parts.push_back(speaksForItself ? words : lowerCase(field.label) + " " + words);
    }
    return parts.empty() ? "the defaults" : join(parts, ", ");
}

std::string containerWords(const Assets& assets, const Type& type, const Value& value) {
    constexpr std::size_t kMostListed = 12;
    const std::size_t size = value.items().size() + value.members().size();
    if (size > kMostListed) return fmt::format("{} entries", size);
    std::vector<std::string> parts;
    for (const Value& item : value.items())
        parts.push_back(valueWords(assets, *type.element, item));
    for (const auto& [key, member] : value.members())
        parts.push_back(valueWords(assets, *type.key, key) + " " +
                        valueWords(assets, *type.element, member));
    return parts.empty() ? "none"
                         : join(parts, type.element->kind == FieldKind::Record ? "; " : ", ");
}

}  // namespace

std::string valueWords(const Assets& assets, const Type& type, const Value& value) {
    if (value.isNull()) return "not set";
    Problems problems;
    readValue(type, value, type.make().get(), {}, problems);
    if (hasErrors(problems)) return writeJsonLine(value);
    const bool isEmpty = value == Value("") || (value == Value(0) && !type.whenEmpty.empty() &&
                                                type.kind != FieldKind::Formula);
    if (isEmpty)
        return type.whenEmpty.empty()
                   ? "empty"
                   : lowerCase(type.whenEmpty.substr(0, 1)) + type.whenEmpty.substr(1);
    switch (type.kind) {
        case FieldKind::Flag: return value.flag() ? "yes" : "no";
        case FieldKind::Number: return type.isShare ? percentText(value.number()) : value.digits();
        case FieldKind::Text:
        case FieldKind::Paragraph: return '"' + value.text() + '"';
        case FieldKind::Choice:
            return std::ranges::find(type.choices, value.text(), &Choice::key)->label;
        case FieldKind::Reference: return displayName(assets, type.domain, value.text());
        case FieldKind::Scalar: return scalarWords(type, value);
        case FieldKind::Duration:
            return value.isText() ? value.text()
                                  : value.digits() + (value.number() == 1 ? " turn" : " turns");
        case FieldKind::Document: return "a recorded situation";
        case FieldKind::Record: return recordWords(assets, type, value);
        case FieldKind::List:
        case FieldKind::Map: return containerWords(assets, type, value);
        default: return value.isText() ? value.text() : value.digits();
    }
}

}  // namespace foe
