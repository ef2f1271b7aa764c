#pragma once

#include <memory>
#include <vector>

#include "api/exporter.h"
#include "api/importer.h"

namespace foe {

/// The importers and exporters that an application has chosen to offer.
struct Plugins {
    std::vector<std::shared_ptr<const Importer>> importers;
    std::vector<std::shared_ptr<const Exporter>> exporters;
};

}  // namespace foe
