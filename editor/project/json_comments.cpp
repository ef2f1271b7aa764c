#include "project/json_comments.h"

#include "base/json.h"

namespace foe {
namespace {

using CommentPlace = JsonComment::Place;

struct FoundComment {
    std::string text;
    int line = 0;
    /// Something comes before it on its line.
    bool isBeside = false;
};

/// Where the string that starts at a quote ends; a line's end stops one that is never closed.
std::size_t endOfString(const std::string& text, std::size_t at) {
    for (++at; at < text.size() && text[at] != '"' && text[at] != '\n'; ++at)
        at += text[at] == '\\' ? 1 : 0;
    return at < text.size() && text[at] == '\n' ? at - 1 : at;
}

/// Turns comments and trailing commas into spaces, so that the rest keeps its lines and columns.
Result<std::vector<FoundComment>> blankExtras(std::string& text) {
    std::vector<FoundComment> found;
    int line = 1;
    int lastLine = 0;
    // The last two characters that count.
    std::array<std::size_t, 2> last{};
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == '\r' && text[at + 1] != '\n') text[at] = '\n';
        line += text[at] == '\n' ? 1 : 0;
        if (std::string_view(" \t\r\n").find(text[at]) != std::string_view::npos) continue;
        if (text[at] == '/' && (text[at + 1] == '/' || text[at + 1] == '*')) {
            const bool isBlock = text[at + 1] == '*';
            const std::size_t close =
                isBlock ? text.find("*/", at + 2) : text.find_first_of("\r\n", at);
            if (isBlock && close == std::string::npos)
                return Problem{
                    .message = "A comment opens here and is never closed. End it with */.",
                    .line = line};
            const std::size_t end = isBlock ? close + 2 : std::min(close, text.size());
            std::erase(
                found.emplace_back(FoundComment{text.substr(at, end - at), line, lastLine == line})
                    .text,
                '\r');
            for (std::size_t i = at; i < end; ++i) text[i] = text[i] == '\n' ? '\n' : ' ';
            continue;
        }
        const bool followsValue =
            std::string_view("[{,:").find(text[last[0]]) == std::string_view::npos;
        if ((text[at] == '}' || text[at] == ']') && text[last[1]] == ',' && followsValue)
            text[last[1]] = ' ';
        last = {last[1], at};
        lastLine = line;
        if (text[at] == '"') at = endOfString(text, at);
    }
    return found;
}

/// The keys of the first value on each line.
void listLines(const Value& value, std::vector<std::string>& keys,
               std::map<int, std::vector<std::string>>& lines) {
    lines.try_emplace(value.line(), keys);
    for (std::size_t i = 0; i < value.items().size() + value.members().size(); ++i) {
        keys.push_back(value.isList() ? std::to_string(i) : value.members()[i].key);
        listLines(value.isList() ? value.items()[i] : value.members()[i].value, keys, lines);
        keys.pop_back();
    }
}

}  // namespace

Result<CommentedJson> parseCommentedJson(std::string text) {
    const Result<std::vector<FoundComment>> found = blankExtras(text);
    if (!found) return found.problems();
    Result<Value> value = parseJson(text);
    if (!value) return value.problems();
    CommentedJson json{std::move(*value)};
    if (found->empty()) return json;
    std::vector<std::string> keys;
    std::map<int, std::vector<std::string>> lines;
    listLines(json.value, keys, lines);
    for (const FoundComment& comment : *found) {
        const auto next = lines.lower_bound(comment.line);
        const bool isBeside = comment.isBeside && comment.text.find('\n') == std::string::npos &&
                              next != lines.end() && next->first == comment.line;
        if (next == lines.end()) {
            json.comments.push_back({comment.text});
        } else {
            json.comments.push_back({comment.text,
                                     isBeside ? CommentPlace::Beside : CommentPlace::Above,
                                     next->second});
        }
    }
    return json;
}

std::string writeCommentedJson(const Value& value, const std::vector<JsonComment>& comments) {
    std::string plain = writeJson(value);
    if (comments.empty()) return plain;
    const Result<Value> written = parseJson(plain);
    if (!written) return plain;
    std::multimap<int, const JsonComment*> byLine;
    std::string ending;
    for (const JsonComment& comment : comments) {
        const Value* about = &*written;
        for (const std::string& key : comment.keys) {
            if (about->find(key) == nullptr) break;
            about = about->find(key);
        }
        if (comment.place == CommentPlace::AtEnd) {
            ending += comment.text + '\n';
        } else {
            byLine.emplace(about->line(), &comment);
        }
    }
    std::string text;
    int number = 0;
    for (std::size_t start = 0, end = 0; (end = plain.find('\n', start)) != std::string::npos;
         start = end + 1) {
        std::string line = plain.substr(start, end - start);
        for (auto [at, stop] = byLine.equal_range(++number); at != stop; ++at) {
            if (at->second->place == CommentPlace::Beside) {
                line += ' ' + at->second->text;
            } else {
                text += line.substr(0, line.find_first_not_of(' ')) + at->second->text + '\n';
            }
        }
        text += line + '\n';
    }
    return text + ending;
}

}  // namespace foe
