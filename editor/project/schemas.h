#pragma once

#include "api/exporter.h"

namespace foe {

/// A JSON Schema (draft 7) for each kind of asset's file, such as `profile.schema.json`, made from
/// the field tables. They cover shapes and ranges; references and formulas need `Validator`.
std::vector<ExportedFile> assetSchemas();

}  // namespace foe
