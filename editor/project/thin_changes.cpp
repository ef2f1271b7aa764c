#include "project/thin_changes.h"

#include <algorithm>

namespace foe {
namespace {

constexpr std::size_t kLongList = 256;

/// Stands for a list of positions, each followed by its entry. No file can hold this key, since it
/// is not UTF-8.
constexpr const char* kOnlyThese = "\xFF";

}  // namespace

void thin(Project::Changes& before, Project::Changes& after) {
    for (auto& [key, old] : before) {
        std::optional<Value>& now = after.at(key);
        if (!old || !now) continue;
        for (auto& [field, list] : old->members()) {
            Value* other = now->find(field);
            const std::size_t size = list.items().size();
            if (other == nullptr || size < kLongList || other->items().size() != size) continue;
            std::array<std::vector<Value>, 2> kept;
            for (std::size_t i = 0; i < size; ++i) {
                if (list.items()[i] == other->items()[i]) continue;
                for (const auto& [side, from] : {std::pair{0, &list}, {1, other}}) {
                    kept[side].emplace_back(static_cast<std::uint64_t>(i));
                    kept[side].push_back(std::move(from->items()[i]));
                }
            }
            (list = Value::object()).set(kOnlyThese, Value::list(std::move(kept[0])));
            (*other = Value::object()).set(kOnlyThese, Value::list(std::move(kept[1])));
        }
    }
}

Project::Changes filled(Project::Changes thinned, const ProjectFolder& folder) {
    for (auto& [key, body] : thinned) {
        if (!body) continue;
        for (auto& [field, value] : body->members()) {
            Value* only = value.isObject() ? value.find(kOnlyThese) : nullptr;
            if (only == nullptr) continue;
            Value whole = (*folder.body(key))[field];
            for (std::size_t i = 0; i < only->items().size(); i += 2)
                whole.items().at(static_cast<std::size_t>(only->items()[i].number())) =
                    std::move(only->items()[i + 1]);
            value = std::move(whole);
        }
    }
    return thinned;
}

}  // namespace foe
