#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace foe {

/// A JSON document as it was written: members keep their order, and each value knows its line.
/// Files are edited in this form, which is why keys that no field table knows survive a save.
class Value {
public:
    enum class Kind : std::uint8_t { Null, Flag, Number, Text, List, Object };
    struct Member;

    Value();
    Value(bool flag);
    Value(double number);
    Value(int number);
    Value(std::int64_t number);
    Value(std::uint64_t number);
    Value(std::string text);
    Value(const char* text);

    // Not inline, since `Member` is incomplete until this class is.
    Value(const Value& other);
    Value(Value&& other) noexcept;
    Value& operator=(const Value& other);
    Value& operator=(Value&& other) noexcept;
    ~Value();

    static Value list();
    static Value list(std::vector<Value> items);
    static Value object();
    static Value object(std::vector<Member> members);

    Kind kind() const { return kind_; }
    bool isNull() const { return kind_ == Kind::Null; }
    bool isNumber() const { return kind_ == Kind::Number; }
    bool isText() const { return kind_ == Kind::Text; }
    bool isList() const { return kind_ == Kind::List; }
    bool isObject() const { return kind_ == Kind::Object; }

    /// Each of these gives false, zero or empty for a value of another kind.
    bool flag() const { return kind_ == Kind::Flag && number_ != 0; }
    double number() const { return isNumber() ? number_ : 0; }
    const std::string& text() const;
    const std::vector<Value>& items() const { return items_; }
    std::vector<Value>& items() { return items_; }
    const std::vector<Member>& members() const { return members_; }
    std::vector<Member>& members() { return members_; }

    /// A number as it is written. Whole numbers too large for a double keep all their digits.
    std::string digits() const;

    /// The member of that name, or the item at that decimal index; null if there is none.
    const Value* find(std::string_view key) const;
    Value* find(std::string_view key);
    /// As `find`, but gives a null value in place of a null pointer, so that lookups chain.
    const Value& operator[](std::string_view key) const;

    /// Replaces or appends a member of an object.
    Value& set(std::string_view key, Value value);
    /// Removes a member or an item, if it is there.
    void erase(std::string_view key);

    /// The line of the file that it was read from, or 0.
    int line() const { return line_; }
    void setLine(int line) { line_ = line; }

    /// Compares content, whatever the lines and the order of members.
    bool operator==(const Value& other) const;

private:
    Kind kind_ = Kind::Null;
    int line_ = 0;
    double number_ = 0;
    std::string text_;
    std::vector<Value> items_;
    std::vector<Member> members_;
};

struct Value::Member {
    std::string key;
    Value value;
};

/// For a message: `the text "high"`, `the number 3`, `a list`.
std::string describe(const Value& value);

}  // namespace foe
