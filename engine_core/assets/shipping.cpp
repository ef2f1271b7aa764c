#include "assets/shipping.h"

#include "assets/arena_layers.h"

namespace foe {

Assets asShipped(Assets assets) {
    assets.pins.clear();
    assets.sheets.clear();
    for (auto& [id, arena] : assets.arenas) {
        if (!arena.baked.empty()) arena.tiles = mergedTiles(assets, arena);
        arena.baked.clear();
        arena.props.clear();
        arena.layers.clear();
    }
    for (auto& [id, role] : assets.roles) role.hints = {};
    for (auto& [id, registry] : assets.registries) {
        std::erase_if(registry.models,
                      [](const Model& model) { return model.roleInEffect().empty(); });
        for (Model& model : registry.models)
            model = {.file = model.file, .role = model.roleInEffect()};
        registry.source.clear();
        registry.estimate = {};
    }
    return assets;
}

}  // namespace foe
