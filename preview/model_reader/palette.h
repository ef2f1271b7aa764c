#pragma once

#include <filesystem>
#include <map>
#include <memory>

#include "model_reader/mesh.h"

struct aiFace;
struct aiMesh;
struct aiScene;

namespace foe {

/// Gives each face of a scene one colour, from its material, its vertices and its texture.
class Palette {
public:
    /// `folder` is the scene's file's.
    Palette(const aiScene& scene, const std::filesystem::path& folder, bool isLinear);

    std::array<std::uint8_t, 3> colourOf(const aiMesh& mesh, const aiFace& face) const;

    /// Red, green and blue, row by row.
    struct Texture {
        int width = 0;
        int height = 0;
        std::shared_ptr<const unsigned char> pixels;
    };

private:
    struct Paint {
        std::array<double, 3> tint{1, 1, 1};
        Texture texture;
    };

    std::vector<Paint> paints_;
};

}  // namespace foe
