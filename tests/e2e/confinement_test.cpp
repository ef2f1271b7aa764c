#include "io/failure.h"
#include "project/project.h"
#include "support/command_line.h"

using namespace foe;
using namespace foe::test;

namespace {

/// A project, and a folder beside it in which nothing may change.
struct FencedProject : ScratchProject {
    FencedProject() { write("../outside/kept.json", "{}"); }

    /// Everything around the project but its `out` folder.
    std::string surroundings() const {
        std::set<std::string> found;
        for (std::filesystem::recursive_directory_iterator at(path().parent_path()), end; at != end;
             ++at) {
            if (at->path() == path() || at->path() == beside("out")) {
                at.disable_recursion_pending();
            } else {
                found.insert(at->path().string() + (at->is_regular_file() ? contentsOf(*at) : ""));
            }
        }
        return join(std::vector(found.begin(), found.end()), "\n");
    }
};

}  // namespace

class ConfinementTest : public QObject {
    Q_OBJECT

private slots:
    void anIdThatIsAPathIsRefused() {
        const FencedProject scratch;
        const std::string game = scratch.path();
        const std::string before = scratch.surroundings();
        const auto files = scratch.snapshot();
        for (const std::string& id : {std::string("../../outside/new"), std::string("..\\..\\new"),
                                      scratch.beside("outside/new").string()}) {
            errorOf({"create", game, "units/" + id});
            errorOf({"rename", game, "units/wolf", id});
            errorOf(onMirror("tune", scratch, 1, {"--target", "1=0.5", "--save-as", id}));
            errorOf({"roles", "scan", game, scratch.beside("outside"), "--registry", id});
        }
        QVERIFY(scratch.snapshot() == files);
        Project project(scratch.path());
        project.apply({{{AssetKind::Unit, "../../outside/kept"}, Value::object({{"level", 2}})}});
        QVERIFY_THROWS_EXCEPTION(Failure, project.save());
        QCOMPARE(scratch.surroundings(), before);
    }

    void namesInASheetOrAProjectLeadNowhere() {
        const FencedProject scratch;
        scratch.write("units.csv", "id,name,hp\n../../outside/a,A,5\n,../../outside/b,5\n");
        const std::string before = scratch.surroundings();
        runProgram(FOECRAFT_CLI, {"import", scratch.path(), scratch.path() / "units.csv"});
        answerTo({"set", scratch.path(), "project", "name", "../../outside/c"});
        for (const char* target : {"pack", "godot", "love", "unity", "unreal", "csv"})
            answerTo(
                {"export", scratch.path(), "--target", target, "--out", scratch.beside("out")});
        QCOMPARE(scratch.surroundings(), before);
    }

    void aSymbolicLinkIsNotWrittenThrough() {
        const FencedProject scratch;
        const std::string game = scratch.path();
        const std::string before = scratch.surroundings();
        create_directory_symlink("../outside", scratch.path() / "registries");
        FOE_CONTAINS(errorOf({"set", game, "registries/kept", "name", "Kept"}),
                     "outside the project");
        FOE_CONTAINS(errorOf({"rename", game, "registries/kept", "gone"}), "outside the project");

        const Words keep = onMirror("simulate", scratch, 1, {"--keep", "note"});
        create_directory_symlink("../outside", scratch.path() / ".foecraft");
        FOE_CONTAINS(errorOf(keep), "symbolic link");
        answerTo({"export", game, "--target", "csv", "--out", scratch.beside("out")});
        remove(scratch.path() / ".foecraft");
        create_directory(scratch.path() / ".foecraft");
        create_symlink("../../outside/runs.sqlite", scratch.path() / ".foecraft/runs.sqlite");
        FOE_CONTAINS(errorOf(keep), "symbolic link");

        create_symlink("../../outside/kept.json", scratch.path() / "statuses/linked.json");
        answerTo({"set", game, "statuses/linked", "name", "Linked"});
        QCOMPARE(scratch.surroundings(), before);
    }

    void anExportFollowsNoLinkOutOfItsFolder() {
        const FencedProject scratch;
        const std::string before = scratch.surroundings();
        create_directory(scratch.beside("out"));
        create_directory_symlink("../outside", scratch.beside("out/addons"));
        FOE_CONTAINS(errorOf({"export", scratch.path(), "--target", "godot", "--out",
                              scratch.beside("out")}),
                     "symbolic link");
        QCOMPARE(scratch.surroundings(), before);
    }

    void aResultReplacesOnlyItsOwnKind() {
        const ScratchProject scratch("empty");
        const ScratchProject sample;
        const auto before = scratch.snapshot();
        for (Words words : {Words{"check", scratch.path(), "--junit"},
                            onMirror("simulate", sample, 2, {"--shard", "1/2", "--out"})}) {
            words.push_back(scratch.path() / "project.json");
            FOE_CONTAINS(errorOf(words), "not replaced");
            words.back() = scratch.beside(words.front());
            answerTo(words);
            answerTo(words);
        }
        QVERIFY(scratch.snapshot() == before);
    }

    void aReportReplacesNoSheetAndALogNoResult() {
        const ScratchProject scratch;
        scratch.write("units.csv", "name\nOrc\n");
        const auto before = scratch.snapshot();
        for (const char* name : {"units.csv", "units.html"})
            FOE_CONTAINS(errorOf(onMirror("report", scratch, 2, {"--out", scratch.path() / name})),
                         "not replaced");
        const std::string both = scratch.path() / "both";
        FOE_CONTAINS(errorOf(onMirror("simulate", scratch, 2, {"--log", both, "--out", both})),
                     "two names");
        QVERIFY(scratch.snapshot() == before);
        for (int again = 0; again < 2; ++again)
            answerTo(onMirror("report", scratch, 2, {"--out", scratch.beside("report")}));
    }

    void schemasReplaceOnlyOurOwn() {
        const ScratchProject scratch("empty");
        const Words words{"schemas", "--out", scratch.path() / "schemas"};
        scratch.write("schemas/unit.schema.json", R"({"title": "Our unit"})");
        const auto before = scratch.snapshot();
        FOE_CONTAINS(errorOf(words), "not replaced");
        QVERIFY(scratch.snapshot() == before);
        scratch.write("schemas/unit.schema.json", R"({"title": "Foecraft unit"})");
        answerTo(words);
        FOE_CONTAINS(contentsOf(scratch.path() / "schemas/unit.schema.json"), "properties");
    }

    void aRecordOfASaveCannotReachOutside() {
        const FencedProject scratch;
        const std::string before = scratch.surroundings();
        scratch.write(".foecraft-saving.json",
                      writeJson(Value::object(
                          {{"format", "foecraft.saving"},
                           {"format_version", 1},
                           {"steps", Value::list({Value::object({{"file", "../outside/kept.json"},
                                                                 {"old", packHashOf("{}")}})})}})));
        FOE_CONTAINS(errorOf({"list", scratch.path(), "units"}), "is not within the project");
        QCOMPARE(scratch.surroundings(), before);
    }
};

FOE_TEST(ConfinementTest)
#include "confinement_test.moc"
