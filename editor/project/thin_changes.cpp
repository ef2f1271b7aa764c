#include "project/thin_changes.h"

namespace foe {
namespace {

constexpr std::size_t kLongList = 256;

/// Stands for a list of positions, each followed by its entry. No file can hold this key, since it
/// is not UTF-8.
constexpr const char* kOnlyThese = "\xFF";

}  // namespace

Value thinned(const Value& before, Value& after) {
    Value thin = Value::object();
    for (const auto& [field, old] : before.members()) {
        Value* now = after.find(field);
        const std::size_t size = old.items().size();
        if (now == nullptr || size < kLongList || now->items().size() != size) {
            thin.set(field, old);
            continue;
        }
        std::vector<Value> was;
        std::vector<Value> is;
        for (std::size_t i = 0; i < size; ++i) {
            if (old.items()[i] == now->items()[i]) continue;
            was.insert(was.end(), {static_cast<std::uint64_t>(i), old.items()[i]});
            is.emplace_back(static_cast<std::uint64_t>(i));
            is.push_back(std::move(now->items()[i]));
        }
        thin.set(field, Value::object({{kOnlyThese, Value::list(std::move(was))}}));
        (*now = Value::object()).set(kOnlyThese, Value::list(std::move(is)));
    }
    return thin;
}

Value filled(Value thin, Value other) {
    for (auto& [field, value] : thin.members()) {
        Value* only = value.isObject() ? value.find(kOnlyThese) : nullptr;
        if (only == nullptr) continue;
        Value& whole = *other.find(field);
        for (std::size_t i = 0; i < only->items().size(); i += 2)
            whole.items().at(static_cast<std::size_t>(only->items()[i].number())) =
                std::move(only->items()[i + 1]);
        value = std::move(whole);
    }
    return thin;
}

}  // namespace foe
