#pragma once

#include "api/plugins.h"

namespace foe {

/// The importers and exporters that the command line and the studio offer.
Plugins bundledPlugins();

}  // namespace foe
