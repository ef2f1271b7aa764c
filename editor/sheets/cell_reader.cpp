#include "sheets/cell_reader.h"

#include <fmt/format.h>

#include "assets/value_io.h"
#include "base/json.h"
#include "io/unicode.h"
#include "sheets/ranges.h"

namespace foe::sheets {
namespace {

bool isAmong(const std::string& word, std::initializer_list<const char*> words) {
    return std::ranges::count(words, word) > 0;
}

bool isDigit(char character) {
    return character >= '0' && character <= '9';
}

/// "08-Dec", which is how a spreadsheet saves "8-12".
bool isDayAndMonth(const std::string& text) {
    const std::size_t dash = text.find('-');
    return dash <= 2 && isDigit(text.front()) &&
           isAmong(text.substr(dash + 1), {"Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug",
                                           "Sep", "Oct", "Nov", "Dec"});
}

/// `="text"` is how a spreadsheet is told to take text as it is.
std::optional<std::string> literalIn(const std::string& text) {
    if (text.size() < 3 || !text.starts_with("=\"") || !text.ends_with('"')) return std::nullopt;
    std::string literal;
    for (std::size_t i = 2; i + 1 < text.size(); i += text[i] == '"' ? 2 : 1) literal += text[i];
    return literal;
}

/// Between commas, semicolons, bars or lines; among words, slashes too.
std::vector<std::string> entriesIn(std::string_view text, bool hasNumbers) {
    std::vector<std::string> entries;
    for (std::size_t start = 0, at = 0; at <= text.size(); ++at) {
        if (at < text.size() && std::string_view(hasNumbers ? ",;|\n" : ",;|/\n").find(text[at]) ==
                                    std::string_view::npos)
            continue;
        if (hasNumbers && at > 0 && at + 1 < text.size() && text[at] == ',' &&
            isDigit(text[at - 1]) && isDigit(text[at + 1]))
            continue;
        const std::string_view entry = withoutSpaces(text.substr(start, at - start));
        if (!entry.empty()) entries.emplace_back(entry);
        start = at + 1;
    }
    return entries;
}

Result<Value> flagIn(const std::string& text) {
    const std::string word = squeezed(text);
    if (text == "✓" || text == "✔" ||
        isAmong(word, {"true", "yes", "y", "x", "1", "on", "wahr", "vrai", "verdadero", "истина"}))
        return Value(true);
    if (isAmong(word, {"false", "no", "n", "0", "off", "falsch", "faux", "falso", "ложь"}))
        return Value(false);
    return Problem{inQuotes(text) + " is neither yes nor no."};
}

Result<Value> choiceIn(const Type& type, const std::string& text) {
    static const std::map<std::string, std::string> kSynonyms{
        {"enemy", "foe"},   {"enemies", "foe"},  {"foes", "foe"},     {"friend", "ally"},
        {"allies", "ally"}, {"all", "side"},     {"healing", "heal"}, {"attack", "damage"},
        {"buff", "status"}, {"debuff", "status"}};
    std::string word = squeezed(text);
    if (word.starts_with("single") && kSynonyms.contains(word.substr(6))) word.erase(0, 6);
    const auto synonym = kSynonyms.find(word);
    std::vector<std::string> keys;
    for (const Choice& choice : type.choices) {
        if (squeezed(choice.key) == word) return Value(choice.key);
        keys.push_back(choice.key);
    }
    for (const Choice& choice : type.choices) {
        if (squeezed(choice.label) == word ||
            (synonym != kSynonyms.end() && synonym->second == choice.key))
            return Value(choice.key);
    }
    return Problem{"There is no choice " + inQuotes(text) + "." + suggestion(text, keys)};
}

Result<Value> jsonIn(const Type& type, const std::string& text) {
    Result<Value> value = parseJson(text);
    if (!value) return Problem{value.problems().front().message};
    Problems problems;
    readValue(type, *value, type.make().get(), {}, problems);
    const auto error = std::ranges::find(problems, Severity::Error, &Problem::severity);
    if (error == problems.end()) return value;
    return Problem{describe(Problem{error->message, error->path})};
}

/// "fire: 1.5", "potion x2", "2 potion". The amount is empty if there is none.
std::pair<std::string, std::string> keyAndAmount(const std::string& entry) {
    const auto part = [&](std::size_t from, std::size_t count = std::string::npos) {
        return std::string(withoutSpaces(entry.substr(from, count)));
    };
    if (const std::size_t at = entry.find_first_of(":="); at != std::string::npos)
        return {part(0, at), part(at + 1)};
    if (const std::size_t at = entry.rfind(' ');
        at != std::string::npos && spellingOf(part(at)).isNumber())
        return {part(0, at), part(at)};
    if (const std::size_t at = entry.find(' ');
        at != std::string::npos && spellingOf(part(0, at)).isNumber())
        return {part(at), part(0, at)};
    if (const std::size_t at = entry.rfind('x');
        at != std::string::npos && parseNumber(part(at + 1)))
        return {part(0, at), part(at + 1)};
    return {entry, ""};
}

/// "4.5 s" as "4.5" and "s". A number with no unit has the header's.
std::pair<std::string, std::string> withUnitApart(const std::string& text,
                                                  const std::string& usual) {
    const std::size_t end = text.find_last_of("0123456789") + 1;
    return {text.substr(0, end), squeezed(end < text.size() ? text.substr(end) : usual)};
}

Result<Value> asValue(const auto& result) {
    if (!result) return result.problems();
    return Value(*result);
}

}  // namespace

bool isBlank(std::string_view text) {
    return text.size() <= 4 && isAmong(lowerCase(text), {"", "na", "n/a", "null", "-", "–", "—"});
}

bool isWord(const Type& type) {
    return type.kind == FieldKind::Name || type.kind == FieldKind::Reference;
}

Result<Value> CellReader::read(const Type& type, const Cell& cell) const {
    const std::string& text = cell.text;
    if (cell.kind == Cell::Kind::Date || (type.kind == FieldKind::Formula && isDayAndMonth(text)))
        return Problem{
            "The spreadsheet has taken it for a date. Format the cell as a number or as "
            "text, and type it again."};
    if (cell.kind == Cell::Kind::Uncomputed)
        return Problem{"Its formula has no saved result. Open the workbook, and save it again."};
    if (isAmong(text, {"#N/A", "#REF!", "#DIV/0!", "#VALUE!", "#NAME?", "#NUM!", "#NULL!"}))
        return Problem{"It holds the spreadsheet's error " + text + ". Mend its formula."};
    if (!isUtf8(text)) return Problem{"Its text is damaged. Type it again."};
    const bool holdsText = isWord(type) || type.kind == FieldKind::Formula;
    const bool isProse = type.kind == FieldKind::Text || type.kind == FieldKind::Paragraph;
    if (const auto literal = literalIn(text); literal && (holdsText || isProse))
        return Value(*literal);
    if (isProse && !text.empty()) return Value(composed(text));
    if (isBlank(text)) return Value();
    if (cell.kind != Cell::Kind::Number) return readText(type, composed(text));
    // A cell that shows 15% holds 0.15 already.
    const bool isShare = unit == "%" && std::abs(parseNumber(text).value_or(0)) < 1;
    return CellReader{names, DecimalMark::Point, isShare ? "" : unit}.readText(type, text);
}

Result<Value> CellReader::readText(const Type& type, const std::string& text) const {
    if (type.kind >= FieldKind::Scalar && (text.starts_with('[') || text.starts_with('{')))
        return jsonIn(type, text);
    switch (type.kind) {
        case FieldKind::Flag: return flagIn(text);
        case FieldKind::Choice: return choiceIn(type, text);
        case FieldKind::Number: return asValue(readLength(text));
        case FieldKind::Integer: {
            const Result<double> number = readNumber(text);
            if (!number || *number == std::floor(*number)) return asValue(number);
            return Problem{inQuotes(text) + " is not a whole number."};
        }
        case FieldKind::Formula:
            return spellingOf(text).isNumber() ? asValue(readNumber(text))
                                               : withRangesRolled(text, mark, type.scope.dice);
        case FieldKind::Name: return Value(idFault(text) ? idFromName(text) : text);
        case FieldKind::Reference: {
            const Result<std::string> id = names.called(type.domain, text);
            return !id && squeezed(text) == "none" ? Value() : asValue(id);
        }
        case FieldKind::Scalar: return readScalar(text);
        case FieldKind::Duration: return readDuration(text);
        case FieldKind::List: return readList(type, text);
        case FieldKind::Map: return readMap(type, text);
        case FieldKind::Document:
        case FieldKind::Record: return jsonIn(type, text);
        default: return Value(text);
    }
}

Result<double> CellReader::readLength(const std::string& text) const {
    static const std::map<std::string, double> kMetres{
        {"m", 1},         {"cm", 0.01},   {"mm", 0.001},     {"km", 1000},   {"ft", 0.3048},
        {"feet", 0.3048}, {"yd", 0.9144}, {"yards", 0.9144}, {"in", 0.0254}, {"inches", 0.0254}};
    const auto [amount, word] = withUnitApart(text, unit);
    if (isAmong(word, {"px", "pixels", "tiles", "squares", "cells", "hexes", "ms", "fts", "kmh",
                       "frames"}))
        return Problem{"Its unit cannot be converted. Give it in the field's own."};
    const auto metres = kMetres.find(word);
    if (metres == kMetres.end() || !spellingOf(amount).isNumber()) return readNumber(text);
    const Result<double> number = numberIn(amount, mark);
    return number && metres->second != 1 ? std::round(*number * metres->second * 1e4) / 1e4
                                         : number;
}

Result<double> CellReader::readNumber(std::string_view text) const {
    const bool lacksSign = unit == "%" && !text.ends_with('%') && spellingOf(text).isNumber();
    return numberIn(std::string(text) + (lacksSign ? "%" : ""), mark);
}

Result<Value> CellReader::readScalar(const std::string& text) const {
    for (const std::string_view between : {" to ", "..", "–"}) {
        const std::size_t at = text.find(between);
        if (at == std::string::npos) continue;
        const Result<double> dull = readNumber(text.substr(0, at));
        const Result<double> sharp = readNumber(text.substr(at + between.size()));
        if (!dull || !sharp) return (dull ? sharp : dull).problems();
        return Value::list({*dull, *sharp});
    }
    return asValue(readNumber(text));
}

Result<Value> CellReader::readDuration(const std::string& text) const {
    static const std::map<std::string, double> kSeconds{
        {"s", 1},       {"sec", 1},    {"secs", 1}, {"second", 1},
        {"seconds", 1}, {"ms", 0.001}, {"min", 60}};
    const auto [digits, word] = withUnitApart(text, unit);
    const auto seconds = kSeconds.find(word);
    const bool isTurns = isAmong(word, {"", "turn", "turns", "round", "rounds"});
    if (!spellingOf(digits).isNumber() || text.ends_with('%') ||
        (seconds == kSeconds.end() && !isTurns))
        return Problem{inQuotes(text) +
                       " is not a time in turns or seconds, such as 3 turns or 4.5 s."};
    const Result<double> amount = numberIn(digits, mark);
    if (amount && !isTurns)
        return Value(numberText(seconds->second < 1 ? *amount / 1000 : *amount * seconds->second) +
                     "s");
    if (!amount || *amount == std::floor(*amount)) return asValue(amount);
    return Problem{fmt::format("Turns are whole. For seconds, write {} s.", digits)};
}

Result<Value> CellReader::readList(const Type& type, const std::string& text) const {
    const Type& element = *type.element;
    // A side of an encounter, or any other list of so many units.
    const Field* who = element.field("count") != nullptr ? element.field("unit") : nullptr;
    if (element.kind >= FieldKind::Document && who == nullptr) return jsonIn(type, text);
    Value list = Value::list();
    for (const std::string& entry : entriesIn(text, false)) {
        Result<Value> item = readText(who != nullptr ? who->type : element, entry);
        if (who != nullptr) {
            const auto [name, amount] =
                item ? std::pair(entry, std::string()) : keyAndAmount(entry);
            const Result<std::string> id = names.called(who->type.domain, name);
            const Result<Value> count =
                readText(element.field("count")->type, amount.empty() ? "1" : amount);
            if (!id || !count) return id ? count.problems() : id.problems();
            item = Value::object({{"unit", *id}});
            if (count->number() != 1) item->set("count", *count);
        }
        if (!item) return item;
        if (!item->isNull()) list.items().push_back(std::move(*item));
    }
    return list.items().empty() ? Value() : list;
}

Result<Value> CellReader::readMap(const Type& type, const std::string& text) const {
    Value map = Value::object();
    for (const std::string& entry : entriesIn(text, true)) {
        Result<Value> key = readText(*type.key, entry);
        const auto [name, amount] = key && type.key->kind == FieldKind::Reference
                                        ? std::pair(entry, std::string())
                                        : keyAndAmount(entry);
        key = readText(*type.key, name);
        if (!key) return key;
        if (key->isNull()) continue;
        if (amount.empty() && type.element->kind != FieldKind::Integer)
            return Problem{fmt::format("{} needs a number, as in {}: 2.", inQuotes(name), name)};
        Result<Value> value = readText(*type.element, amount.empty() ? "1" : amount);
        if (!value) return value;
        map.set(key->text(), std::move(*value));
    }
    return map.members().empty() ? Value() : map;
}

}  // namespace foe::sheets
