#include "assets/assets.h"

#include "assets/table.h"
#include "base/text.h"

namespace foe {

const Ruleset& Assets::ruleset() const {
    static const Ruleset none;
    const auto found = rulesets.find(settings.ruleset);
    return found == rulesets.end() ? none : found->second;
}

const Type& assetsTable() {
    using namespace table;
    static const Type type =
        Record<Assets>()
            .row(&Assets::rulesets, "rulesets", "Rulesets", mapOf(name(), rulesetTable()),
                 "A game's attributes, resources, elements and default formulas.")
            .row(&Assets::profiles, "profiles", "Profiles", mapOf(name(), profileTable()),
                 "What a unit wants, and how that changes with intelligence.")
            .row(&Assets::units, "units", "Units", mapOf(name(), unitTable()),
                 "A kind of fighter: its stats, abilities and profile.")
            .row(&Assets::abilities, "abilities", "Abilities", mapOf(name(), abilityTable()),
                 "Something that a unit does with its turn.")
            .row(&Assets::statuses, "statuses", "Statuses", mapOf(name(), statusTable()),
                 "A lasting condition of a unit.")
            .row(&Assets::items, "items", "Items", mapOf(name(), itemTable()),
                 "Something that a unit carries and uses up.")
            .row(&Assets::roles, "roles", "Combat roles", mapOf(name(), combatRoleTable()),
                 "What a prop or a tile means in a fight.")
            .onMaps()
            .row(&Assets::registries, "registries", "Registries", mapOf(name(), registryTable()),
                 "The models of one asset pack, each with its combat role.")
            .onMaps()
            .row(&Assets::arenas, "arenas", "Arenas", mapOf(name(), arenaTable()),
                 "The ground that a battle on a map is fought on.")
            .onMaps()
            .row(&Assets::encounters, "encounters", "Encounters", mapOf(name(), encounterTable()),
                 "A fight: two sides, and how well each plays.")
            .row(&Assets::stateTrees, "state_trees", "State trees", mapOf(name(), stateTreeTable()),
                 "What an agent does outside a battle, and what makes it do something else.")
            .inAction()
            .row(&Assets::archetypes, "archetypes", "Archetypes", mapOf(name(), archetypeTable()),
                 "A kind of agent: a unit, and the modules that drive it outside a battle.")
            .inAction()
            .row(&Assets::pins, "pins", "Pins", mapOf(name(), pinTable()),
                 "A moment of a battle, and what a unit must or must never do in it.")
            .row(&Assets::sheets, "sheets", "Imported sheets", mapOf(name(), sheetRecordTable()),
                 "How a spreadsheet was last imported. Delete it to start afresh.")
            .row(&Assets::settings, "project", "Project settings", settingsTable(),
                 "What applies to the whole project.");
    return type;
}

std::span<const KindInfo> assetKinds() {
    static const std::vector<KindInfo> kinds = [] {
        std::vector<KindInfo> all;
        for (const char* singular :
             {"ruleset", "profile", "unit", "ability", "status", "item", "role", "registry",
              "arena", "encounter", "state tree", "archetype", "pin", "sheet", "project"}) {
            const Field& row = assetsTable().fields[all.size()];
            const Type* type = row.type.element ? row.type.element.get() : &row.type;
            all.push_back({static_cast<AssetKind>(all.size()), singular, &row, type});
        }
        return all;
    }();
    return kinds;
}

const KindInfo& infoOf(AssetKind kind) {
    return assetKinds()[static_cast<std::size_t>(kind)];
}

std::string fileOf(const AssetKey& key) {
    if (key.kind == AssetKind::Settings) return "project.json";
    return infoOf(key.kind).row->key + "/" + key.id + ".json";
}

const void* findAsset(const Assets& assets, const AssetKey& key) {
    if (key.kind == AssetKind::Settings) return &assets.settings;
    const Field& row = *infoOf(key.kind).row;
    return row.type.container->find(row.in(&assets), key.id);
}

void* resetAsset(Assets& assets, const AssetKey& key) {
    eraseAsset(assets, key);
    if (key.kind == AssetKind::Settings) return &assets.settings;
    const Field& row = *infoOf(key.kind).row;
    return row.type.container->add(row.address(&assets), key.id);
}

void eraseAsset(Assets& assets, const AssetKey& key) {
    if (key.kind == AssetKind::Settings) {
        assets.settings = {};
        return;
    }
    const Field& row = *infoOf(key.kind).row;
    row.type.container->erase(row.address(&assets), key.id);
}

std::vector<AssetKey> keysOf(const Assets& assets) {
    std::vector<AssetKey> keys;
    for (const KindInfo& info : assetKinds()) {
        if (info.kind == AssetKind::Settings) continue;
        info.row->type.container->each(
            info.row->in(&assets),
            [&](const std::string& id, const void* /*asset*/) { keys.push_back({info.kind, id}); });
    }
    keys.push_back(settingsKey());
    return keys;
}

std::span<const std::string> aliasesOf(const Assets& assets, const AssetKey& key) {
    const void* asset = findAsset(assets, key);
    if (asset == nullptr) return {};
    return *static_cast<const std::vector<std::string>*>(
        infoOf(key.kind).type->field("aliases")->in(asset));
}

std::string displayName(const Assets& assets, const AssetKey& key) {
    if (const void* asset = findAsset(assets, key)) {
        const void* member = infoOf(key.kind).type->field("name")->in(asset);
        const auto& name = *static_cast<const std::string*>(member);
        if (!name.empty()) return name;
    }
    return nameFromId(key.id);
}

}  // namespace foe
