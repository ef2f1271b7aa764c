#pragma once

#include <charconv>
#include <functional>
#include <limits>
#include <map>

#include "assets/pack.h"
#include "assets/path.h"
#include "assets/validate.h"
#include "trace/binary_io.h"
#include "trace/situation_lists.h"

/// The lists of `situation_lists.h` as JSON, with ids in place of a pack's indexes.
namespace foe {

/// What `full` has that `usual` lacks or has otherwise, with null for what it no longer has.
Value differences(Value full, const Value& usual);
/// The reverse.
Value merged(Value usual, const Value& changes);

class JsonWriter {
public:
    /// A symbol that is among `names` is written as that, and any other as its number.
    JsonWriter(const Pack& pack, const std::map<Symbol, std::string>& names)
        : pack_(pack), names_(names) {}

    /// With every member.
    template <class T>
    Value write(const T& value) {
        if constexpr (std::is_same_v<T, Symbol>) {
            const auto name = names_.find(value);
            return name != names_.end() ? Value(name->second) : static_cast<std::uint64_t>(value);
        } else if constexpr (std::is_same_v<T, std::uint64_t>) {
            return hashText(value);
        } else if constexpr (std::is_same_v<T, bool> || std::is_same_v<T, double> ||
                             std::is_same_v<T, std::string>) {
            return value;
        } else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
            return static_cast<std::int64_t>(value);
        } else {
            JsonWriter members(pack_, names_);
            transfer(members, const_cast<T&>(value));
            return std::move(members.object_);
        }
    }
    template <class T>
    Value write(const std::optional<T>& maybe) {
        return maybe ? sparse(*maybe) : Value();
    }
    template <class T>
    Value write(const std::vector<T>& list) {
        Value items = Value::list();
        for (const T& item : list) items.items().push_back(sparse(item));
        return items;
    }
    /// Without the members that have their default.
    template <class T>
    Value sparse(const T& value) {
        return differences(write(value), write(T{}));
    }

    template <class T>
    JsonWriter& operator()(const char* key, T& value) {
        return put(key, write(value));
    }
    JsonWriter& operator()(const char* key, Index& index, Domain domain) {
        return index < pack_.ids(domain).size() ? put(key, pack_.ids(domain)[index]) : *this;
    }
    JsonWriter& operator()(const char* key, std::vector<Index>& statuses, Domain domain) {
        Value items = Value::list();
        for (const Index index : statuses)
            items.items().push_back(Value::object({{"status", pack_.ids(domain)[index]}}));
        return put(key, std::move(items));
    }
    template <class T>
    JsonWriter& operator()(const char* key, std::vector<T>& values, Domain domain) {
        Value byId = Value::object();
        for (std::size_t i = 0; i < std::min(values.size(), pack_.ids(domain).size()); ++i)
            byId.set(pack_.ids(domain)[i], write(values[i]));
        return put(key, std::move(byId));
    }
    template <class T>
    JsonWriter& operator()(const char* key, std::vector<T>& list, Domain domain, Index T::* about) {
        Value byId = Value::object();
        for (const T& entry : list) byId.set(pack_.ids(domain)[entry.*about], sparse(entry));
        return put(key, std::move(byId));
    }
    template <class Enum>
    JsonWriter& choice(const char* key, Enum& value, Words words) {
        return put(key, words.begin()[static_cast<std::size_t>(value)]);
    }
    template <class T>
    JsonWriter& unnamed(T& /*value*/) {
        return *this;
    }

private:
    JsonWriter& put(const char* key, Value value) {
        if (!value.isNull()) object_.members().push_back({key, std::move(value)});
        return *this;
    }

    const Pack& pack_;
    const std::map<Symbol, std::string>& names_;
    Value object_ = Value::object();
};

/// What a document leaves out keeps its value. An entry about an asset or a name that the pack no
/// longer has is left out.
class JsonReader {
public:
    JsonReader(const Pack& pack, const Value& value, std::string path, Problems& problems)
        : pack_(pack), value_(value), path_(std::move(path)), problems_(problems) {}

    template <class T>
    void read(T& value) {
        if constexpr (std::is_same_v<T, Symbol>) {
            value = value_.isText() ? symbolOf(value_.text()) : Symbol{whole<std::uint32_t>()};
        } else if constexpr (std::is_same_v<T, std::uint64_t>) {
            const char* end = value_.text().data() + value_.text().size();
            const auto parsed = std::from_chars(value_.text().data(), end, value, 16);
            expect(parsed.ec == std::errc{} && parsed.ptr == end, "hexadecimal digits in quotes");
        } else if constexpr (std::is_same_v<T, bool>) {
            if (expect(value_.kind() == Value::Kind::Flag, "true or false")) value = value_.flag();
        } else if constexpr (std::is_same_v<T, double>) {
            if (expect(value_.isNumber(), "a number")) value = value_.number();
        } else if constexpr (std::is_same_v<T, std::string>) {
            if (expect(value_.isText(), "text in quotes")) value = value_.text();
        } else if constexpr (std::is_enum_v<T>) {
            value = static_cast<T>(whole<std::underlying_type_t<T>>());
        } else if constexpr (std::is_integral_v<T>) {
            value = whole<T>();
        } else if (expect(value_.isObject(), "an object in { }")) {
            transfer(*this, value);
        }
    }
    template <class T>
    void read(std::optional<T>& maybe) {
        read(maybe.emplace());
    }
    template <class T>
    void read(std::vector<T>& list) {
        list.clear();
        expect(value_.isList(), "a list in [ ]");
        for (const Value& item : value_.items()) {
            JsonReader reader = within(std::to_string(list.size()), item);
            reader.read(list.emplace_back());
        }
    }

    template <class T>
    JsonReader& operator()(const char* key, T& value) {
        if (const Value& member = value_[key]; !member.isNull()) within(key, member).read(value);
        return *this;
    }
    JsonReader& operator()(const char* key, Index& index, Domain domain);
    JsonReader& operator()(const char* key, std::vector<Index>& statuses, Domain domain);
    template <class T>
    JsonReader& operator()(const char* key, std::vector<T>& values, Domain domain) {
        forEachKnown(key, domain, [&](Index index, JsonReader entry) {
            while (values.size() <= index) values.push_back(neutral<T>(domain, values.size()));
            entry.read(values[index]);
        });
        return *this;
    }
    template <class T>
    JsonReader& operator()(const char* key, std::vector<T>& list, Domain domain, Index T::* about) {
        forEachKnown(key, domain, [&](Index index, JsonReader entry) {
            entry.read(list.emplace_back());
            list.back().*about = index;
        });
        return *this;
    }
    template <class Enum>
    JsonReader& choice(const char* key, Enum& value, Words words) {
        if (const std::optional<std::size_t> found = wordAt(key, words))
            value = static_cast<Enum>(*found);
        return *this;
    }
    template <class T>
    JsonReader& unnamed(T& /*value*/) {
        return *this;
    }

private:
    JsonReader within(const std::string& key, const Value& member) const {
        return {pack_, member, childPath(path_, key), problems_};
    }
    bool expect(bool holds, const char* what);
    std::optional<std::size_t> wordAt(const char* key, Words words);
    void forEachKnown(const char* key, Domain domain,
                      const std::function<void(Index, JsonReader)>& visit);

    template <class Whole>
    Whole whole() {
        const double number = value_.number();
        const double most =
            std::min(static_cast<double>(std::numeric_limits<Whole>::max()), 0x1p53);
        const bool fits = value_.isNumber() && std::floor(number) == number && number <= most &&
                          number >= (std::is_signed_v<Whole> ? -most : 0);
        return expect(fits, "a whole number within its range") ? static_cast<Whole>(number)
                                                               : Whole{};
    }
    template <class T>
    T neutral(Domain domain, std::size_t index) const {
        if constexpr (std::is_same_v<T, double>) {
            return domain == Domain::Attribute ? pack_.ruleset().attributes[index].fallback : 1;
        } else {
            return {};
        }
    }

    const Pack& pack_;
    const Value& value_;
    std::string path_;
    Problems& problems_;
};

}  // namespace foe
