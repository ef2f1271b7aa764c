#include "model_reader/scene_file.h"

#include <span>

#include <assimp/DefaultIOSystem.h>
#include <assimp/Importer.hpp>
#include <assimp/postprocess.h>
#include <assimp/scene.h>

#include "base/limits.h"
#include "base/text.h"
#include "io/failure.h"
#include "io/files.h"
#include "model_reader/palette.h"

namespace foe {
namespace {

constexpr std::size_t kMostTriangles = 20'000'000;
constexpr double kFarthest = 1e9;

/// Opens ordinary files within the limit, only to read them, and keeps a list.
class WatchedFiles : public Assimp::DefaultIOSystem {
public:
    explicit WatchedFiles(std::vector<std::string>& opened) : opened_(opened) {}

    bool Exists(const char* file) const override {
        if (std::ranges::count(opened_, file) == 0) opened_.emplace_back(file);
        std::error_code error;
        return file_size(pathFrom(file), error) <= limits::kImportBytes;
    }
    Assimp::IOStream* Open(const char* file, const char* /*mode*/) override {
        return Exists(file) ? DefaultIOSystem::Open(file, "rb") : nullptr;
    }

private:
    std::vector<std::string>& opened_;
};

/// An FBX file states its unit, in centimetres, and which way is up. Assimp 5.2 applies neither.
aiMatrix4x4 fbxConvention(const aiScene& scene) {
    const aiMetadata* facts = scene.mMetaData;
    if (facts == nullptr) return {};
    float centimetres = 1;
    double precise = 0;
    if (!facts->Get("UnitScaleFactor", centimetres) && facts->Get("UnitScaleFactor", precise))
        centimetres = static_cast<float>(precise);
    aiMatrix4x4 matrix(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1);
    unsigned row = 0;
    for (const std::string key : {"CoordAxis", "UpAxis", "FrontAxis"}) {
        auto axis = static_cast<std::int32_t>(row);
        std::int32_t sign = 1;
        facts->Get(key, axis);
        facts->Get(key + "Sign", sign);
        matrix[row++][std::clamp(axis, 0, 2)] = (sign < 0 ? -centimetres : centimetres) / 100;
    }
    if (!std::isnormal(matrix.Determinant())) throw Failure("Its unit or its axes make no sense.");
    return matrix;
}

Vec3 vectorOf(const aiVector3D& point) {
    if (!(point.Length() < kFarthest)) throw Failure("It has a point that is not a sound number.");
    return {point.x, point.y, point.z};
}

class Gatherer {
public:
    Gatherer(const aiScene& scene, const Palette& palette) : scene_(scene), palette_(palette) {}

    void visit(const aiNode& node, const aiMatrix4x4& outer, const std::string& parent) {
        const aiMatrix4x4 matrix = outer * node.mTransformation;
        SceneNode found{.origin = vectorOf({matrix.a4, matrix.b4, matrix.c4})};
        for (unsigned i = 0; i < 3; ++i)
            found.axes[i] = vectorOf({matrix[0][i], matrix[1][i], matrix[2][i]});
        for (const unsigned index : std::span(node.mMeshes, node.mNumMeshes)) {
            if (index >= scene_.mNumMeshes) throw Failure("A node names a mesh that is not there.");
            found.meshes.push_back(index);
            add(*scene_.mMeshes[index], matrix, found.triangles);
        }
        if (!found.triangles.empty()) {
            found.names = {node.mName.C_Str(), scene_.mMeshes[found.meshes[0]]->mName.C_Str(),
                           parent};
            nodes.push_back(std::move(found));
        }
        for (const aiNode* child : std::span(node.mChildren, node.mNumChildren))
            visit(*child, matrix, node.mName.C_Str());
    }

    std::vector<SceneNode> nodes;

private:
    void add(const aiMesh& mesh, const aiMatrix4x4& matrix, Mesh& into) {
        triangles_ += mesh.mNumFaces;
        if (triangles_ > kMostTriangles) throw Failure("It is limited to 20 million triangles.");
        const bool isMirrored = matrix.Determinant() < 0;
        for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
            if (face.mNumIndices != 3) continue;
            Triangle triangle;
            for (unsigned i = 0; i < 3; ++i) {
                if (face.mIndices[i] >= mesh.mNumVertices)
                    throw Failure("A face names a point that is not there.");
                triangle.corners[isMirrored ? 2 - i : i] =
                    vectorOf(matrix * mesh.mVertices[face.mIndices[i]]);
            }
            triangle.colour = palette_.colourOf(mesh, face);
            into.push_back(triangle);
        }
    }

    const aiScene& scene_;
    const Palette& palette_;
    std::size_t triangles_ = 0;
};

}  // namespace

std::vector<SceneNode> readScene(const std::filesystem::path& file,
                                 std::vector<std::string>& opened) {
    opened.push_back(textOf(file));
    std::error_code error;
    const std::uintmax_t size = file_size(file, error);
    if (error) throw Failure("It cannot be read: " + error.message() + ".");
    if (size == 0) throw Failure("It is empty.");
    if (size > limits::kImportBytes) throw Failure("A model is limited to 256 MiB.");

    Assimp::Importer importer;
    importer.SetIOHandler(new WatchedFiles(opened));
    const aiScene* scene = importer.ReadFile(textOf(file), aiProcess_Triangulate);
    if (scene == nullptr || scene->mRootNode == nullptr) {
        const Result<std::string> pointer = readFile(file, 1024);
        if (pointer && pointer->starts_with("version https://git-lfs"))
            throw Failure("It is only a Git LFS pointer. Fetch it with: git lfs pull");
        throw Failure(std::string("The loader says: ") + importer.GetErrorString());
    }
    const std::string extension = lowerCase(textOf(file.extension()));
    const Palette palette(*scene, file.parent_path(), extension.starts_with(".gl"));
    Gatherer gatherer(*scene, palette);
    gatherer.visit(*scene->mRootNode, extension == ".fbx" ? fbxConvention(*scene) : aiMatrix4x4(),
                   {});
    if (gatherer.nodes.empty())
        throw Failure("It has no surface: no mesh, or only points and lines.");
    return std::move(gatherer.nodes);
}

}  // namespace foe
