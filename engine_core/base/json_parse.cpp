#include <algorithm>
#include <set>

#include <nlohmann/json.hpp>

#include "base/json.h"
#include "base/limits.h"
#include "base/text.h"

namespace foe {
namespace {

using Json = nlohmann::json;

/// Feeds the parser and notes how far it has read, since its callbacks are told no position.
struct Cursor {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;

    const char* at;
    const char** furthest;

    reference operator*() const { return *at; }
    Cursor& operator++() {
        *furthest = at++;
        return *this;
    }
    bool operator==(const Cursor& other) const { return at == other.at; }
};

/// The cause in one of the parser's messages, without its error number and position.
std::string causeOf(std::string message) {
    const std::size_t dash = message.find(" - ");
    message.erase(0, dash != std::string::npos ? dash + 3 : message.find("] ") + 2);
    const std::size_t echo = message.find("; last read: ");
    if (echo != std::string::npos) {
        const std::size_t expected = message.rfind("; expected ");
        message.erase(echo, expected > echo ? expected - echo : std::string::npos);
    }
    constexpr std::size_t kLongest = 160;
    return message.substr(0, kLongest);
}

class TreeBuilder final : public nlohmann::json_sax<Json> {
public:
    explicit TreeBuilder(std::string_view text)
        : text_(text), furthest_(&text.front()), counted_(furthest_) {}

    Result<Value> build() {
        const Cursor first{&text_.front(), &furthest_};
        const Cursor last{&text_.back() + 1, &furthest_};
        if (!Json::sax_parse(first, last, this)) return problem_;
        // The parser takes a zero byte for the end, and would drop what follows it.
        if (*furthest_ == '\0') {
            fail("Not valid JSON: it holds a zero byte.");
            return problem_;
        }
        return std::move(root_);
    }

    bool null() override { return add({}); }
    bool boolean(bool flag) override { return add(flag); }
    bool number_integer(std::int64_t number) override { return add(number); }
    bool number_unsigned(std::uint64_t number) override { return add(number); }
    bool number_float(double number, const std::string& /*text*/) override { return add(number); }
    bool string(std::string& text) override { return add(std::move(text)); }
    bool binary(Json::binary_t& /*bytes*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return open(Value::object()); }
    bool start_array(std::size_t /*size*/) override { return open(Value::list()); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(std::string& name) override {
        if (!open_.back().keys.insert(name).second) {
            return fail("The key " + inQuotes(name) + " appears twice. Remove one.");
        }
        open_.back().value->members().push_back({std::move(name), {}});
        return true;
    }

    bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                     const Json::exception& error) override {
        return fail("Not valid JSON: " + causeOf(error.what()) + ".");
    }

private:
    struct Open {
        Value* value;
        std::set<std::string> keys;
    };

    int line() {
        line_ += static_cast<int>(std::count(counted_, furthest_, '\n'));
        counted_ = furthest_;
        return line_;
    }

    Value& place(Value value) {
        value.setLine(line());
        if (open_.empty()) return root_ = std::move(value);
        Value& parent = *open_.back().value;
        if (parent.isList()) return parent.items().emplace_back(std::move(value));
        return parent.members().back().value = std::move(value);
    }

    bool add(Value value) {
        place(std::move(value));
        return true;
    }

    bool open(Value value) {
        if (open_.size() >= limits::kNesting) {
            return fail("JSON is limited to " + std::to_string(limits::kNesting) +
                        " levels of nesting.");
        }
        open_.push_back({&place(std::move(value)), {}});
        return true;
    }

    bool close() {
        open_.pop_back();
        return true;
    }

    bool fail(std::string message) {
        const std::string_view read(&text_.front(), furthest_);
        const std::size_t lineStart = read.rfind('\n') + 1;
        problem_ = {.message = std::move(message),
                    .line = line(),
                    .column = static_cast<int>(read.size() - lineStart) + 1};
        return false;
    }

    std::string_view text_;
    const char* furthest_;
    const char* counted_;
    int line_ = 1;
    Value root_;
    std::vector<Open> open_;
    Problem problem_;
};

}  // namespace

Result<Value> parseJson(std::string_view text) {
    if (text.find_first_not_of(" \t\r\n") == std::string_view::npos) {
        return Problem{.message = "Not valid JSON: it is empty.", .line = 1, .column = 1};
    }
    if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) {
        return Problem{.message = "The text is UTF-16. Save it as UTF-8.", .line = 1, .column = 1};
    }
    return TreeBuilder(text).build();
}

}  // namespace foe
