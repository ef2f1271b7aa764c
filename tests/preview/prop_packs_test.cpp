// Real asset packs, against labels that a model made from the files' names.

#include <sstream>

#include <fmt/format.h>

#include "assets/model_index.h"
#include "support/models.h"
#include "support/test.h"

using namespace foe;
using namespace foe::test;
namespace fs = std::filesystem;

namespace {

struct PropLabel {
    std::string pack;
    std::string file;
    std::string roles;

    bool accepts(const std::string& role) const {
        return ("|" + roles + "|").find("|" + role + "|") != std::string::npos;
    }
};

std::vector<PropLabel> labelsOf(const std::string& pack) {
    std::istringstream lines(contentsOf(dataFile("props/labels.csv")));
    std::vector<PropLabel> labels;
    for (PropLabel one; std::getline(lines, one.pack, ',') && std::getline(lines, one.file, ',') &&
                        lines >> one.roles >> std::ws;) {
        if (one.pack == pack) labels.push_back(one);
    }
    return labels;
}

const Model& labelled(const Registry& registry, const PropLabel& label) {
    return registry.models.at(std::ranges::find_if(registry.models,
                                                   [&](const Model& model) {
                                                       return fs::path(model.file).filename() ==
                                                              label.file;
                                                   }) -
                              registry.models.begin());
}

bool hasLooseParts(const Registry& registry, const std::string& name) {
    return std::ranges::any_of(registry.models, [&](const Model& part) {
        const std::string stem(modelName(part.file));
        return stem.starts_with(name + "_") && stem.rfind('_') == name.size() &&
               std::ranges::count(registry.models, "gltf/" + stem + ".gltf", &Model::file) == 0;
    });
}

constexpr std::array<std::pair<const char*, double>, 3> kPackScales{
    {{"kaykit-dungeon", 0.75}, {"kaykit-halloween", 0.75}, {"kenney-nature", 3.5}}};

}  // namespace

class PropPacksTest : public QObject {
    Q_OBJECT

private slots:
    void withNoScaleGivenNineInTenGetAnAcceptedRole() {
        FOE_NEED_DATA("props/labels.csv");
        for (const auto& [pack, scale] : kPackScales) {
            const ScratchProject scratch("empty");
            Project project(scratch.path());
            const Registry& registry = scanInto(project, {dataFile(std::string("props/") + pack)});
            const std::vector<PropLabel> labels = labelsOf(pack);
            const auto right = std::ranges::count_if(labels, [&](const PropLabel& label) {
                const Model& model = labelled(registry, label);
                if (!label.accepts(model.suggested))
                    qInfo("  %s is %s. %s", label.file.c_str(), model.suggested.c_str(),
                          model.reason.c_str());
                return label.accepts(model.suggested);
            });
            qInfo("%s: %td of %zu, at an estimated %g m a unit", pack, right, labels.size(),
                  registry.scale);
            QVERIFY(labels.size() > 30 && right * 10 >= std::ssize(labels) * 9);
            FOE_COMPARE_NEAR(registry.scale / scale, 1, 0.25);
            QCOMPARE(std::ranges::count(registry.models, "", &Model::failure),
                     std::ssize(registry.models));
        }
    }

    void renamedToNumbersFourInFiveAreKnownToBlockOrNot() {
        FOE_NEED_DATA("props/labels.csv");
        for (const auto& [pack, scale] : kPackScales) {
            const ScratchProject scratch("empty");
            Project project(scratch.path());
            const std::map<std::string, CombatRole>& roles = project.assets().roles;
            std::map<std::string, std::pair<std::string, bool>> expected;
            std::map<std::string, fs::path> files;
            create_directory(scratch.beside("art"));
            for (const fs::path& file :
                 fs::recursive_directory_iterator(dataFile(std::string("props/") + pack))) {
                files[file.filename()] = file;
                if (file.extension() == ".bin")
                    copy_file(file, scratch.beside("art") / file.filename());
            }
            for (const PropLabel& label : labelsOf(pack)) {
                std::set<bool> blocks;
                for (const auto& [id, role] : roles) {
                    if (label.accepts(id)) blocks.insert(role.blocksMovement);
                }
                if (blocks.size() != 1) continue;
                const std::string number =
                    std::to_string(expected.size()) + fs::path(label.file).extension().string();
                copy_file(files.at(label.file), scratch.beside("art") / number);
                expected[number] = {label.file, *blocks.begin()};
            }
            const auto right = std::ranges::count_if(
                scanInto(project, {scratch.beside("art"), scale}).models, [&](const Model& model) {
                    const auto& [name, blocks] = expected.at(model.file);
                    if (roles.at(model.suggested).blocksMovement != blocks)
                        qInfo("  %s: %s", name.c_str(), model.reason.c_str());
                    return roles.at(model.suggested).blocksMovement == blocks;
                });
            qInfo("%s: %td of %zu by shape alone", pack, right, expected.size());
            QVERIFY(expected.size() > 30 && right * 5 >= std::ssize(expected) * 4);
        }
    }

    void aModelIsTheSameAsGltfObjAndFbx() {
        FOE_NEED_DATA("props/kaykit-halloween");
        const ScratchProject scratch("empty");
        Project project(scratch.path());
        const Registry& registry = scanInto(project, {dataFile("props/kaykit-halloween/Assets")});
        int compared = 0;
        double worst = 0;
        for (const Model& model : registry.models) {
            if (!model.file.ends_with(".gltf")) continue;
            for (const std::string format : {"obj", "fbx"}) {
                const Model& other = modelCalled(
                    registry, fmt::format("{0}/{1}.{0}", format, modelName(model.file)));
                // As OBJ, a few models have a lid or a gate in a file of its own.
                if (format == "obj" && hasLooseParts(registry, std::string(modelName(model.file))))
                    continue;
                QCOMPARE(other.file + " " + other.suggested, other.file + " " + model.suggested);
                for (std::size_t axis = 0; axis < 3; ++axis)
                    worst =
                        std::max(worst, std::abs(other.size.at(axis) / model.size.at(axis) - 1));
                ++compared;
            }
        }
        qInfo("%d pairs differ in size by at most %.2f%%", compared, 100 * worst);
        QVERIFY(compared > 100 && worst <= 0.02);
    }
};

FOE_TEST(PropPacksTest)
#include "prop_packs_test.moc"
