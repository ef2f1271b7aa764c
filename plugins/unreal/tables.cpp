#include "unreal/tables.h"

#include <set>

#include <fmt/format.h>

#include "assets/names.h"
#include "assets/value_io.h"
#include "base/json.h"
#include "pack/shipment.h"

namespace foe::unreal {
namespace {

constexpr std::array kTabledKinds{AssetKind::Profile,  AssetKind::Unit, AssetKind::Ability,
                                  AssetKind::Status,   AssetKind::Item, AssetKind::CombatRole,
                                  AssetKind::Encounter};

constexpr const char* kRowsOpening =
    R"(// Generated from Foecraft's field tables. Each export writes it anew. Lengths are in metres.
#pragma once

#include "CoreMinimal.h"
#include "Engine/DataTable.h"
#include "FoecraftRows.generated.h"
)";

std::string pascalCase(std::string_view words) {
    std::string joined;
    bool isFirst = true;
    for (const char letter : words) {
        const bool isGap = letter == '_' || letter == ' ';
        if (!isGap) joined += isFirst ? nameFromId({&letter, 1}) : std::string(1, letter);
        isFirst = isGap;
    }
    return joined;
}

// "Name" is a row's key.
std::string propertyOf(const Field& field) {
    return field.key == "name" ? "DisplayName" : pascalCase(field.key);
}

// A role's hints are not in a pack.
bool isTabled(const Field& field) {
    return !field.hidden && field.type.kind != FieldKind::Document && field.key != "hints";
}

/// Unreal compares names without case, and keeps "None" for no name at all.
std::string nameFor(const std::string& id) {
    return lowerCase(id) == "none" ? id + "_" : id;
}

struct Property {
    std::string type;
    std::string name;
    std::string help;
};

std::string structText(const std::string& name, const std::vector<Property>& properties,
                       bool isRow) {
    std::string text = fmt::format(
        "\nUSTRUCT(BlueprintType)\nstruct FOECRAFT_API {}{}\n{{\n\tGENERATED_BODY()\n\n", name,
        isRow ? " : public FTableRowBase" : "");
    for (const auto& [type, property, help] : properties) {
        text += fmt::format(
            "\t// {}\n\tUPROPERTY(EditAnywhere, BlueprintReadOnly, Category = \"Foecraft\")\n\t{} "
            "{}{};\n",
            help, type, property,
            type == "bool"                        ? " = false"
            : type == "int32" || type == "double" ? " = 0"
                                                  : "");
    }
    return text + "};\n";
}

/// Gives the C++ type, and adds to `header` the structs that it needs.
std::string declare(const Type& type, const std::string& name, std::string& header,
                    bool isRow = false) {
    switch (type.kind) {
        case FieldKind::Flag: return "bool";
        case FieldKind::Integer: return "int32";
        case FieldKind::Number: return "double";
        case FieldKind::Name:
        case FieldKind::Choice:
        case FieldKind::Reference: return "FName";
        case FieldKind::Scalar: return "FFoecraftScalar";
        case FieldKind::Duration: return "FFoecraftDuration";
        case FieldKind::List: return "TArray<" + declare(*type.element, name, header) + ">";
        case FieldKind::Map: return "TMap<FName, " + declare(*type.element, name, header) + ">";
        case FieldKind::Record: break;
        default: return "FString";
    }
    std::vector<Property> properties;
    for (const Field& field : type.fields) {
        if (isTabled(field))
            properties.push_back({declare(field.type, name + propertyOf(field), header),
                                  propertyOf(field), field.help});
    }
    std::string whole = name + (isRow ? "Row" : "");
    header += structText(whole, properties, isRow);
    return whole;
}

/// A CurveTable holds no tangents and no steps, so it is sampled, and just before each key too.
Value curveOf(const std::string& name, const Scalar& scalar) {
    constexpr int kPoints = 10'000;
    std::set<int> points{0, kPoints};
    for (int point = 0; scalar.shape == Scalar::Shape::Smooth && point < kPoints; point += 200)
        points.insert(point);
    for (const Scalar::Key& key :
         scalar.isCurve() ? std::span(scalar.keys) : std::span<const Scalar::Key>()) {
        const auto point = static_cast<int>(std::ceil(key.intelligence * kPoints - 1e-6));
        points.insert({std::max(point - 1, 0), point});
    }
    Value row = Value::object({{"Name", name}});
    for (const int point : points) {
        const double intelligence = static_cast<double>(point) / kPoints;
        row.set(fmt::format("{:g}", intelligence), scalar.at(intelligence));
    }
    return row;
}

/// `path` names any curve that it adds to `curves`.
Value cellOf(const Type& type, const void* object, const std::string& path, Value& curves) {
    if (type.kind == FieldKind::Scalar) {
        const auto& scalar = *static_cast<const Scalar*>(object);
        const bool varies = scalar.shape != Scalar::Shape::Constant;
        if (varies) curves.items().push_back(curveOf(path, scalar));
        return Value::object(
            {{"AtZero", scalar.at(0)}, {"AtOne", scalar.at(1)}, {"Curve", varies ? path : "None"}});
    }
    if (type.kind == FieldKind::Duration) {
        const auto& [amount, inSeconds] = *static_cast<const Duration*>(object);
        return Value::object(
            {{"Turns", inSeconds ? 0 : amount}, {"Seconds", inSeconds ? amount : 0}});
    }
    Value cell = type.kind == FieldKind::List ? Value::list() : Value::object();
    if (type.kind == FieldKind::Record) {
        for (const Field& field : type.fields) {
            if (isTabled(field))
                cell.set(propertyOf(field),
                         cellOf(field.type, field.in(object), path + "." + field.key, curves));
        }
    } else if (type.container != nullptr) {
        type.container->each(object, [&](const std::string& key, const void* element) {
            Value inner = cellOf(*type.element, element, path + "." + key, curves);
            (cell.isList() ? cell.items().emplace_back() : cell.set(key, {})) = std::move(inner);
        });
    } else {
        cell = toValue(type, object);
        if (type.kind == FieldKind::Formula) cell = *static_cast<const std::string*>(object);
        if (type.kind == FieldKind::Reference)
            cell = cell.text().empty() ? "None" : nameFor(cell.text());
    }
    return cell;
}

}  // namespace

std::string rowStructs() {
    std::string header = kRowsOpening;
    header +=
        structText("FFoecraftScalar",
                   {{"double", "AtZero", "At an intelligence of 0."},
                    {"double", "AtOne", "At an intelligence of 1."},
                    {"FName", "Curve", "Its row in the table of curves, unless it is constant."}},
                   false);
    header += structText("FFoecraftDuration",
                         {{"double", "Turns", "0 if it is in seconds."},
                          {"double", "Seconds", "0 if it is in turns."}},
                         false);
    for (const AssetKind kind : kTabledKinds)
        declare(*infoOf(kind).type, "FFoecraft" + pascalCase(infoOf(kind).singular), header, true);
    return header;
}

std::map<std::string, std::string> tablesOf(const Pack& pack) {
    std::map<std::string, std::string> tables;
    Value curves = Value::list();
    for (const AssetKind kind : kTabledKinds) {
        const KindInfo& info = infoOf(kind);
        Value rows = Value::list();
        for (const std::string& id : pack.ids(static_cast<Domain>(kind))) {
            Value& row =
                rows.items().emplace_back(cellOf(*info.type, findAsset(pack.assets(), {kind, id}),
                                                 info.row->key + "." + id, curves));
            row.members().insert(row.members().begin(), {"Name", nameFor(id)});
            row.set("DisplayName", displayName(pack.assets(), {kind, id}));
        }
        if (!rows.items().empty()) tables[pascalCase(info.row->key)] = writeJson(rows);
    }
    if (!curves.items().empty()) tables["Curves"] = writeJson(curves);
    return tables;
}

std::string tagsOf(const Pack& pack) {
    std::string text = "[/Script/GameplayTags.GameplayTagsList]\n";
    std::set<std::string> seen;
    const auto add = [&](const std::string& group, const std::string& id, std::string comment) {
        std::ranges::replace_if(comment, [](char one) { return one == '\n' || one == '\r'; }, ' ');
        const std::string tag = "Foecraft." + group + "." + id;
        if (seen.insert(lowerCase(tag)).second)
            text += fmt::format("GameplayTagList=(Tag=\"{}\",DevComment={})\n", tag,
                                withQuotesEscaped(comment));
    };
    for (const AssetKind kind : kTabledKinds) {
        for (const std::string& id : pack.ids(static_cast<Domain>(kind)))
            add(pascalCase(infoOf(kind).singular), id, displayName(pack.assets(), {kind, id}));
    }
    for (const std::string& id : pack.ids(Domain::Element))
        add("Element", id, displayName(pack.assets(), Domain::Element, id));
    const auto addTags = [&](const auto& assets) {
        for (const auto& [id, asset] : assets) {
            for (const std::string& tag : asset.tags) add("Tag", tag, {});
        }
    };
    addTags(pack.assets().abilities);
    addTags(pack.assets().units);
    return text;
}

}  // namespace foe::unreal
