#include "bundled_plugins.h"

#include "godot/godot_exporter.h"
#include "love/love_exporter.h"
#include "movingai/movingai_importer.h"
#include "pack/pack_exporter.h"
#include "srd/srd_importer.h"
#include "tiled/tiled_importer.h"
#include "unity/unity_exporter.h"
#include "unreal/unreal_exporter.h"

namespace foe {

Plugins bundledPlugins() {
    return {{std::make_shared<MovingAiImporter>(), std::make_shared<TiledImporter>(),
             std::make_shared<SrdImporter>()},
            {std::make_shared<PackExporter>(), std::make_shared<GodotExporter>(),
             std::make_shared<LoveExporter>(), std::make_shared<UnityExporter>(),
             std::make_shared<UnrealExporter>()}};
}

}  // namespace foe
