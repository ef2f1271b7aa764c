#include "sheets/known_names.h"

#include <fmt/format.h>

#include "assets/names.h"
#include "io/unicode.h"

namespace foe::sheets {

std::string squeezed(std::string_view name) {
    std::string letters = foldedName(name);
    std::erase(letters, '_');
    return letters;
}

KnownNames::Index& KnownNames::indexOf(Domain domain) {
    const auto [entry, isNew] = indexes_.try_emplace(domain);
    if (!isNew) return entry->second;
    const std::vector<std::string> ids = idsIn(assets_, domain);
    for (const std::string& id : ids) add(domain, id, displayName(assets_, domain, id));
    const std::optional<AssetKind> kind = kindOf(domain);
    for (const std::string& id : std::span(ids).first(kind ? ids.size() : 0)) {
        for (const std::string& alias : aliasesOf(assets_, {*kind, id})) {
            entry->second.byLowerId.emplace(lowerCase(alias), id);
            entry->second.byLooseId.emplace(foldedName(alias), id);
        }
    }
    return entry->second;
}

void KnownNames::add(Domain domain, const std::string& id, const std::string& name) {
    Index& index = indexOf(domain);
    index.ids.insert(id);
    index.byLowerId.emplace(lowerCase(id), id);
    index.byLooseId.emplace(foldedName(id), id);
    if (!squeezed(name).empty()) index.byName[squeezed(name)].insert(id);
}

std::optional<std::string> KnownNames::withId(Domain domain, const std::string& id) {
    const Index& index = indexOf(domain);
    if (index.ids.contains(id)) return id;
    const auto found = index.byLowerId.find(lowerCase(id));
    return found != index.byLowerId.end() ? std::optional(found->second) : std::nullopt;
}

std::optional<std::string> KnownNames::withName(Domain domain, const std::string& name) {
    const Index& index = indexOf(domain);
    const auto found = index.byName.find(squeezed(name));
    if (found == index.byName.end() || found->second.size() > 1) return std::nullopt;
    return *found->second.begin();
}

Result<std::string> KnownNames::called(Domain domain, const std::string& text) {
    if (std::optional<std::string> id = withId(domain, text)) return std::move(*id);
    const Index& index = indexOf(domain);
    if (const auto loose = index.byLooseId.find(foldedName(text)); loose != index.byLooseId.end())
        return loose->second;
    if (std::optional<std::string> id = withName(domain, text)) return std::move(*id);
    if (const auto named = index.byName.find(squeezed(text)); named != index.byName.end()) {
        const std::set<std::string>& ids = named->second;
        return Problem{fmt::format("Several are called {}. Write the id: {}.", inQuotes(text),
                                   join({ids.begin(), ids.end()}, " or "))};
    }
    // Finding the nearest is slow, and nobody reads more messages than this.
    constexpr int kMostHelped = 200;
    const std::string hint =
        ++misses_ > kMostHelped ? "" : suggestion(text, {index.ids.begin(), index.ids.end()});
    return Problem{
        fmt::format("There is no {} {}.{}", singularOf(domain), inQuotes(text),
                    hint.ends_with('?') || !kindOf(domain) ? hint : " Add it or import it first.")};
}

}  // namespace foe::sheets
