#include <algorithm>
#include <cmath>
#include <limits>

#include "assets/curve_names.h"
#include "assets/duration.h"
#include "assets/path.h"
#include "assets/value_io.h"
#include "base/text.h"

namespace foe {
namespace {

bool isPair(const Value& value) {
    return value.items().size() == 2 && value.items()[0].isNumber() && value.items()[1].isNumber();
}

bool isWhole(const Value& value) {
    return value.isNumber() && std::floor(value.number()) == value.number();
}

std::optional<Scalar> scalarFrom(const Value& value) {
    if (value.isNumber()) return Scalar::constant(value.number());
    if (isPair(value)) return Scalar::range(value.items()[0].number(), value.items()[1].number());

    const auto* curve = std::ranges::find(kCurveNames, value["curve"].text(), &CurveName::key);
    const std::vector<Value>& keys = value["keys"].items();
    if (curve == kCurveNames.end() || keys.empty() || !std::ranges::all_of(keys, isPair)) {
        return std::nullopt;
    }
    Scalar scalar{curve->shape, {}};
    for (const Value& key : keys) {
        scalar.keys.push_back({key.items()[0].number(), key.items()[1].number()});
    }
    std::ranges::stable_sort(scalar.keys, {}, &Scalar::Key::intelligence);
    return scalar;
}

std::optional<Duration> durationFrom(const Value& value) {
    if (isWhole(value)) return Duration{value.number(), false};
    std::string_view text = value.text();
    if (!text.ends_with('s')) return std::nullopt;
    text.remove_suffix(text.ends_with(" s") ? 2 : 1);
    const std::optional<double> seconds = parseNumber(text);
    return seconds ? std::optional(Duration{*seconds, true}) : std::nullopt;
}

template <class T>
bool store(void* object, const std::optional<T>& value) {
    if (value) *static_cast<T*>(object) = *value;
    return value.has_value();
}

template <class T>
bool storeIf(bool fits, void* object, const T& value) {
    if (fits) *static_cast<T*>(object) = value;
    return fits;
}

/// Reads anything that is not a record, a list or a map. False if the value does not fit.
bool readPlain(const Type& type, const Value& value, void* object) {
    switch (type.kind) {
        case FieldKind::Flag:
            return storeIf(value.kind() == Value::Kind::Flag, object, value.flag());
        case FieldKind::Number: return storeIf(value.isNumber(), object, value.number());
        case FieldKind::Integer: {
            // Validation then reports a number that had to be cut down as out of range.
            constexpr double kLargest = std::numeric_limits<int>::max();
            const double number = std::clamp(value.number(), -kLargest, kLargest);
            return storeIf(isWhole(value), object, static_cast<int>(number));
        }
        case FieldKind::Choice: {
            const auto found = std::ranges::find(type.choices, value.text(), &Choice::key);
            return storeIf(found != type.choices.end(), object,
                           static_cast<std::uint8_t>(found - type.choices.begin()));
        }
        case FieldKind::Formula:
            if (value.isNumber()) return storeIf(true, object, numberText(value.number()));
            return storeIf(value.isText(), object, value.text());
        case FieldKind::Scalar: return store(object, scalarFrom(value));
        case FieldKind::Duration: return store(object, durationFrom(value));
        case FieldKind::Document: return storeIf(value.isObject(), object, value);
        default: return storeIf(value.isText(), object, value.text());
    }
}

std::string mismatch(const Type& type, const Value& value) {
    const bool namesCurve =
        std::ranges::count(kCurveNames, value["curve"].text(), &CurveName::key) > 0;
    if (type.kind == FieldKind::Scalar && namesCurve) {
        return R"(A curve needs one or more "keys", each a pair such as [0.5, 2].)";
    }
    if (type.kind == FieldKind::Choice && value.isText()) {
        std::vector<std::string> keys(type.choices.size());
        std::ranges::transform(type.choices, keys.begin(), &Choice::key);
        const std::string hint = suggestion(value.text(), keys);
        if (hint.ends_with('?') && keys.size() > 4)
            return "There is no choice " + inQuotes(value.text()) + "." + hint;
    }
    return "Expected " + expectation(type) + ", but found " + describe(value) + ".";
}

void readMembers(const Type& type, const Value& value, void* object, const std::string& path,
                 Problems& problems) {
    for (const auto& [key, member] : value.members()) {
        const std::string inner = childPath(path, key);
        if (type.kind == FieldKind::Map) {
            readValue(*type.element, member, type.container->add(object, key), inner, problems);
        } else if (const Field* field = type.field(key)) {
            readValue(field->type, member, field->address(object), inner, problems);
        } else {
            problems.push_back(
                {.message = unknownField(type, key) + " It is kept, and has no effect.",
                 .path = inner,
                 .line = member.line(),
                 .severity = Severity::Warning});
        }
    }
}

void readItems(const Type& type, const Value& value, void* object, const std::string& path,
               Problems& problems) {
    type.container->clear(object);
    std::size_t index = 0;
    for (const Value& item : value.items()) {
        const std::string key = std::to_string(index++);
        readValue(*type.element, item, type.container->add(object, key), childPath(path, key),
                  problems);
    }
}

}  // namespace

void readValue(const Type& type, const Value& value, void* object, const std::string& path,
               Problems& problems) {
    const bool takesObject = type.kind == FieldKind::Record || type.kind == FieldKind::Map;
    const bool takesList = type.kind == FieldKind::List;
    if (takesObject && value.isObject()) {
        readMembers(type, value, object, path, problems);
    } else if (takesList && value.isList()) {
        readItems(type, value, object, path, problems);
    } else if (takesObject || takesList || !readPlain(type, value, object)) {
        problems.push_back({.message = mismatch(type, value), .path = path, .line = value.line()});
    }
}

std::string expectation(const Type& type) {
    switch (type.kind) {
        case FieldKind::Flag: return "true or false";
        case FieldKind::Integer: return "a whole number";
        case FieldKind::Number: return "a number";
        case FieldKind::Text:
        case FieldKind::Paragraph: return "text in quotes";
        case FieldKind::Name:
        case FieldKind::Reference: return "an id in quotes";
        case FieldKind::Formula: return "a number, or a formula in quotes";
        case FieldKind::Duration: return R"(whole turns such as 3, or seconds such as "4.5s")";
        case FieldKind::Scalar:
            return R"(a number, a range such as [0, 1], or a curve such as )"
                   R"({"curve": "smooth", "keys": [[0, 0], [1, 2]]} (steps, lines or smooth))";
        case FieldKind::List: return "a list in [ ]";
        case FieldKind::Document:
        case FieldKind::Record:
        case FieldKind::Map: return "an object in { }";
        case FieldKind::Choice: break;
    }
    std::vector<std::string> keys;
    keys.reserve(type.choices.size());
    for (const Choice& choice : type.choices) keys.push_back(inQuotes(choice.key));
    return (keys.size() > 1 ? "one of " : "") + join(keys, ", ");
}

std::string unknownField(const Type& record, std::string_view key) {
    std::vector<std::string> keys;
    keys.reserve(record.fields.size());
    for (const Field& field : record.fields) keys.push_back(field.key);
    return "There is no field " + inQuotes(key) + "." + suggestion(key, keys);
}

}  // namespace foe
