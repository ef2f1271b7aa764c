#pragma once

#include <filesystem>

#include "model_reader/mesh.h"

namespace foe {

/// A node of a scene that has something to show.
struct SceneNode {
    /// Its own, its mesh's and its parent's.
    std::vector<std::string> names;
    /// Which of the scene's meshes it has. Copies of a model have the same.
    std::vector<unsigned> meshes;
    /// Where its origin and its three axes are in the scene.
    Vec3 origin;
    std::array<Vec3, 3> axes;
    /// In the scene.
    Mesh triangles;
};

/// Reads a glTF, GLB, OBJ or FBX file with its transforms and its units applied, Y up. Adds each
/// file that it asks for to `opened`. Throws `Failure`, also if there is nothing in it to see.
std::vector<SceneNode> readScene(const std::filesystem::path& file,
                                 std::vector<std::string>& opened);

}  // namespace foe
