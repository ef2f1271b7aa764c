#include "bundled_plugins.h"

#include "pack/pack_exporter.h"
#include "srd/srd_importer.h"

namespace foe {

Plugins bundledPlugins() {
    return {{std::make_shared<SrdImporter>()}, {std::make_shared<PackExporter>()}};
}

}  // namespace foe
