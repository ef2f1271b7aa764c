#include "bundled_plugins.h"

#include "movingai/movingai_importer.h"
#include "pack/pack_exporter.h"
#include "srd/srd_importer.h"
#include "tiled/tiled_importer.h"

namespace foe {

Plugins bundledPlugins() {
    return {{std::make_shared<MovingAiImporter>(), std::make_shared<TiledImporter>(),
             std::make_shared<SrdImporter>()},
            {std::make_shared<PackExporter>()}};
}

}  // namespace foe
