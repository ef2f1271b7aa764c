#include "trace/json_io.h"

namespace foe {

Value differences(Value full, const Value& usual) {
    if (!full.isObject() || !usual.isObject()) return full;
    Value changes = Value::object();
    for (auto& [key, member] : full.members()) {
        if (member != usual[key]) changes.set(key, differences(std::move(member), usual[key]));
    }
    for (const auto& [key, member] : usual.members()) {
        if (full.find(key) == nullptr) changes.set(key, {});
    }
    return changes;
}

Value merged(Value usual, const Value& changes) {
    if (!usual.isObject() || !changes.isObject()) return changes;
    for (const auto& [key, member] : changes.members()) {
        if (member.isNull()) {
            usual.erase(key);
        } else {
            usual.set(key, merged(usual[key], member));
        }
    }
    return usual;
}

bool JsonReader::expect(bool holds, const char* what) {
    if (!holds)
        problems_.push_back(
            {.message = "Expected " + std::string(what) + ", but found " + describe(value_) + ".",
             .path = path_,
             .line = value_.line()});
    return holds;
}

JsonReader& JsonReader::operator()(const char* key, Index& index, Domain domain) {
    const Value& id = value_[key];
    if (id.isNull() || !within(key, id).expect(id.isText(), "an id in quotes")) return *this;
    index = pack_.indexOf(domain, id.text());
    if (index == kNoIndex)
        problems_.push_back({unknownId(pack_.assets(), domain, id.text()), childPath(path_, key)});
    return *this;
}

JsonReader& JsonReader::operator()(const char* key, std::vector<Index>& statuses, Domain domain) {
    for (const Value& item : value_[key].items()) {
        if (const Index index = pack_.indexOf(domain, item["status"].text()); index != kNoIndex)
            statuses.push_back(index);
    }
    return *this;
}

std::optional<std::size_t> JsonReader::wordAt(const char* key, Words words) {
    const Value& word = value_[key];
    if (word.isNull()) return std::nullopt;
    const auto* found = std::ranges::find(words, word.text());
    const std::string expected = "one of " + join({words.begin(), words.end()}, ", ");
    if (!within(key, word).expect(found != words.end(), expected.c_str())) return std::nullopt;
    return static_cast<std::size_t>(found - words.begin());
}

void JsonReader::forEachKnown(const char* key, Domain domain,
                              const std::function<void(Index, JsonReader)>& visit) {
    const Value& byId = value_[key];
    if (byId.isNull() || !within(key, byId).expect(byId.isObject(), "an object in { }")) return;
    for (const auto& [id, entry] : byId.members()) {
        if (const Index index = pack_.indexOf(domain, id); index != kNoIndex && !entry.isNull())
            visit(index, within(childPath(key, id), entry));
    }
}

}  // namespace foe
