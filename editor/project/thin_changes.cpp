#include "project/thin_changes.h"

namespace foe {
namespace {

constexpr std::size_t kLongList = 256;

/// Stands for a list of positions, each followed by its entry. No file can hold this key, since it
/// is not UTF-8.
constexpr const char* kOnlyThese = "\xFF";

Value entriesAt(const Value& list, std::span<const std::size_t> positions) {
    Value thin = Value::object();
    std::vector<Value>& only = thin.set(kOnlyThese, Value::list()).items();
    for (const std::size_t at : positions) {
        only.emplace_back(static_cast<std::uint64_t>(at));
        only.push_back(list.items().at(at));
    }
    return thin;
}

}  // namespace

Value thinned(const Value& before, Value& after) {
    Value thin = Value::object();
    for (const auto& [field, old] : before.members()) {
        Value* now = after.find(field);
        const std::size_t size = old.items().size();
        if (now != nullptr && size >= kLongList && now->items().size() == size) {
            std::vector<std::size_t> differing;
            for (std::size_t i = 0; i < size; ++i) {
                if (old.items()[i] != now->items()[i]) differing.push_back(i);
            }
            *now = entriesAt(*now, differing);
        }
        const auto positions = positionsIn(after[field]);
        thin.set(field, positions ? entriesAt(old, *positions) : old);
    }
    return thin;
}

Value withEdited(const Value& body, std::string_view list, std::span<const std::size_t> positions,
                 const std::function<void(std::size_t, Value&)>& edit) {
    Value thin = Value::object();
    for (const auto& [field, value] : body.members())
        thin.set(field, field == list ? entriesAt(value, positions) : value);
    std::vector<Value>& only = thin.find(list)->find(kOnlyThese)->items();
    for (std::size_t i = 0; i < positions.size(); ++i) edit(positions[i], only[2 * i + 1]);
    return thin;
}

std::optional<std::vector<std::size_t>> positionsIn(const Value& list) {
    const Value* only = list.isObject() ? list.find(kOnlyThese) : nullptr;
    if (only == nullptr) return std::nullopt;
    std::vector<std::size_t> positions;
    for (std::size_t i = 0; i < only->items().size(); i += 2)
        positions.push_back(static_cast<std::size_t>(only->items()[i].number()));
    return positions;
}

Value filled(Value thin, Value other) {
    for (auto& [field, value] : thin.members()) {
        const auto positions = positionsIn(value);
        if (!positions) continue;
        Value& whole = *other.find(field);
        std::vector<Value>& only = value.find(kOnlyThese)->items();
        for (std::size_t i = 0; i < positions->size(); ++i)
            whole.items().at((*positions)[i]) = std::move(only[2 * i + 1]);
        value = std::move(whole);
    }
    return thin;
}

}  // namespace foe
