#include "project/registry_update.h"

#include <utility>

#include "assets/validate.h"
#include "assets/value_io.h"

namespace foe {
namespace {

Value withOnlyModels(const Value& body, std::span<const std::size_t> positions) {
    Value part = Value::object();
    for (const auto& [field, value] : body.members()) {
        if (field != "models") part.set(field, value);
    }
    std::vector<Value>& models = part.set("models", Value::list()).items();
    for (const std::size_t at : positions) models.push_back(body["models"].items().at(at));
    return part;
}

}  // namespace

std::optional<std::set<AssetKey>> updateRegistry(Assets& assets, const AssetKey& key,
                                                 const Value& body,
                                                 std::span<const std::size_t> changed) {
    std::vector<Model> models = std::move(assets.registries.at(key.id).models);
    Problems problems;
    readValue(*infoOf(key.kind).type, withOnlyModels(body, changed), resetAsset(assets, key), "",
              problems);
    AssetCheck check = Validator(assets).check(key);
    if (!problems.empty() || !check.problems.empty()) return std::nullopt;

    Registry& registry = assets.registries.at(key.id);
    for (std::size_t i = 0; i < changed.size(); ++i) {
        Model& model = models.at(changed[i]);
        // Another file could be that of any other entry.
        if (model.file != registry.models[i].file) return std::nullopt;
        model = std::move(registry.models[i]);
    }
    registry.models = std::move(models);
    for (const Model& model : registry.models) {
        for (const std::string* role : {&model.role, &model.suggested}) {
            if (!role->empty()) check.uses.insert({AssetKind::CombatRole, *role});
        }
    }
    return std::move(check.uses);
}

}  // namespace foe
