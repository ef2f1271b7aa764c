#include "support/models.h"

#include <fstream>

#include <fmt/format.h>

#include <QByteArray>

#include "support/fixtures.h"

namespace foe::test {
namespace {

/// Three for each triangle, anticlockwise from outside.
std::vector<Vec3> cornersOf(const Blocks& blocks) {
    constexpr std::array<std::array<unsigned, 4>, 6> kFaces{
        {{0, 4, 6, 2}, {1, 3, 7, 5}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 2, 3, 1}, {4, 5, 7, 6}}};
    std::vector<Vec3> corners;
    for (const auto& [foot, size] : blocks) {
        for (const auto& face : kFaces) {
            for (const unsigned at : {face[0], face[1], face[2], face[0], face[2], face[3]}) {
                corners.push_back(foot + Vec3{size.x * ((at & 1U) - 0.5), size.y * (at >> 1U & 1U),
                                              size.z * ((at >> 2U) - 0.5)});
            }
        }
    }
    return corners;
}

}  // namespace

Blocks wallModel() {
    return {{{}, {4, 3, 0.4}}};
}

Blocks crateModel() {
    return {{{}, {0.9, 0.9, 0.9}}};
}

Blocks treeModel() {
    return {{{}, {0.6, 3, 0.6}}, {{0, 3, 0}, {5, 2, 5}}};
}

Blocks bushModel() {
    return {{{}, {1.4, 1, 0.01}}, {{}, {0.01, 1, 1.4}}};
}

Blocks fenceModel() {
    return {{{-1.45, 0, 0}, {0.1, 1.2, 0.1}},
            {{1.45, 0, 0}, {0.1, 1.2, 0.1}},
            {{0, 0.5, 0}, {3, 0.08, 0.05}},
            {{0, 1.1, 0}, {3, 0.08, 0.05}}};
}

Blocks stairsModel() {
    Blocks steps(8);
    for (int i = 0; i < 8; ++i) steps[i] = {{0, 0, i * 0.4}, {2, (i + 1) * 0.25, 0.4}};
    return steps;
}

Blocks bucketModel() {
    return {{{}, {0.35, 0.4, 0.35}}};
}

void writeFile(const std::filesystem::path& file, const std::string& bytes) {
    create_directories(file.parent_path());
    std::ofstream(file, std::ios::binary) << bytes;
}

std::string objOf(const Blocks& blocks, double units) {
    std::string text;
    std::size_t count = 0;
    for (const Vec3& corner : cornersOf(blocks)) {
        text += fmt::format("v {:.6f} {:.6f} {:.6f}\n", corner.x * units, corner.y * units,
                            corner.z * units);
        if (++count % 3 == 0) text += fmt::format("f {} {} {}\n", count - 2, count - 1, count);
    }
    return text;
}

std::string gltfOf(const std::vector<Blocks>& meshes, const std::string& nodes,
                   const std::string& roots) {
    std::vector<float> numbers;
    std::vector<std::string> accessors;
    std::vector<std::string> primitives;
    for (const Blocks& mesh : meshes) {
        const std::vector<Vec3> corners = cornersOf(mesh);
        primitives.push_back(fmt::format("{{'primitives': [{{'attributes': {{'POSITION': {}}}}}]}}",
                                         accessors.size()));
        accessors.push_back(
            fmt::format("{{'bufferView': 0, 'byteOffset': {}, 'count': {}, 'componentType': 5126, "
                        "'type': 'VEC3'}}",
                        4 * numbers.size(), corners.size()));
        for (const Vec3& corner : corners) {
            for (const double along : {corner.x, corner.y, corner.z})
                numbers.push_back(static_cast<float>(along));
        }
    }
    const QByteArray bytes(reinterpret_cast<const char*>(numbers.data()), 4 * std::ssize(numbers));
    return writeJson(json(fmt::format(
        "{{'asset': {{'version': '2.0'}}, 'scene': 0, 'scenes': [{{'nodes': {0}}}], 'nodes': {1}, "
        "'meshes': [{2}], "
        "'accessors': [{3}], 'bufferViews': [{{'buffer': 0, 'byteLength': {4}}}], "
        "'buffers': [{{'byteLength': {4}, 'uri': 'data:application/octet-stream;base64,{5}'}}]}}",
        roots, nodes, join(primitives, ","), join(accessors, ","), bytes.size(),
        bytes.toBase64().toStdString())));
}

ArtProject::ArtProject() {
    for (const auto& [name, blocks] : {std::pair{"bucket.obj", bucketModel()},
                                       {"nature/bush.obj", bushModel()},
                                       {"crate.obj", crateModel()},
                                       {"nature/tree.obj", treeModel()},
                                       {"wall.obj", wallModel()}})
        writeFile(art() / name, objOf(blocks));
}

const Registry& scanInto(Project& project, const ScanRequest& request) {
    const ScanPlan plan = planScan(project, request);
    project.apply(plan.changes);
    return project.assets().registries.at(plan.key.id);
}

const Model& modelCalled(const Registry& registry, const std::string& file) {
    return registry.models.at(std::ranges::find(registry.models, file, &Model::file) -
                              registry.models.begin());
}

}  // namespace foe::test
