#include "assets/model_index.h"

#include <algorithm>

#include "base/text.h"

namespace foe {
namespace {

/// From the file's name back to the first folder, in lower case.
std::vector<std::string> partsFromEnd(std::string_view path) {
    std::vector<std::string> parts;
    for (std::size_t slash = 0; slash != std::string_view::npos; path = path.substr(0, slash)) {
        slash = path.find_last_of("/\\");
        parts.push_back(lowerCase(path.substr(slash + 1)));
    }
    return parts;
}

/// The folders that agree count for most, then the registry, then the extension.
std::size_t agreement(const std::vector<std::string>& asked, const ModelIndex::Entry& entry) {
    const std::vector<std::string> own = partsFromEnd(entry.model->file);
    std::size_t same = 1;
    while (same < std::min(asked.size(), own.size()) && asked[same] == own[same]) ++same;
    const bool namesRegistry =
        std::find(asked.begin() + 1, asked.end(), lowerCase(*entry.registry)) != asked.end();
    const bool isWhole = same == own.size() && asked[0] == own[0];
    return 8 * same + (namesRegistry ? 4 : 0) + (asked[0] == own[0] ? 2 : 0) + (isWhole ? 1 : 0);
}

}  // namespace

std::string_view modelName(std::string_view path) {
    std::string_view name = path.substr(path.find_last_of("/\\") + 1);
    // A word after a dot is an extension, whichever engine's; a number tells copies apart.
    for (std::size_t dot = name.rfind('.');
         dot != std::string_view::npos && dot > 0 && !parseNumber(name.substr(dot + 1, 1));
         dot = name.rfind('.'))
        name = name.substr(0, dot);
    return name;
}

ModelIndex::ModelIndex(const std::map<std::string, Registry>& registries) {
    for (const auto& [id, registry] : registries) {
        for (const Model& model : registry.models)
            entries_.emplace_back(lowerCase(modelName(model.file)), Entry{&id, &model});
    }
    std::ranges::stable_sort(entries_, {}, &std::pair<std::string, Entry>::first);
}

std::vector<ModelIndex::Entry> ModelIndex::find(std::string_view path) const {
    const std::vector<std::string> asked = partsFromEnd(path);
    std::vector<Entry> best;
    std::size_t most = 0;
    for (const auto& [name, entry] : std::ranges::equal_range(
             entries_, lowerCase(modelName(path)), {}, &std::pair<std::string, Entry>::first)) {
        const std::size_t agreed = agreement(asked, entry);
        if (agreed > most) best.clear();
        most = std::max(most, agreed);
        if (agreed == most) best.push_back(entry);
    }
    return best;
}

Result<std::string> ModelIndex::roleOf(std::string_view path) const {
    std::vector<Entry> found = find(path);
    // Engines call a copy "barrel(Clone)", "barrel (2)" or "barrel.001".
    for (std::string_view name = path; found.empty(); found = find(name)) {
        const std::size_t last = name.find_last_not_of("0123456789");
        const std::size_t cut = name.ends_with(')') ? name.rfind('(') : last;
        if (cut == 0 || cut == std::string_view::npos || (name[cut] != '(' && name[cut] != '.'))
            break;
        name = name.substr(0, name.find_last_not_of(' ', cut - 1) + 1);
    }
    if (found.empty())
        return Problem{"No registry has a model " + inQuotes(path) + ". Scan its folder."};
    const auto named = [](const Entry& entry) {
        return *entry.registry + "/" + entry.model->file + " is " + entry.model->roleInEffect();
    };
    for (const Entry& entry : found) {
        if (entry.model->roleInEffect() != found[0].model->roleInEffect())
            return Problem{inQuotes(path) + " can be several models: " + named(found[0]) +
                           ", and " + named(entry) + ". Give more of its path."};
    }
    return found[0].model->roleInEffect();
}

}  // namespace foe
