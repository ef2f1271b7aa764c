#include "bundled_plugins.h"

#include "pack/pack_exporter.h"

namespace foe {

Plugins bundledPlugins() {
    return {{}, {std::make_shared<PackExporter>()}};
}

}  // namespace foe
