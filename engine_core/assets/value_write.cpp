#include <algorithm>

#include "assets/curve_names.h"
#include "assets/duration.h"
#include "assets/value_io.h"
#include "base/text.h"

namespace foe {
namespace {

/// `defaults` is the object to leave out what it has in common with, or null to write it all.
Value write(const Type& type, const void* object, const void* defaults);

Value writeRecord(const Type& type, const void* object, const void* defaults) {
    Value record = Value::object();
    for (const Field& field : type.fields) {
        const void* usual = defaults == nullptr ? nullptr : field.in(defaults);
        if (usual != nullptr &&
            toValue(field.type, field.in(object)) == toValue(field.type, usual)) {
            continue;
        }
        record.members().push_back({field.key, write(field.type, field.in(object), usual)});
    }
    return record;
}

Value writeContainer(const Type& type, const void* object, bool sparse) {
    Value container = type.kind == FieldKind::List ? Value::list() : Value::object();
    type.container->each(object, [&](const std::string& key, const void* element) {
        Value item = write(*type.element, element, sparse ? type.element->blank.get() : nullptr);
        if (container.isList()) {
            container.items().push_back(std::move(item));
        } else {
            container.members().push_back({key, std::move(item)});
        }
    });
    return container;
}

Value write(const Type& type, const void* object, const void* defaults) {
    switch (type.kind) {
        case FieldKind::Flag: return *static_cast<const bool*>(object);
        case FieldKind::Integer: return *static_cast<const int*>(object);
        case FieldKind::Number: return *static_cast<const double*>(object);
        case FieldKind::Choice: return type.choices[*static_cast<const std::uint8_t*>(object)].key;
        case FieldKind::Scalar: return toValue(*static_cast<const Scalar*>(object));
        case FieldKind::Duration: {
            const auto& duration = *static_cast<const Duration*>(object);
            return duration.inSeconds ? Value(numberText(duration.amount) + "s") : duration.amount;
        }
        case FieldKind::Formula: {
            const auto& source = *static_cast<const std::string*>(object);
            const std::optional<double> constant = parseNumber(source);
            return constant ? Value(*constant) : source;
        }
        case FieldKind::Document: return *static_cast<const Value*>(object);
        case FieldKind::Record: return writeRecord(type, object, defaults);
        case FieldKind::List:
        case FieldKind::Map: return writeContainer(type, object, defaults != nullptr);
        default: return *static_cast<const std::string*>(object);
    }
}

}  // namespace

Value toValue(const Type& type, const void* object) {
    return write(type, object, nullptr);
}

Value toSparseValue(const Type& type, const void* object) {
    return write(type, object, type.blank.get());
}

Value toValue(const Scalar& scalar) {
    if (scalar.shape == Scalar::Shape::Constant) return scalar.keys.front().value;
    if (scalar.shape == Scalar::Shape::Range) {
        return Value::list({scalar.keys.front().value, scalar.keys.back().value});
    }
    Value keys = Value::list();
    for (const Scalar::Key& key : scalar.keys) {
        keys.items().push_back(Value::list({key.intelligence, key.value}));
    }
    const auto* curve = std::ranges::find(kCurveNames, scalar.shape, &CurveName::shape);
    return Value::object({{"curve", std::string(curve->key)}, {"keys", std::move(keys)}});
}

void putInOrder(const Type& type, Value& value) {
    if (type.kind == FieldKind::Record) {
        std::ranges::stable_sort(value.members(), {}, [&](const Value::Member& member) {
            return std::ranges::find(type.fields, member.key, &Field::key) - type.fields.begin();
        });
        for (auto& [key, member] : value.members()) {
            if (const Field* field = type.field(key)) putInOrder(field->type, member);
        }
    } else if (type.element) {
        std::ranges::sort(value.members(), {}, &Value::Member::key);
        for (auto& [key, member] : value.members()) putInOrder(*type.element, member);
        for (Value& item : value.items()) putInOrder(*type.element, item);
    }
}

}  // namespace foe
