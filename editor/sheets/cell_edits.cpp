#include "sheets/cell_edits.h"

#include <fmt/format.h>

#include "assets/names.h"
#include "assets/path.h"
#include "assets/value_io.h"
#include "io/failure.h"
#include "io/unicode.h"
#include "project/editing.h"
#include "project/sentences.h"
#include "sheets/cell_reader.h"
#include "sheets/sheet_paths.h"

namespace foe::sheets {
namespace {

struct Adjustment {
    char sign = '+';
    double amount = 0;

    double of(double number) const {
        const double exact = sign == '*' ? number * amount : number + amount;
        // 10 times 1.1 should be 11.
        return parseNumber(fmt::format("{:.12g}", exact)).value_or(number);
    }
};

Result<Value> adjusted(const Type& type, const Value& now, const Adjustment& by) {
    if (now.isNull()) return Value();
    if (type.kind == FieldKind::Scalar) {
        auto scalar = fromValue<Scalar>(type, now);
        for (Scalar::Key& key : scalar.keys) key.value = by.of(key.value);
        return toValue(scalar);
    }
    if (now.isNumber()) {
        const bool isWhole = type.kind == FieldKind::Integer || type.kind == FieldKind::Duration;
        return Value(isWhole ? std::round(by.of(now.number())) : by.of(now.number()));
    }
    if (type.kind == FieldKind::Duration)
        return Value(numberText(by.of(fromValue<Duration>(type, now).amount)) + "s");
    if (type.kind != FieldKind::Formula || now.text().empty())
        return Problem{"It has no number to change."};
    const bool subtracts = by.sign == '+' && by.amount < 0;
    return Value(fmt::format("({}) {} {}", now.text(), subtracts ? '-' : by.sign,
                             numberText(subtracts ? -by.amount : by.amount)));
}

Result<Value> combined(const CellReader& reader, const Type& type, Value now, char sign,
                       const std::string& operand) {
    if (type.kind == FieldKind::List && isWord(*type.element) && (sign == '+' || sign == '-')) {
        const Result<Value> entries = reader.read(type, {operand});
        if (!entries) return entries.problems();
        for (const Value& entry : entries->items()) {
            if (sign == '-') std::erase(now.items(), entry);
            if (sign == '+' && std::ranges::count(now.items(), entry) == 0)
                now.items().push_back(entry);
        }
        return now;
    }
    const Result<double> amount = numberIn(operand, reader.mark);
    if (!amount) return amount.problems();
    if (sign == '/' && *amount == 0) return Problem{"Nothing can be divided by 0."};
    if (sign == '*' || sign == '/')
        return adjusted(type, now, {'*', sign == '*' ? *amount : 1 / *amount});
    const double change = sign == '-' ? -*amount : *amount;
    return adjusted(type, now,
                    operand.ends_with('%') ? Adjustment{'*', 1 + change} : Adjustment{'+', change});
}

/// False if a choice beside it, or beside what holds it, makes it idle.
bool isInUse(const Type& root, const Value& effective, const std::string& path) {
    const Type* type = &root;
    const Value* holder = &effective;
    for (const std::string& step : splitPath(path)) {
        const Field* field = type->field(step);
        if (field != nullptr && !field->dependsOn.empty() &&
            std::ranges::count(field->shownFor, (*holder)[field->dependsOn].text()) == 0)
            return false;
        type = field != nullptr ? &field->type : type->element.get();
        holder = &(*holder)[step];
    }
    return true;
}

/// The studio writes a point, so one is taken unless the cells show otherwise.
DecimalMark markAmong(std::span<const CellEdit> edits) {
    MarkTally tally;
    for (const CellEdit& edit : edits) tally.add({edit.text});
    return tally.mark(DecimalMark::Point);
}

/// Nothing if the cell says what the asset has already.
Result<std::optional<Value>> valueFor(const Project& project, const CellReader& reader,
                                      const Value& effective, const CellEdit& edit) {
    if (isReadyMade(project.assets(), edit.key))
        return Problem{"It came with Foecraft, and is read-only."};
    if (project.folder().body(edit.key) == nullptr) return Problem{"Its file cannot be read."};
    std::string text(withoutSpaces(edit.text));
    // Nobody means "+10%" or "*2" as a value.
    if (text.size() > 1 && spellingOf(text.substr(1)).isNumber() &&
        (text[0] == '*' || text[0] == '/' ||
         ((text[0] == '+' || text[0] == '-') && text.ends_with('%'))))
        text.insert(1, "=");
    const Value now = shownAt(project, edit.key, effective, edit.column.path);
    const bool isSum = text.size() > 1 && text[1] == '=' &&
                       std::string_view("+-*/").find(text[0]) != std::string_view::npos;
    const Result<Value> value = isSum ? combined(reader, *edit.column.type, now, text[0],
                                                 std::string(withoutSpaces(text.substr(2))))
                                      : reader.read(*edit.column.type, {text});
    if (!value) return value.problems();
    if (const Type& type = *edit.column.type;
        type.kind == FieldKind::Formula && !value->text().empty() && *value != now) {
        const Assets& assets = project.assets();
        const Result<Formula> formula =
            compileFormula(value->text(), vocabularyOf(assets, assets.ruleset()), type.scope);
        if (!formula)
            return Problem{inQuotes(text) + " is neither a number nor a formula. " +
                           formula.problems().front().message};
    }
    return *value == now ? std::optional<Value>() : std::optional(*value);
}

}  // namespace

Value shownAt(const Project& project, const AssetKey& key, const Value& effective,
              const std::string& path) {
    const Value* body = project.folder().body(key);
    if (body == nullptr ||
        (valueAt(*body, path) == nullptr && !isInUse(*infoOf(key.kind).type, effective, path)))
        return {};
    if (const Value* value = valueAt(effective, path)) return *value;
    const std::vector<std::string> steps = splitPath(path);
    if (steps.size() != 2 || steps[0] != "attributes") return {};
    const std::vector<AttributeSpec>& specs = project.assets().ruleset().attributes;
    const auto spec = std::ranges::find(specs, steps[1], &AttributeSpec::id);
    return spec != specs.end() ? spec->fallback : 0;
}

Project::Changes changesFor(const Project& project, std::span<const CellEdit> edits) {
    KnownNames names(project.assets());
    const CellReader reader{names, markAmong(edits)};
    std::map<AssetKey, std::vector<const CellEdit*>> byAsset;
    for (const CellEdit& edit : edits) byAsset[edit.key].push_back(&edit);
    Project::Changes changes;
    Problems problems;
    for (const auto& [key, own] : byAsset) {
        const Type& root = *infoOf(key.kind).type;
        const Value effective = project.effective(key);
        std::optional<Value> body = project.folder().copyOf(key);
        for (const CellEdit* edit : own) {
            const auto value = valueFor(project, reader, effective, *edit);
            if (value && *value) storeAt(root, *body, edit->column.path, **value);
            if (value) continue;
            problems.push_back(
                {fmt::format("{}, {}: {}", displayName(project.assets(), key),
                             fieldTrail(project.assets(), key.kind, edit->column.path),
                             value.problems().front().message)});
        }
        if (body) closeGaps(root, *body);
        if (body != project.folder().copyOf(key)) changes[key] = std::move(body);
    }
    if (!problems.empty()) throw Failure(std::move(problems));
    return changes;
}

}  // namespace foe::sheets
