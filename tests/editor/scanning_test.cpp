#include "io/failure.h"
#include "project/thin_changes.h"
#include "support/fixtures.h"
#include "support/models.h"
#include "support/test.h"

using namespace foe;
using namespace foe::test;
namespace fs = std::filesystem;

namespace {

/// The real reader, but it does something else on coming to a file whose name has `crate`.
ReaderSettings readerThat(const ArtProject& scratch, const std::string& misbehaves) {
    writeFile(scratch.beside("reader"),
              "reader=$1\nshift\nfor file; do\n  case $file in *crate*) " + misbehaves +
                  ";; esac\n  \"$reader\" models \"$file\"\ndone\n");
    return {.program = "/bin/sh",
            .arguments = {scratch.beside("reader"), usualModelReader()},
            .processes = 1};
}

std::string statesIn(const Registry& registry) {
    std::vector<std::string> states(registry.models.size());
    std::ranges::transform(registry.models, states.begin(), [](const Model& model) {
        return model.roleInEffect() + ":" + std::string(stateOf(model));
    });
    return join(states, " ");
}

std::map<fs::path, std::pair<std::string, fs::file_time_type>> filesIn(const fs::path& folder) {
    std::map<fs::path, std::pair<std::string, fs::file_time_type>> files;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder))
        files[entry] = {entry.is_regular_file() ? contentsOf(entry) : "", entry.last_write_time()};
    return files;
}

}  // namespace

class ScanningTest : public QObject {
    Q_OBJECT

private slots:
    void scanningAgainKeepsChoicesAndFlagsWhatIsGone() {
        const ArtProject scratch;
        Project project(scratch.path());
        // In the order bucket, crate, bush, tree, wall.
        QCOMPARE(statesIn(scanInto(project, {scratch.art(), 1})),
                 "clutter:suggested half_cover:suggested foliage:suggested full_cover:suggested "
                 "full_cover:suggested");
        QVERIFY(planScan(project, {scratch.art() / "nature" / ".." / ""}).changes.empty());
        project.apply(withRole(project, {{"art", {2}}}, "hazard"));
        project.apply(withSuggestionsAccepted(project, {{"art", {1}}}));
        edit(project, "registries/art", "models.3.role", "'obstacle'");
        fs::remove(scratch.art() / "nature/tree.obj");

        // At a third of the size, the crate would be clutter and the wall is half cover.
        QCOMPARE(statesIn(scanInto(project, {scratch.art(), 0.33})),
                 "clutter:suggested half_cover:accepted hazard:manual obstacle:gone "
                 "half_cover:suggested");
        writeFile(scratch.art() / "nature/tree.obj", objOf(treeModel()));
        const Registry& registry =
            scanInto(project, {.folder = scratch.art(), .revisit = Revisit::AlsoAccepted});
        QCOMPARE(statesIn(registry),
                 "clutter:suggested clutter:accepted hazard:manual obstacle:manual "
                 "half_cover:suggested");
        QCOMPARE(registry.scale, 0.33);
        QCOMPARE(scanInto(project, {.folder = scratch.art(), .estimatesScale = true}).scale, 1);
    }

    void aPackThatHasMovedKeepsItsChoicesAndAChoiceIsOneLine() {
        const ArtProject scratch;
        Project project(scratch.path());
        scanInto(project, {scratch.art()});
        edit(project, "registries/art", "models.0.role", "'neutral'");
        project.save();
        std::string text = scratch.read("registries/art.json");
        project.apply(withRole(project, {{"art", {0}}}, "floor"));
        project.save();
        QCOMPARE(scratch.read("registries/art.json"),
                 text.replace(text.find("\"neutral\""), 9, "\"floor\""));
        fs::rename(scratch.art(), scratch.beside("moved"));
        FOE_CONTAINS(failureOf([&] { scanInto(project, {scratch.art()}); }),
                     "There is no such folder");
        const Registry& registry =
            scanInto(project, {.folder = scratch.beside("moved"), .registry = "art"});
        QCOMPARE(registry.source + " " + registry.models[0].role, "../moved floor");
    }

    void damagedModelsFailAndNoFileOfThePackChanges() {
        const ArtProject scratch;
        const std::string gltf = gltfOf({crateModel()}, "[{'mesh': 0}]", "[0]");
        const std::map<std::string, std::string> bad{
            {"empty.glb", ""},
            {"cut.gltf", gltf.substr(0, gltf.size() / 2)},
            {"loop.gltf",
             gltfOf({crateModel()}, "[{'mesh': 0, 'children': [1]}, {'children': [0]}]", "[0]")},
            {"noise.fbx", std::string(500, '\xEE')},
            {"nan.obj", "v 0 0 0\nv nan 1 0\nv 0 1 1\nf 1 2 3\n"},
            {"lines.obj", "v 0 0 0\nv 1 1 0\nl 1 2\n"},
            {"lfs.glb", "version https://git-lfs.github.com/spec/v1\noid sha256:0\nsize 9\n"}};
        for (const auto& [name, bytes] : bad) writeFile(scratch.art() / name, bytes);
        fs::create_directory_symlink(scratch.art(), scratch.art() / "nature/again");
        const auto before = filesIn(scratch.art());
        Project project(scratch.path());
        const Registry& registry = scanInto(project, {scratch.art()});
        QCOMPARE(registry.models.size(), bad.size() + 5);
        for (const Model& model : registry.models) {
            QVERIFY2(model.failure.empty() != bad.contains(model.file), model.file.c_str());
            QVERIFY(model.failure.find(scratch.art()) == std::string::npos);
        }
        FOE_CONTAINS(modelCalled(registry, "lfs.glb").failure, "git lfs pull");
        QVERIFY(filesIn(scratch.art()) == before && project.problems().empty());
    }

    void aLoaderThatCrashesOrHangsFailsOnlyThatModel() {
        for (const auto& [misbehaves, message] :
             {std::pair{"kill -SEGV $$", "crashed the loader"}, {"exec sleep 600", "after 3 s"}}) {
            const ArtProject scratch;
            Project project(scratch.path());
            ScanRequest request{
                .folder = scratch.art(), .scale = 1, .reader = readerThat(scratch, misbehaves)};
            request.reader.patience = std::chrono::seconds(3);
            const Registry& registry = scanInto(project, request);
            QCOMPARE(statesIn(registry),
                     "clutter:suggested :failed foliage:suggested full_cover:suggested "
                     "full_cover:suggested");
            FOE_CONTAINS(registry.models[1].failure, message);
        }
    }

    void aScanCanBeCancelledWhileTheLoaderHangs() {
        const ArtProject scratch;
        const Project project(scratch.path());
        const auto cancel = [](double share) {
            if (share > 0) throw Failure("Cancelled.");
        };
        QCOMPARE(failureOf([&] {
                     planScan(
                         project,
                         {.folder = scratch.art(), .reader = readerThat(scratch, "exec sleep 600")},
                         cancel);
                 }),
                 "Cancelled.");
        FOE_CONTAINS(failureOf([&] {
                         planScan(project,
                                  {.folder = scratch.art(), .reader = {scratch.beside("none")}});
                     }),
                     "cannot be started");
    }

    void theCacheSparesTheLoaderUntilAFileChangesOrItIsDamaged() {
        const ArtProject scratch;
        Project project(scratch.path());
        scanInto(project, {scratch.art(), 1});
        QVERIFY(planScan(project, {.folder = scratch.art(), .reader = {scratch.beside("none")}})
                    .changes.empty());
        const std::optional<Thumbnail> picture =
            ModelCache(scratch.path(), Database::Access::Read)
                .thumbnail(canonical(scratch.art()) / "crate.obj");
        const auto alphaAt = [&](int x, int y) {
            return static_cast<unsigned char>(picture->pixels[4 * (y * Thumbnail::kSide + x) + 3]);
        };
        QVERIFY(picture && alphaAt(64, 64) == 255 && alphaAt(2, 2) == 0);

        writeFile(scratch.art() / "crate.obj", objOf(crateModel(), 30));
        QCOMPARE(scanInto(project, {scratch.art()}).models[1].size[1], 27);
        for (const fs::path& file : fs::directory_iterator(scratch.path() / ".foecraft"))
            writeFile(file, std::string(300, 'x'));
        QVERIFY(planScan(project, {scratch.art()}).changes.empty());
        QVERIFY(ModelCache(scratch.path(), Database::Access::Read)
                    .shape(canonical(scratch.art()) / "crate.obj", "models"));
    }

    void anUndoStepOfALongListHoldsOnlyWhatChanged() {
        const ScratchProject scratch("empty");
        Project project(scratch.path());
        const AssetKey key{AssetKind::Registry, "many"};
        Value old = json("{'models': []}");
        for (int i = 0; i < 1000; ++i)
            old.find("models")->items().push_back(Value::object({{"file", std::to_string(i)}}));
        project.apply({{key, old}});
        Value whole = old;
        for (const std::size_t at : {7, 999}) whole.find("models")->items()[at].set("role", "door");
        for (Value after : {whole, *withRole(project, {{"many", {7, 999}}}, "door").at(key)}) {
            const Value before = thinned(old, after);
            QVERIFY(writeJsonLine(before).size() + writeJsonLine(after).size() < 300);
            project.apply({{key, after}});
            QVERIFY(*project.folder().body(key) == whole);
            project.apply({{key, before}});
            QVERIFY(*project.folder().body(key) == old);
        }
    }

    void editingSomeModelsOfManyEqualsReadingThemAll() {
        const ScratchProject scratch("empty");
        Project inPart(scratch.path());
        const AssetKey key{AssetKind::Registry, "many"};
        Value body = json("{'models': []}");
        std::vector<Value>& models = body.find("models")->items();
        for (int i = 0; i < 300; ++i)
            models.push_back(Value::object({{"file", std::to_string(i)}}));
        models[0].set("suggested", "floor");
        models[1].set("role", "hazard");
        inPart.apply({{key, body}});

        // Each takes the place of the one before, so that roles and faults both come and go.
        for (const char* entry :
             {"{'file': '7', 'role': 'door', 'accepted': true}", "{'file': '7', 'role': 'hazard'}",
              "{'file': '7', 'role': 'nothing'}", "{'file': '7'}", "{'file': '8'}", "{'file': '7'}",
              "{'file': '7', 'size': [1]}", "{'file': '7', 'suggested': 'door'}",
              "{'file': '7', 'colour': 1}", "{'file': '7'}", "3", "{'file': 'other'}"}) {
            models[7] = json(entry);
            Value thin = body;
            thinned(*inPart.folder().body(key), thin);
            QVERIFY(positionsIn(thin["models"]) == std::vector<std::size_t>{7});
            inPart.apply({{key, thin}});
            Project whole(scratch.path());
            whole.apply({{key, body}});
            QVERIFY2(inPart.effective(key) == whole.effective(key), entry);
            QCOMPARE(describe(inPart.problems()), describe(whole.problems()));
            for (const auto& [id, role] : whole.assets().roles) {
                const AssetKey used{AssetKind::CombatRole, id};
                QVERIFY2(inPart.usersOf(used) == whole.usersOf(used), entry);
            }
        }
    }
};

FOE_TEST(ScanningTest)
#include "scanning_test.moc"
