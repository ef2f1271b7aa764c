#include "sheets/sheet_paths.h"

#include "assets/path.h"
#include "base/text.h"

namespace foe::sheets {
namespace {

std::optional<std::size_t> positionIn(const std::string& key) {
    constexpr std::size_t kMostDigits = 3;
    if (key.empty() || key.size() > kMostDigits ||
        key.find_first_not_of("0123456789") != std::string::npos)
        return std::nullopt;
    return std::stoul(key);
}

const Type* typeWithin(const Type& type, const std::string& key) {
    if (const Field* field = type.field(key)) return &field->type;
    if (type.kind != FieldKind::List || positionIn(key))
        return key.empty() ? nullptr : type.element.get();
    const Field* kind = type.element->field("kind");
    return kind != nullptr && std::ranges::count(kind->type.choices, key, &Choice::key) > 0
               ? type.element.get()
               : nullptr;
}

/// The key under which a value holds what a step of a path names.
std::string keyWithin(const Type& type, const Value& value, const std::string& step) {
    if (type.kind != FieldKind::List || positionIn(step)) return step;
    const std::string& usual = type.element->field("kind")->type.choices.front().key;
    const auto found = std::ranges::find_if(value.items(), [&](const Value& item) {
        return item.isObject() && (item["kind"].isNull() ? usual : item["kind"].text()) == step;
    });
    return std::to_string(found - value.items().begin());
}

void storeWithin(const Type& type, Value& holder, std::span<const std::string> steps,
                 const Value& value) {
    const bool isList = type.kind == FieldKind::List;
    const std::string key = keyWithin(type, holder, steps.front());
    if (value.isNull() && holder.find(key) == nullptr) return;
    if (isList ? !holder.isList() : !holder.isObject())
        holder = isList ? Value::list() : Value::object();
    if (holder.find(key) == nullptr && isList) {
        holder.items().resize(std::stoul(key) + 1);
        if (key != steps.front()) holder.items().back() = Value::object({{"kind", steps.front()}});
    }
    Value& inner = holder.find(key) != nullptr ? *holder.find(key) : holder.set(key, {});
    // An entry that is found by its kind keeps it.
    if (key != steps.front() && steps.back() == "kind" && steps.size() == 2) return;
    if (steps.size() == 1) {
        inner = value;
    } else {
        storeWithin(*typeWithin(type, steps.front()), inner, steps.subspan(1), value);
    }
    const bool isGap = inner.isList() && std::ranges::all_of(inner.items(), &Value::isNull);
    const bool isEmptied = inner.isNull() || isGap || (inner.isObject() && inner.members().empty());
    if (value.isNull() && isEmptied && !isList) holder.erase(key);
}

}  // namespace

const Type* typeOfPath(const Type& root, const std::string& path) {
    const Type* type = &root;
    for (const std::string& step : splitPath(path))
        type = type != nullptr ? typeWithin(*type, step) : nullptr;
    return type;
}

Value storedAt(const Type& root, const Value& body, const std::string& path) {
    const Type* type = &root;
    const Value* value = &body;
    std::string kind;
    for (const std::string& step : splitPath(path)) {
        if (!kind.empty() && step == "kind") return kind;
        const std::string key = keyWithin(*type, *value, step);
        kind = key != step ? step : "";
        value = value->find(key);
        if (value == nullptr) return {};
        type = typeWithin(*type, step);
    }
    return *value;
}

void storeAt(const Type& root, Value& body, const std::string& path, const Value& value) {
    storeWithin(root, body, splitPath(path), value);
}

void closeGaps(const Type& type, Value& value) {
    if (type.kind == FieldKind::List) std::erase(value.items(), Value());
    for (Value& item : std::span(value.items()).first(type.element ? value.items().size() : 0))
        closeGaps(*type.element, item);
    for (auto& [key, member] : value.members()) {
        if (const Type* inner = typeWithin(type, key)) closeGaps(*inner, member);
    }
}

std::string entryPathOf(const Type& root, const std::string& path) {
    const Type* type = &root;
    std::string walked;
    for (const std::string& step : splitPath(path)) {
        walked = childPath(walked, step);
        if (type->kind == FieldKind::List) return walked;
        type = typeWithin(*type, step);
    }
    return {};
}

bool overlap(const std::string& one, const std::string& other) {
    return one == other || one.starts_with(other + ".") || other.starts_with(one + ".");
}

}  // namespace foe::sheets
