#pragma once

#include "assets/registry.h"
#include "props/model_cache.h"
#include "props/reader_pool.h"
#include "props/suggester.h"

/// From a folder of models to a registry.
namespace foe {

struct FoundModel {
    /// Within its folder, with forward slashes; or its name in a level.
    std::string file;
    std::string failure;
    /// Packed.
    std::string shape;
};

/// Reads every glTF, GLB, OBJ and FBX file in and below a folder, but for hidden ones and those
/// that the cache has. They come in the order of their paths. Throws `Failure` if it is no folder.
std::vector<FoundModel> readFolder(const std::filesystem::path& folder, ModelCache& cache,
                                   const ReaderSettings& reader = {},
                                   const ProgressHook& progress = {});

/// The scale that some models seem to have.
ScaleEstimate scaleOf(std::span<const FoundModel> found, const Suggester& suggester);

/// Which entries get a new suggestion. A manual choice stays in any case.
enum class Revisit : std::uint8_t { Unassigned, AlsoAccepted };

/// Brings a registry's entries up to date, at its scale. Those that were not found are marked gone.
void assess(Registry& registry, std::span<const FoundModel> found, const Suggester& suggester,
            Revisit revisit, const ProgressHook& progress = {});

}  // namespace foe
