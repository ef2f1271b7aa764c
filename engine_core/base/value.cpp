#include "base/value.h"

#include <algorithm>
#include <cassert>
#include <charconv>
#include <utility>

#include "base/text.h"

namespace foe {
namespace {

constexpr double kLargestExactWhole = 0x1p53;

}  // namespace

Value::Value() = default;
Value::Value(const Value& other) = default;
Value::Value(Value&& other) noexcept = default;
Value& Value::operator=(const Value& other) = default;
Value& Value::operator=(Value&& other) noexcept = default;
Value::~Value() = default;

Value::Value(bool flag) : kind_(Kind::Flag), number_(flag ? 1 : 0) {}
Value::Value(double number) : kind_(Kind::Number), number_(number) {}
Value::Value(int number) : Value(static_cast<double>(number)) {}
Value::Value(std::string text) : kind_(Kind::Text), text_(std::move(text)) {}
Value::Value(const char* text) : Value(std::string(text)) {}

Value::Value(std::int64_t number) : Value(static_cast<double>(number)) {
    if (number_ >= kLargestExactWhole || number_ <= -kLargestExactWhole) {
        text_ = std::to_string(number);
    }
}

Value::Value(std::uint64_t number) : Value(static_cast<double>(number)) {
    if (number_ >= kLargestExactWhole) text_ = std::to_string(number);
}

Value Value::list() {
    return list({});
}

Value Value::list(std::vector<Value> items) {
    Value value;
    value.kind_ = Kind::List;
    value.items_ = std::move(items);
    return value;
}

Value Value::object() {
    return object({});
}

Value Value::object(std::vector<Member> members) {
    Value value;
    value.kind_ = Kind::Object;
    value.members_ = std::move(members);
    return value;
}

const std::string& Value::text() const {
    static const std::string none;
    return isText() ? text_ : none;
}

std::string Value::digits() const {
    return isNumber() && !text_.empty() ? text_ : numberText(number());
}

const Value* Value::find(std::string_view key) const {
    if (isList()) {
        std::size_t index = 0;
        const auto [end, error] = std::from_chars(key.data(), key.data() + key.size(), index);
        const bool whole = error == std::errc{} && end == key.data() + key.size();
        return whole && index < items_.size() ? &items_[index] : nullptr;
    }
    const auto found = std::ranges::find(members_, key, &Member::key);
    return found == members_.end() ? nullptr : &found->value;
}

Value* Value::find(std::string_view key) {
    return const_cast<Value*>(std::as_const(*this).find(key));
}

const Value& Value::operator[](std::string_view key) const {
    static const Value none;
    const Value* found = find(key);
    return found == nullptr ? none : *found;
}

Value& Value::set(std::string_view key, Value value) {
    assert(isObject());
    if (Value* found = find(key)) return *found = std::move(value);
    members_.push_back({std::string(key), std::move(value)});
    return members_.back().value;
}

void Value::erase(std::string_view key) {
    if (isObject()) {
        std::erase_if(members_, [&](const Member& member) { return member.key == key; });
    } else if (const Value* item = find(key)) {
        items_.erase(items_.begin() + (item - items_.data()));
    }
}

bool Value::operator==(const Value& other) const {
    const auto matches = [&](const Member& member) {
        const Value* theirs = other.find(member.key);
        return theirs != nullptr && *theirs == member.value;
    };
    return kind_ == other.kind_ && number_ == other.number_ && text() == other.text() &&
           items_ == other.items_ && members_.size() == other.members_.size() &&
           std::ranges::all_of(members_, matches);
}

std::string describe(const Value& value) {
    switch (value.kind()) {
        case Value::Kind::Null: return "null";
        case Value::Kind::Flag: return value.flag() ? "true" : "false";
        case Value::Kind::Number: return "the number " + value.digits();
        case Value::Kind::Text: return "the text " + inQuotes(value.text());
        case Value::Kind::List: return "a list";
        case Value::Kind::Object: return "an object";
    }
    return {};
}

}  // namespace foe
