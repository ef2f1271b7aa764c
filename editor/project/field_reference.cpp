#include "project/field_reference.h"

#include <map>

#include <fmt/format.h>

#include "assets/names.h"
#include "assets/value_io.h"
#include "base/json.h"
#include "base/text.h"

namespace foe {
namespace {

constexpr const char* kReferenceHead = R"(# Fields

Every field of every kind of asset, as `foecraft fields` prints it. Each name is a path for `foecraft get` and `set`, where `N` stands for a
position in a list and `ID` for a key. A *scalar* is a number, or a [curve over intelligence](brain.md). A *duration* is turns, or seconds as in `"1.5 s"`.
)";

std::string inCode(const std::string& text) {
    return "`" + text + "`";
}

std::string codeList(std::vector<std::string> words) {
    std::ranges::transform(words, words.begin(), inCode);
    return join(words, ", ");
}

std::string whatItTakes(const Type& type) {
    std::string range = Value(type.min).digits() + " to " + Value(type.max).digits();
    switch (type.kind) {
        case FieldKind::Flag: return "true or false";
        case FieldKind::Integer: return "whole, " + range;
        case FieldKind::Number: return range;
        case FieldKind::Scalar: return "scalar, " + range;
        case FieldKind::Duration: return "duration, " + range;
        case FieldKind::Name: return "id";
        case FieldKind::Formula: return "formula";
        case FieldKind::Reference: return singularOf(type.domain) + " id";
        case FieldKind::Document:
        case FieldKind::Record: return "object";
        case FieldKind::List: return "list of " + whatItTakes(*type.element);
        case FieldKind::Map: return whatItTakes(*type.element) + " by " + whatItTakes(*type.key);
        case FieldKind::Choice: {
            std::vector<std::string> keys;
            keys.reserve(type.choices.size());
            for (const Choice& choice : type.choices) keys.push_back(choice.key);
            return codeList(keys);
        }
        default: return "text";
    }
}

std::string inTableCell(const std::string& text) {
    std::string cell;
    for (const char character : text) cell += character == '|' ? "\\|" : std::string(1, character);
    return cell;
}

class ReferenceWriter {
public:
    std::string text = kReferenceHead;

    void addKind(const KindInfo& info) {
        folder_ = info.kind == AssetKind::Settings ? "project" : info.row->key;
        text += fmt::format(
            "\n## {}\n\n{}\n\n| Field | Takes | Default | Meaning |\n|---|---|---|---|\n", folder_,
            info.row->help);
        addRecord(*info.type, info.type->blank.get(), "");
    }

private:
    void addRecord(const Type& record, const void* defaults, const std::string& prefix) {
        for (const Field& field : record.fields) {
            const Type& type = field.type;
            const std::string path = prefix + field.key;
            const Type& inner = type.element ? *type.element : type;
            const std::string within = path + (type.kind == FieldKind::List  ? ".N"
                                               : type.kind == FieldKind::Map ? ".ID"
                                                                             : "");
            const std::string earlier = inner.fields.empty() ? "" : firstPlaceOf(inner, within);
            std::string meaning = field.help;
            if (!field.dependsOn.empty() && !field.shownFor.empty())
                meaning +=
                    fmt::format(" Where `{}` is {}.", field.dependsOn, codeList(field.shownFor));
            if (!earlier.empty()) meaning += " It has the fields of " + earlier + ".";
            text += fmt::format("| `{}` | {}{} | {} | {} |\n", path, whatItTakes(type),
                                field.unit.empty() ? "" : " (" + field.unit + ")",
                                inTableCell(defaultOf(field, defaults)), inTableCell(meaning));
            if (earlier.empty())
                addRecord(inner, type.element ? inner.blank.get() : field.in(defaults),
                          within + ".");
        }
    }

    static std::string defaultOf(const Field& field, const void* defaults) {
        const Value usual = toValue(field.type, field.in(defaults));
        if (usual.isObject() || usual == Value::list()) return "";
        return usual == Value("") ? field.type.whenEmpty : inCode(writeJsonLine(usual));
    }

    /// Where the same record, such as a condition, is listed already; empty the first time.
    std::string firstPlaceOf(const Type& record, const std::string& path) {
        std::string signature;
        for (const Field& field : record.fields) signature += field.key + field.help;
        const auto [at, isNew] =
            listed_.try_emplace(signature, fmt::format("[`{}`](#{})", path, folder_));
        return isNew ? "" : at->second;
    }

    std::string folder_;
    std::map<std::string, std::string> listed_;
};

}  // namespace

std::string fieldReference() {
    ReferenceWriter writer;
    for (const KindInfo& info : assetKinds()) writer.addKind(info);
    return std::move(writer.text);
}

}  // namespace foe
