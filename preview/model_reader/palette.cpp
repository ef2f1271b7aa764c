#include "model_reader/palette.h"

#include <span>

#include <assimp/scene.h>
#include <stb_image.h>

#include "base/limits.h"
#include "io/files.h"

namespace foe {
namespace {

/// A larger texture takes longer to decode than a thumbnail is worth.
constexpr int kLargestTexture = 4096;

// The models of a pack often share one texture, so the last is kept.
Palette::Texture decoded(std::string_view bytes) {
    static std::string lastBytes;
    static Palette::Texture last;
    if (bytes == lastBytes) return last;
    lastBytes = bytes;
    last = {};
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const auto size = static_cast<int>(bytes.size());
    int channels = 0;
    if (stbi_info_from_memory(data, size, &last.width, &last.height, &channels) != 0 &&
        std::max(last.width, last.height) <= kLargestTexture)
        last.pixels = {stbi_load_from_memory(data, size, &last.width, &last.height, &channels, 3),
                       stbi_image_free};
    return last;
}

Palette::Texture textureCalled(std::string name, const aiScene& scene,
                               const std::filesystem::path& folder) {
    if (const aiTexture* held = scene.GetEmbeddedTexture(name.c_str())) {
        return held->mHeight == 0
                   ? decoded({reinterpret_cast<const char*>(held->pcData), held->mWidth})
                   : Palette::Texture();
    }
    // FBX files often name the folder that a texture had on its maker's machine.
    std::ranges::replace(name, '\\', '/');
    for (const std::filesystem::path& file : {pathFrom(name), pathFrom(name).filename()}) {
        if (const Result<std::string> bytes = readFile(folder / file, limits::kImportBytes))
            return decoded(*bytes);
    }
    return {};
}

}  // namespace

Palette::Palette(const aiScene& scene, const std::filesystem::path& folder, bool isLinear) {
    for (const aiMaterial* material : std::span(scene.mMaterials, scene.mNumMaterials)) {
        Paint& paint = paints_.emplace_back();
        aiString name;
        if (material->GetTexture(aiTextureType_DIFFUSE, 0, &name) == AI_SUCCESS)
            paint.texture = textureCalled(name.C_Str(), scene, folder);
        aiColor4D tint(0.7F, 0.7F, 0.7F, 1);
        if (paint.texture.pixels || material->Get(AI_MATKEY_COLOR_DIFFUSE, tint) != AI_SUCCESS) {
            if (!paint.texture.pixels) paint.tint.fill(0.75);
            continue;
        }
        for (unsigned i = 0; i < 3; ++i) paint.tint[i] = std::pow(tint[i], isLinear ? 1 / 2.2 : 1);
    }
}

std::array<std::uint8_t, 3> Palette::colourOf(const aiMesh& mesh, const aiFace& face) const {
    const Paint& paint = paints_.at(mesh.mMaterialIndex);
    std::array<double, 3> colour = paint.tint;
    const unsigned char* texel = nullptr;
    if (paint.texture.pixels && mesh.HasTextureCoords(0)) {
        aiVector3D middle;
        for (const unsigned vertex : std::span(face.mIndices, face.mNumIndices))
            middle += mesh.mTextureCoords[0][vertex] / static_cast<float>(face.mNumIndices);
        const auto wrapped = [](double along, int size) {
            const double cell = (along - std::floor(along)) * size;
            return cell >= 0 && cell < size ? static_cast<std::size_t>(cell) : 0;
        };
        texel = paint.texture.pixels.get() +
                3 * (wrapped(1 - middle.y, paint.texture.height) * paint.texture.width +
                     wrapped(middle.x, paint.texture.width));
    }
    std::array<std::uint8_t, 3> bytes{};
    for (unsigned i = 0; i < 3; ++i) {
        if (texel != nullptr) colour[i] *= texel[i] / 255.0;
        if (mesh.HasVertexColors(0)) colour[i] *= mesh.mColors[0][face.mIndices[0]][i];
        // No face is black, or it would not show its light.
        bytes[i] =
            static_cast<std::uint8_t>(24 + 231 * (colour[i] > 0 ? std::min(colour[i], 1.0) : 0));
    }
    return bytes;
}

}  // namespace foe
