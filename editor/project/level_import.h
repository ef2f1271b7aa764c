#pragma once

#include "project/importing.h"

namespace foe {

/// By its extension.
bool isLevel(const std::filesystem::path& file);

/// Makes a glTF scene an arena, baked, whose props are the scene's nodes. A node that is a model of
/// a scanned pack is a copy of that model, and the rest get a registry of the level's own.
ImportPlan planLevelImport(const Project& project, const std::filesystem::path& file,
                           const ImportOptions& options, const ProgressHook& progress);

}  // namespace foe
