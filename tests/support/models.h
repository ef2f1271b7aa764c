#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "base/vec3.h"
#include "project/scanning.h"
#include "support/scratch_project.h"

/// Models made of boxes, whose measures are known.
namespace foe::test {

/// By the middle of its underside, and its size.
struct Block {
    Vec3 foot;
    Vec3 size;
};
using Blocks = std::vector<Block>;

/// In metres. The tree's trunk is 0.6 m thick, under a crown 5 m wide from 3 m up.
Blocks wallModel();
Blocks crateModel();
Blocks treeModel();
Blocks bushModel();
Blocks fenceModel();
Blocks stairsModel();
Blocks bucketModel();

/// Writes any file, with its folders.
void writeFile(const std::filesystem::path& file, const std::string& bytes);

/// An OBJ file, with so many of its units to a metre.
std::string objOf(const Blocks& blocks, double units = 1);

/// A glTF file with some meshes, and nodes as `json`. Those in `roots` are the scene's.
std::string gltfOf(const std::vector<Blocks>& meshes, const std::string& nodes,
                   const std::string& roots);

/// A project beside a folder `art` with bucket, bush, crate, tree and wall, each an OBJ file.
struct ArtProject : ScratchProject {
    ArtProject();

    std::filesystem::path art() const { return beside("art"); }
};

/// Scans a folder into a project, and gives its registry.
const Registry& scanInto(Project& project, const ScanRequest& request);

/// Throws if it has none.
const Model& modelCalled(const Registry& registry, const std::string& file);

}  // namespace foe::test
