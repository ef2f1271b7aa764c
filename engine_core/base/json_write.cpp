#include <algorithm>
#include <cmath>

#include <nlohmann/json.hpp>

#include "base/json.h"

namespace foe {
namespace {

using Json = nlohmann::json;

constexpr std::size_t kWidestInlineList = 72;

std::string escaped(const std::string& text, Json::error_handler_t onBadByte) {
    return Json(text).dump(-1, ' ', false, onBadByte);
}

std::string literal(const std::string& text) {
    return escaped(text, Json::error_handler_t::replace);
}

bool holdsObject(const Value& value) {
    return value.isObject() || std::ranges::any_of(value.items(), holdsObject);
}

/// `depth` is the indentation level, or negative to write everything on one line.
void write(const Value& value, int depth, std::string& out);

void writeChildren(const Value& value, int depth, std::string& out) {
    const int inner = depth < 0 ? depth : depth + 1;
    const auto breakLine = [&](int level) {
        out += '\n';
        out.append(static_cast<std::size_t>(level) * 2, ' ');
    };
    const std::size_t count = value.items().size() + value.members().size();
    out += value.isList() ? '[' : '{';
    for (std::size_t i = 0; i < count; ++i) {
        if (i > 0) out += depth < 0 ? ", " : ",";
        if (depth >= 0) breakLine(inner);
        if (value.isObject()) out += literal(value.members()[i].key) + ": ";
        write(value.isList() ? value.items()[i] : value.members()[i].value, inner, out);
    }
    if (depth >= 0 && count > 0) breakLine(depth);
    out += value.isList() ? ']' : '}';
}

void write(const Value& value, int depth, std::string& out) {
    switch (value.kind()) {
        case Value::Kind::Null: out += "null"; break;
        case Value::Kind::Flag: out += value.flag() ? "true" : "false"; break;
        case Value::Kind::Number:
            out += std::isfinite(value.number()) ? value.digits() : "null";
            break;
        case Value::Kind::Text: out += literal(value.text()); break;
        case Value::Kind::List:
        case Value::Kind::Object: {
            const bool oneLine = depth < 0 || (!holdsObject(value) &&
                                               writeJsonLine(value).size() <= kWidestInlineList);
            writeChildren(value, oneLine ? -1 : depth, out);
        }
    }
}

}  // namespace

std::string writeJson(const Value& value) {
    std::string out;
    write(value, 0, out);
    return out + '\n';
}

std::string writeJsonLine(const Value& value) {
    std::string out;
    write(value, -1, out);
    return out;
}

bool isUtf8(std::string_view text) {
    // Dropping bad bytes and replacing them agree only where there are none.
    const std::string copy(text);
    return escaped(copy, Json::error_handler_t::ignore) == literal(copy);
}

}  // namespace foe
