#include "tiled/layer_uses.h"

#include <algorithm>

#include "assets/arena_layers.h"
#include "assets/glossary.h"
#include "base/json.h"
#include "base/text.h"

namespace foe::tiled {
namespace {

/// The use whose id or label is this, however that is spelt.
std::optional<std::string> useCalled(std::string_view name, const std::vector<Choice>& uses) {
    const auto exact = std::ranges::find(uses, name, &Choice::key);
    if (exact != uses.end()) return exact->key;
    const std::string wanted = join(wordsOf(name), "");
    for (const Choice& use : uses) {
        if (!wanted.empty() &&
            (join(wordsOf(use.key), "") == wanted || join(wordsOf(use.label), "") == wanted))
            return use.key;
    }
    return std::nullopt;
}

std::optional<std::string> guess(const Layer& layer, const std::vector<Choice>& uses,
                                 const Assets& project) {
    const std::string ownName = layer.name.substr(layer.name.rfind('/') + 1);
    for (const std::string& name : {layer.hint, ownName}) {
        if (std::optional<std::string> use = useCalled(name, uses)) return use;
    }
    const std::vector<std::string> words = wordsOf(ownName);
    const auto says = [&](std::initializer_list<std::string_view> any) {
        return std::ranges::find_first_of(words, any) != words.end();
    };
    if (says({"party", "player", "players", "heroes"})) return kPartyStarts;
    if (says({"enemy", "enemies", "monsters"})) return kEnemyStarts;
    if (layer.holdsObjects && says({"area", "areas", "arenas"})) return kAreas;
    const std::vector<Glossary::Match> matches = Glossary(project.roles).find(layer.name);
    const auto low = std::ranges::find(project.roles, Silhouette::Low,
                                       [](const auto& role) { return role.second.hints.shape; });
    if (matches.empty())
        return says({"objects", "props"}) && low != project.roles.end() ? std::optional(low->first)
                                                                        : std::nullopt;
    return *std::ranges::max_element(matches.front().roles, {}, [&](const std::string& id) {
        // A crate can be either kind of cover, and is usually the one that knows its height.
        const CombatRole& role = project.roles.at(id);
        return std::tuple(role.hints.heights.contains(matches.front().word), rankOf(role));
    });
}

std::vector<MappedPart> partsOf(const Map& map) {
    std::vector<MappedPart> parts;
    for (const Layer& layer : map.layers) {
        const std::string stem = layer.name.empty() || !isUtf8(layer.name) ? "Layer" : layer.name;
        std::string name = stem;
        for (int number = 2;
             name == kEmptyTiles || std::ranges::count(parts, name, &MappedPart::name) > 0;
             ++number)
            name = stem + " " + std::to_string(number);
        parts.push_back({name});
    }
    parts.push_back({kEmptyTiles});
    return parts;
}

}  // namespace

std::vector<Choice> usesIn(const Assets& project) {
    std::vector<Choice> uses{{kSkip, "Leave it out"}};
    for (const auto& [id, role] : project.roles)
        uses.push_back({id, displayName(project, {AssetKind::CombatRole, id})});
    uses.insert(uses.end(), {{kPartyStarts, "The party starts here"},
                             {kEnemyStarts, "The enemies start here"},
                             {kGoal, "Place to reach"},
                             {kAreas, "Combat areas"}});
    return uses;
}

void splitByClass(Map& map, const Assets& project) {
    const std::vector<Choice> uses = usesIn(project);
    std::vector<Layer> layers;
    for (Layer& layer : map.layers) {
        const std::optional<std::string> usual = guess(layer, uses, project);
        // Among starts, a "StoneGolem" is an enemy and no rock.
        const bool isSplit = !usual || project.roles.contains(*usual);
        std::map<std::string, std::vector<Object>> byKind;
        for (Object& object : isSplit ? std::exchange(layer.objects, {}) : std::vector<Object>())
            byKind[object.kind].push_back(std::move(object));
        const std::size_t own = layers.size();
        layers.push_back(std::move(layer));
        for (auto& [kind, objects] : byKind) {
            const auto use = guess({.name = kind, .holdsObjects = true}, uses, project);
            if (use && use != usual) {
                layers.push_back(
                    {layers[own].name + "/" + kind, *use, layers[own].offset, true, {}, objects});
            } else {
                std::ranges::move(objects, std::back_inserter(layers[own].objects));
            }
        }
    }
    map.layers = std::move(layers);
}

Result<std::vector<MappedPart>> usesOf(const Map& map, const Mapping& given,
                                       const std::vector<LayerUse>& remembered,
                                       const Assets& project) {
    const std::vector<Choice> uses = usesIn(project);
    std::vector<MappedPart> parts = partsOf(map);
    for (std::size_t i = 0; i < parts.size(); ++i) {
        const auto last = std::ranges::find(remembered, parts[i].name, &LayerUse::layer);
        std::optional<std::string> use =
            last != remembered.end() ? useCalled(last->use, uses) : std::nullopt;
        parts[i].isGuess = !use;
        if (!use && i < map.layers.size()) use = guess(map.layers[i], uses, project);
        parts[i].use = use.value_or(kSkip);
    }
    for (const auto& [name, wanted] : given) {
        const std::optional<std::string> use = useCalled(wanted, uses);
        if (!use) {
            std::vector<std::string> keys(uses.size());
            std::ranges::transform(uses, keys.begin(), &Choice::key);
            return Problem{"A layer cannot be " + inQuotes(wanted) +
                           ". Use one of: " + join(keys, ", ") + "."};
        }
        const bool isExact = std::ranges::count(parts, name, &MappedPart::name) > 0;
        bool isFound = false;
        for (MappedPart& part : parts) {
            if (isExact ? part.name != name
                        : !("/" + lowerCase(part.name)).ends_with("/" + lowerCase(name)))
                continue;
            part = {part.name, *use};
            isFound = true;
        }
        if (isFound) continue;
        std::vector<std::string> names(parts.size());
        std::ranges::transform(parts, names.begin(), &MappedPart::name);
        return Problem{"The map has no layer " + inQuotes(name) + "." + suggestion(name, names)};
    }
    return parts;
}

}  // namespace foe::tiled
