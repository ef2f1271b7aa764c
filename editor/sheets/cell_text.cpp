#include "sheets/cell_text.h"

#include "base/json.h"
#include "io/unicode.h"
#include "sheets/cell_reader.h"
#include "sheets/ranges.h"

namespace foe::sheets {
namespace {

bool isPlainWord(const Value& value) {
    return !idFault(value.text()) && !isBlank(value.text());
}

bool readsAsItself(const std::string& formula) {
    if (spellingOf(formula).isNumber() ||
        formula.find_first_not_of("0123456789.,-/ ") == std::string::npos)
        return false;
    const Result<Value> read = withRangesRolled(formula, DecimalMark::Point, true);
    return read && *read == Value(formula);
}

/// In the guarded form wherever a spreadsheet would run it, or an import would read it otherwise.
std::string guarded(const Type& type, const std::string& text) {
    const bool isProse = type.kind == FieldKind::Text || type.kind == FieldKind::Paragraph;
    const bool isMisread = text.empty() || text != withoutSpaces(text) || text != composed(text) ||
                           std::string_view("=+-@#").find(text.front()) != std::string_view::npos ||
                           (!isProse && isBlank(text)) ||
                           (type.kind == FieldKind::Formula && !readsAsItself(text));
    if (!isMisread) return text;
    std::string cell = "=\"";
    for (const char character : text) cell.append(character == '"' ? 2 : 1, character);
    return cell + '"';
}

/// An entry of a list or a map in a few words, if that loses nothing.
std::optional<std::string> entryText(const Type& element, const Value& entry) {
    if (isWord(element)) return isPlainWord(entry) ? std::optional(entry.text()) : std::nullopt;
    const Value& count = entry["count"];
    if (element.field("count") == nullptr || !isPlainWord(entry["unit"]) || count == Value(1) ||
        entry.members().size() != (count.isNumber() ? 2U : 1U))
        return std::nullopt;
    return entry["unit"].text() + (count.isNumber() ? ": " + count.digits() : "");
}

}  // namespace

std::string cellText(const Type& type, const Value& value) {
    if (value.isNull()) return {};
    if (value.isText()) return guarded(type, value.text());
    const std::vector<Value>& items = value.items();
    if (type.kind == FieldKind::Scalar && items.size() == 2)
        return items[0].number() < 0 ? writeJsonLine(value)
                                     : items[0].digits() + " to " + items[1].digits();
    std::vector<std::string> entries;
    for (const Value& item : std::span(items).first(type.element ? items.size() : 0)) {
        if (auto entry = entryText(*type.element, item)) entries.push_back(std::move(*entry));
    }
    for (const auto& [key, member] : value.members()) {
        if (type.kind == FieldKind::Map && member.isNumber() && isPlainWord(key))
            entries.push_back(key + ": " + member.digits());
    }
    const bool isWhole =
        !entries.empty() && entries.size() == items.size() + value.members().size();
    return isWhole ? join(entries, ", ") : writeJsonLine(value);
}

}  // namespace foe::sheets
