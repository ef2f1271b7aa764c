#include "sheets/loose_effects.h"

#include "sheets/field_names.h"

namespace foe::sheets {
namespace {

const Type& effectType() {
    return *infoOf(AssetKind::Ability).type->field("effects")->type.element;
}

/// Null unless the path is a loose one.
const Field* looseField(const std::string& path) {
    return path.starts_with(kLooseEffect) ? effectType().field(path.substr(kLooseEffect.size()))
                                          : nullptr;
}

std::string pathOfEffect(const std::string& kind, const std::string& key) {
    return "effects." + kind + "." + key;
}

}  // namespace

void placeEffects(std::vector<Placed>& cells) {
    const auto textAt = [&](const char* path) {
        const auto found = std::ranges::find(cells, path, &Placed::path);
        return found != cells.end() ? found->value.text() : "";
    };
    // A sheet has 0 under Damage for what does none.
    std::erase_if(cells, [](const Placed& cell) {
        constexpr std::array kAmounts{"effects.damage.amount", "effects.heal.amount",
                                      "effect.power", "effect.amount", "effect.distance"};
        return cell.value == Value(0) && std::ranges::count(kAmounts, cell.path) > 0;
    });
    const std::string named = textAt("effect.kind");
    const std::string target = textAt("target");
    std::vector<std::string> kinds;
    if (!named.empty()) kinds.push_back(named);
    for (const char* kind : {"damage", "heal"}) {
        if (std::ranges::count(cells, pathOfEffect(kind, "amount"), &Placed::path) > 0)
            kinds.emplace_back(kind);
    }
    // These make an effect if the row has none that they suit. The others only add to one.
    const std::string forAmounts = target == "fallen"                  ? "revive"
                                   : target.empty() || target == "foe" ? "damage"
                                                                       : "heal";
    for (const auto& [key, kind] : {std::pair<std::string, std::string>{"power", forAmounts},
                                    {"amount", forAmounts},
                                    {"status", "status"},
                                    {"distance", "push"}}) {
        const std::vector<std::string>& suited = effectType().field(key)->shownFor;
        if (std::ranges::count(cells, std::string(kLooseEffect) + key, &Placed::path) > 0 &&
            std::ranges::find_first_of(kinds, suited) == kinds.end())
            kinds.push_back(kind);
    }
    for (Placed& cell : cells) {
        const Field* field = looseField(cell.path);
        if (field == nullptr) continue;
        const auto kind = field->shownFor.empty()
                              ? kinds.begin()
                              : std::ranges::find_first_of(kinds, field->shownFor);
        cell.path = kind != kinds.end() ? pathOfEffect(*kind, field->key) : "";
    }
    // An effect is made by its first cell, so this is the order in which they happen.
    std::ranges::stable_partition(
        cells, [](const Placed& cell) { return !cell.path.starts_with("effects.status."); });
}

std::vector<std::string> pathsOfColumn(const std::string& path) {
    const Field* field = looseField(path);
    if (field == nullptr) return {path};
    std::vector<std::string> paths;
    for (const Choice& kind : effectType().field("kind")->type.choices) {
        if (field->shownFor.empty() || std::ranges::count(field->shownFor, kind.key) > 0)
            paths.push_back(pathOfEffect(kind.key, field->key));
    }
    return paths;
}

}  // namespace foe::sheets
