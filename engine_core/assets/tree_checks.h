#pragma once

#include <set>

#include "assets/assets.h"
#include "base/problem.h"

/// Problems of state trees and archetypes that no single field shows.
namespace foe {

void checkStateTree(const Assets& assets, const StateTree& tree, Problems& problems);
void checkArchetype(const Assets& assets, const Archetype& archetype, Problems& problems);

/// An error unless `id` is that of one of some parts, which `noun` names.
template <class Parts>
void checkPartId(const Parts& parts, const std::string& id, const char* noun,
                 const std::string& path, Problems& problems) {
    if (id.empty() || std::ranges::count(parts, id, &Part::id) > 0) return;
    std::vector<std::string> ids(parts.size());
    std::ranges::transform(parts, ids.begin(), &Part::id);
    problems.push_back(
        {std::string("There is no ") + noun + " " + inQuotes(id) + "." + suggestion(id, ids),
         path});
}

/// An error for each part whose id an earlier one has. `list` is their key.
template <class Parts>
void checkPartIds(const Parts& parts, const std::string& list, Problems& problems) {
    std::set<std::string_view> taken;
    for (std::size_t i = 0; i < parts.size(); ++i) {
        if (parts[i].id.empty() || taken.insert(parts[i].id).second) continue;
        problems.push_back(
            {"The id " + inQuotes(parts[i].id) + " is already in use. Choose another.",
             list + "." + std::to_string(i) + ".id"});
    }
}

}  // namespace foe
