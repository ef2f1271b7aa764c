#include "project/schemas.h"

#include "assets/curve_names.h"
#include "assets/format.h"
#include "assets/value_io.h"
#include "base/json.h"

namespace foe {
namespace {

/// `defaults` is null where a value has none, as in a list.
Value schemaOf(const Type& type, const void* defaults);

Value typed(const char* name) {
    return Value::object({{"type", name}});
}

Value bounded(const char* name, double min, double max) {
    return Value::object({{"type", name}, {"minimum", min}, {"maximum", max}});
}

Value anyOf(std::vector<Value> schemas) {
    return Value::object({{"anyOf", Value::list(std::move(schemas))}});
}

Value pairOf(const Value& first, const Value& second) {
    return Value::object({{"type", "array"},
                          {"items", Value::list({first, second})},
                          {"minItems", 2},
                          {"maxItems", 2}});
}

Value scalarSchema(const Type& type) {
    const Value number = bounded("number", type.min, type.max);
    Value names = Value::list();
    for (const CurveName& name : kCurveNames) names.items().emplace_back(std::string(name.key));
    const Value keys = Value::object(
        {{"type", "array"}, {"items", pairOf(bounded("number", 0, 1), number)}, {"minItems", 1}});
    const Value curve = Value::object(
        {{"type", "object"},
         {"properties",
          Value::object({{"curve", Value::object({{"enum", names}})}, {"keys", keys}})},
         {"required", Value::list({"curve", "keys"})}});
    return anyOf({number, pairOf(number, number), curve});
}

/// Scalars of one range share a definition, which keeps a profile's schema readable.
std::string scalarName(const Type& type) {
    return "scalar_" + Value(type.min).digits() + "_to_" + Value(type.max).digits();
}

void collectScalars(const Type& type, Value& definitions) {
    if (type.kind == FieldKind::Scalar) definitions.set(scalarName(type), scalarSchema(type));
    if (type.element) collectScalars(*type.element, definitions);
    for (const Field& field : type.fields) collectScalars(field.type, definitions);
}

Value recordSchema(const Type& type, const void* defaults) {
    Value properties = Value::object();
    for (const Field& field : type.fields) {
        const std::string unit =
            field.unit.empty() || field.unit == "times" ? "" : " Unit: " + field.unit + ".";
        Value property =
            Value::object({{"title", field.label}, {"description", field.help + unit}});
        const void* usual = field.in(defaults != nullptr ? defaults : type.blank.get());
        Value schema = schemaOf(field.type, usual);
        for (auto& [key, value] : schema.members()) property.set(key, std::move(value));
        if (field.type.kind != FieldKind::Record)
            property.set("default", toValue(field.type, usual));
        properties.set(field.key, std::move(property));
    }
    return Value::object({{"type", "object"}, {"properties", std::move(properties)}});
}

Value schemaOf(const Type& type, const void* defaults) {
    switch (type.kind) {
        case FieldKind::Flag: return typed("boolean");
        case FieldKind::Integer: return bounded("integer", type.min, type.max);
        case FieldKind::Number: return bounded("number", type.min, type.max);
        case FieldKind::Formula:
            return Value::object({{"type", Value::list({"number", "string"})}});
        case FieldKind::Scalar: {
            const Value link = Value::object({{"$ref", "#/definitions/" + scalarName(type)}});
            return Value::object({{"allOf", Value::list({link})}});
        }
        case FieldKind::Duration:
            return anyOf(
                {bounded("integer", type.min, type.max),
                 Value::object({{"type", "string"}, {"pattern", "^[0-9.][0-9.eE+-]* ?s$"}})});
        case FieldKind::Choice: {
            Value keys = Value::list();
            for (const Choice& choice : type.choices) keys.items().emplace_back(choice.key);
            return Value::object({{"enum", std::move(keys)}});
        }
        case FieldKind::Document: return typed("object");
        case FieldKind::Record: return recordSchema(type, defaults);
        case FieldKind::List:
            return Value::object({{"type", "array"}, {"items", schemaOf(*type.element, nullptr)}});
        case FieldKind::Map:
            return Value::object(
                {{"type", "object"}, {"additionalProperties", schemaOf(*type.element, nullptr)}});
        default: return typed("string");
    }
}

Value fileSchema(const KindInfo& info) {
    Value schema = Value::object({{"$schema", "http://json-schema.org/draft-07/schema#"},
                                  {"title", "Foecraft " + info.singular},
                                  {"description", info.row->help},
                                  {"type", "object"}});
    const bool isSettings = info.kind == AssetKind::Settings;
    const FileFormat& format = isSettings ? kProjectFormat : kAssetFormat;
    Value properties = Value::object();
    if (isSettings) {
        properties.set(kFormatKey, Value::object({{"const", std::string(format.name)}}));
        schema.set("required",
                   Value::list({std::string(kFormatKey), std::string(kFormatVersionKey)}));
    }
    properties.set(kFormatVersionKey, bounded("integer", format.oldest, format.current));
    const Value record = recordSchema(*info.type, nullptr);
    for (const auto& [key, value] : record["properties"].members()) properties.set(key, value);
    schema.set("properties", std::move(properties));

    Value definitions = Value::object();
    collectScalars(*info.type, definitions);
    if (!definitions.members().empty()) schema.set("definitions", std::move(definitions));
    return schema;
}

}  // namespace

std::vector<ExportedFile> assetSchemas() {
    std::vector<ExportedFile> files;
    for (const KindInfo& info : assetKinds()) {
        files.push_back({idFromName(info.singular) + ".schema.json", writeJson(fileSchema(info))});
    }
    return files;
}

}  // namespace foe
