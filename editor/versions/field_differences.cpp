#include "versions/field_differences.h"

#include <set>

#include <fmt/format.h>

#include "assets/names.h"
#include "assets/path.h"
#include "base/json.h"
#include "project/editing.h"
#include "versions/wording.h"

namespace foe {
namespace {

using Of = FieldDifference::Of;

/// What tells an entry of a list from the others; empty if nothing does.
std::string identityOf(const Type& element, const Value& entry) {
    if (element.kind == FieldKind::Reference || element.kind == FieldKind::Name)
        return entry.text();
    for (const char* key : {"id", "file", "unit", "header"}) {
        if (element.field(key) != nullptr) return entry[key].text();
    }
    return {};
}

/// A list by its entries' identities.
struct KeyedList {
    std::vector<std::string> order;
    std::map<std::string, const Value*> entries;
    /// Every entry has an identity of its own.
    bool isSound = true;

    KeyedList(const Type& element, const Value& list) {
        for (const Value& entry : list.items()) {
            order.push_back(identityOf(element, entry));
            isSound &= entries.emplace(order.back(), &entry).second && !order.back().empty();
        }
    }

    const Value& operator[](const std::string& key) const {
        static const Value none;
        const auto found = entries.find(key);
        return found != entries.end() ? *found->second : none;
    }

    std::vector<std::string> sharedWith(const KeyedList& other) const {
        std::vector<std::string> shared = order;
        std::erase_if(shared, [&](const std::string& key) { return !other.entries.contains(key); });
        return shared;
    }

    /// Its own order, with each of the other's extra entries after the one that it follows there.
    std::vector<std::string> weave(const KeyedList& other) const {
        std::map<std::string, std::vector<std::string>> after;
        std::string last;
        for (const std::string& key : other.order) {
            if (entries.contains(key)) {
                last = key;
            } else {
                after[last].push_back(key);
            }
        }
        std::vector<std::string> all = after[""];
        std::vector<std::string> owed;
        for (const std::string& key : order) {
            if (other.entries.contains(key))
                std::ranges::copy(std::exchange(owed, after[key]), std::back_inserter(all));
            all.push_back(key);
        }
        std::ranges::copy(owed, std::back_inserter(all));
        return all;
    }
};

class FieldMerger {
public:
    struct Place {
        const Type* type = nullptr;
        std::string path;
        std::string label;
        bool isInList = false;
    };
    struct Versions {
        const Value& first;
        const Value& second;
        const Value& base;

        Versions at(const std::string& key) const { return {first[key], second[key], base[key]}; }
    };

    FieldMerger(const Assets& assets, bool hasBase,
                const std::function<Version(const FieldDifference&)>& choose)
        : assets_(assets), hasBase_(hasBase), choose_(choose) {}

    Value merge(const Place& place, const Versions& versions) const {
        const Value& first = versions.first;
        const Value& second = versions.second;
        if (first == second) return first;
        const FieldKind kind = place.type != nullptr ? place.type->kind : FieldKind::Document;
        const auto bothAre = [&](Value::Kind wanted) {
            return (first.isNull() || first.kind() == wanted) &&
                   (second.isNull() || second.kind() == wanted);
        };
        // A condition makes sense only as a whole sentence.
        const bool isSentence = kind == FieldKind::Record && place.type->field("who") != nullptr &&
                                place.type->field("is") != nullptr;
        if ((kind == FieldKind::Record || kind == FieldKind::Map) && !isSentence &&
            bothAre(Value::Kind::Object))
            return mergeMembers(place, versions);
        // A list that a profile leaves out is its base's, which is not the same as an empty one.
        if (kind == FieldKind::List && first.isList() && second.isList())
            return mergeLists(place, versions);
        return pick(Of::Field, place, versions);
    }

private:
    static std::string under(const std::string& label, const std::string& inner) {
        return label.empty() ? inner : label + " › " + inner;
    }

    Value pick(Of of, const Place& place, const Versions& versions) const {
        const FieldDifference difference{of,
                                         place.path,
                                         place.label,
                                         place.type,
                                         versions.first,
                                         versions.second,
                                         hasBase_ ? std::optional(versions.base) : std::nullopt};
        return choose_(difference) == Version::First ? versions.first : versions.second;
    }

    Value mergeMembers(const Place& place, const Versions& versions) const {
        const Type& type = *place.type;
        std::vector<std::string> keys(type.fields.size());
        std::ranges::transform(type.fields, keys.begin(), &Field::key);
        std::set<std::string> seen(keys.begin(), keys.end());
        for (const Value* version : {&versions.first, &versions.second}) {
            for (const auto& [key, member] : version->members()) {
                if (seen.insert(key).second) keys.push_back(key);
            }
        }
        Value merged = Value::object();
        for (const std::string& key : keys) {
            const Field* field = type.field(key);
            const bool isNamed = type.key && type.key->kind == FieldKind::Reference;
            const std::string label = field != nullptr ? field->label
                                      : isNamed        ? displayName(assets_, type.key->domain, key)
                                                       : key;
            Value member = merge({field != nullptr ? &field->type : type.element.get(),
                                  place.isInList ? place.path : childPath(place.path, key),
                                  under(place.label, label), place.isInList},
                                 versions.at(key));
            if (!member.isNull()) merged.members().push_back({key, std::move(member)});
        }
        const bool isLeftOut =
            merged.members().empty() && (versions.first.isNull() || versions.second.isNull());
        return isLeftOut ? Value() : merged;
    }

    Value mergeEntry(const Place& list, const std::string& label, const Versions& versions) const {
        const Place place{list.type->element.get(), list.path, under(list.label, label), true};
        return versions.first.isNull() || versions.second.isNull()
                   ? pick(Of::Entry, place, versions)
                   : merge(place, versions);
    }

    std::string labelOf(const Type& element, const std::string& key, const Value& entry) const {
        if (element.kind == FieldKind::Reference) return displayName(assets_, element.domain, key);
        if (element.field("id") == nullptr && element.field("unit") != nullptr)
            return displayName(assets_, Domain::Unit, key);
        if (!entry["name"].text().empty()) return entry["name"].text();
        return element.field("id") != nullptr ? nameFromId(key) : key;
    }

    Value mergeLists(const Place& place, const Versions& versions) const {
        const Type& element = *place.type->element;
        const KeyedList first(element, versions.first);
        const KeyedList second(element, versions.second);
        const KeyedList base(element, versions.base);
        if (!first.isSound || !second.isSound) return mergeByPosition(place, versions);
        const auto labelFor = [&](const std::string& key) {
            return labelOf(element, key, (second[key].isNull() ? first : second)[key]);
        };
        const auto orderOf = [&](const KeyedList& list) {
            Value labels = Value::list();
            for (const std::string& key : list.order) {
                if (!first[key].isNull() && !second[key].isNull())
                    labels.items().emplace_back(labelFor(key));
            }
            return labels;
        };
        const bool isAsFirst =
            first.sharedWith(second) == second.sharedWith(first) ||
            pick(Of::Order, {place.type, place.path, under(place.label, "Order")},
                 {orderOf(first), orderOf(second), orderOf(base)}) == orderOf(first);
        Value merged = Value::list();
        for (const std::string& key : isAsFirst ? first.weave(second) : second.weave(first)) {
            Value entry =
                first[key] == second[key]
                    ? first[key]
                    : mergeEntry(place, labelFor(key), {first[key], second[key], base[key]});
            if (!entry.isNull()) merged.items().push_back(std::move(entry));
        }
        return merged;
    }

    /// Past what they have in common at the end, so that one entry put in does not shift the rest.
    Value mergeByPosition(const Place& place, const Versions& versions) const {
        const std::vector<Value>& first = versions.first.items();
        const std::vector<Value>& second = versions.second.items();
        const auto [endOfFirst, endOfSecond] =
            std::mismatch(first.rbegin(), first.rend(), second.rbegin(), second.rend());
        const std::array sizes{first.rend() - endOfFirst, second.rend() - endOfSecond};
        const std::string noun = nameFromId(entryNoun(*place.type, place.path));
        const Value none;
        Value merged = Value::list();
        for (std::ptrdiff_t i = 0; i < std::ranges::max(sizes); ++i) {
            const std::string label = fmt::format("{} {}", place.isInList ? "No." : noun, i + 1);
            const Value& one = i < sizes[0] ? first[i] : none;
            const Value& other = i < sizes[1] ? second[i] : none;
            // What each has added past the end of their ancestor's list is its own.
            const bool areApart =
                hasBase_ &&
                i >= std::ssize(versions.base.items()) - (endOfFirst - first.rbegin()) &&
                !one.isNull() && !other.isNull() && one != other;
            merged.items().push_back(
                mergeEntry(place, label,
                           {one, areApart ? none : other,
                            areApart ? none : versions.base[std::to_string(i)]}));
            if (areApart) merged.items().push_back(mergeEntry(place, label, {none, other, none}));
            std::erase(merged.items(), Value());
        }
        merged.items().insert(merged.items().end(), endOfFirst.base(), first.end());
        return merged;
    }

    const Assets& assets_;
    bool hasBase_;
    const std::function<Version(const FieldDifference&)>& choose_;
};

void renameId(const Type& type, Value& value, const std::string& from, const std::string& to) {
    if (type.kind == FieldKind::Name && value.text() == from) value = to;
    for (Value& item : std::span(value.items()).first(type.element ? value.items().size() : 0))
        renameId(*type.element, item, from, to);
    for (auto& [key, member] : value.members()) {
        if (const Field* field = type.field(key)) renameId(field->type, member, from, to);
    }
}

void findTwins(const Type& type, const FieldMerger::Versions& versions,
               std::set<std::string>& twins) {
    for (const Field& field : type.fields) findTwins(field.type, versions.at(field.key), twins);
    if (type.kind != FieldKind::List || type.element->field("id") == nullptr) return;
    const KeyedList first(*type.element, versions.first);
    const KeyedList second(*type.element, versions.second);
    const KeyedList base(*type.element, versions.base);
    for (const std::string& id : first.sharedWith(second)) {
        if (id.empty() || first[id] == second[id]) continue;
        if (base[id].isNull()) {
            twins.insert(id);
        } else {
            findTwins(*type.element, {first[id], second[id], base[id]}, twins);
        }
    }
}

}  // namespace

Value withTwinsApart(AssetKind kind, const Value& first, Value second, const Value& base) {
    const Type& type = *infoOf(kind).type;
    std::set<std::string> twins;
    // A ruleset's names are chosen by hand, so one that both have added is one.
    if (kind != AssetKind::Ruleset) findTwins(type, {first, second, base}, twins);
    for (const std::string& id : twins) {
        const std::string taken = writeJsonLine(first) + writeJsonLine(second);
        int number = 2;
        while (taken.find(inQuotes(fmt::format("{}_{}", id, number))) != std::string::npos)
            ++number;
        renameId(type, second, id, fmt::format("{}_{}", id, number));
    }
    return second;
}

Value mergeFields(const Assets& assets, AssetKind kind, const Value& first, const Value& second,
                  const std::optional<Value>& base,
                  const std::function<Version(const FieldDifference&)>& choose) {
    return FieldMerger(assets, base.has_value(), choose)
        .merge({infoOf(kind).type}, {first, second, base.value_or(Value())});
}

std::vector<FieldDifference> differencesOf(const Assets& assets, AssetKind kind, const Value& first,
                                           const Value& second, const std::optional<Value>& base) {
    std::vector<FieldDifference> all;
    mergeFields(assets, kind, first, second, base, [&](const FieldDifference& difference) {
        all.push_back(difference);
        return Version::First;
    });
    return all;
}

std::string wordsOf(const Assets& assets, const FieldDifference& difference, Version version) {
    const Value& value = version == Version::First ? difference.first : difference.second;
    if (difference.of == Of::Order) {
        std::vector<std::string> labels(value.items().size());
        std::ranges::transform(value.items(), labels.begin(), &Value::text);
        return join(labels, ", ");
    }
    if (difference.of == Of::Entry && value.isNull()) return "left out";
    if (difference.type == nullptr) return value.isNull() ? "not set" : writeJsonLine(value);
    const bool isWord =
        difference.type->kind == FieldKind::Reference || difference.type->kind == FieldKind::Name;
    return difference.of == Of::Entry && isWord ? "listed"
                                                : valueWords(assets, *difference.type, value);
}

}  // namespace foe
