#include "project/exporting.h"

#include "bundled_plugins.h"
#include "io/files.h"
#include "project/export_manifest.h"
#include "support/fixtures.h"
#include "support/german_locale.h"
#include "support/scratch_project.h"
#include "support/test.h"

using namespace foe;
using namespace foe::test;

namespace {

/// A target whose files the test chooses, exported into the folder `out` of a project.
struct Delivery final : Exporter {
    using Tenure = ExportedFile::Tenure;

    ScratchProject scratch{"empty"};
    std::vector<ExportedFile> files;

    std::string id() const override { return "test"; }
    std::string label() const override { return id(); }
    std::string description() const override { return id(); }
    Export make(const Pack& /*pack*/, const Kits& /*kits*/) const override {
        return {files, "", "game.mark"};
    }

    ExportPlan plan() const {
        return planExport(Project(scratch.path()), *this, scratch.path() / "out");
    }
    void send(std::vector<ExportedFile> next) {
        files = std::move(next);
        writeExport(plan());
    }
    /// As "a=1 b=2".
    std::string contents() const {
        std::vector<std::string> all;
        for (const auto& [path, bytes] : scratch.snapshot()) {
            if (path.starts_with("out/") && !path.ends_with(ExportManifest::kFile))
                all.push_back(path.substr(4) + "=" + bytes);
        }
        return join(all, " ");
    }
};

}  // namespace

class ExportingTest : public QObject {
    Q_OBJECT
    using Tenure = ExportedFile::Tenure;

private slots:
    void aFileThatNoExportWroteStopsItAllUnlessItMayBeReplaced() {
        Delivery out;
        out.scratch.write("out/b", "mine");
        out.scratch.write("out/c", "mine");
        FOE_CONTAINS(failureOf([&] { out.send({{"a", "1"}, {"b", "2"}}); }), "out/b");
        QCOMPARE(out.contents(), "b=mine c=mine");
        writeExport(out.plan(), true);
        QCOMPARE(out.contents(), "a=1 b=2 c=mine");
    }

    void whatIsNoLongerExportedGoesUnlessItWasEditedOrIsALibrary() {
        Delivery out;
        out.send(
            {{"edited", "1"}, {"gone", "1"}, {"library", "1", Tenure::Lasting}, {"stays", "1"}});
        out.scratch.write("out/edited", "mine");
        out.files = {{"stays", "2"}};
        QCOMPARE(summaryOf(out.plan(), false), "Export will write 1 file, and remove 1.");
        writeExport(out.plan());
        QCOMPARE(out.contents(), "edited=mine library=1 stays=2");
        QCOMPARE(out.plan().due(), 0U);
    }

    void aMetaIsNeverReplacedAndAStarterNeverComesBack() {
        Delivery out;
        out.send({{"main", "1", Tenure::Starter}, {"meta", "1", Tenure::Kept}});
        out.scratch.write("out/main", "mine");
        out.scratch.write("out/meta", "theirs");
        writeExport(out.plan(), true);
        QCOMPARE(out.contents(), "main=mine meta=theirs");
        remove(out.scratch.path() / "out/main");
        remove(out.scratch.path() / "out/meta");
        writeExport(out.plan());
        QCOMPARE(out.contents(), "meta=1");
    }

    void aCacheGetsItsLineOnceAndIsNeverStale() {
        Delivery out;
        out.scratch.write("out/cache", "theirs");
        out.files = {{"cache", "ours", Tenure::CacheLine}};
        QCOMPARE(out.plan().due(), 0U);
        writeExport(out.plan());
        writeExport(out.plan());
        QCOMPARE(out.contents(), "cache=theirs\nours\n");
    }

    void aFolderWithinAGameIsWarnedOf() {
        const Delivery out;
        QVERIFY(out.plan().warnings.empty());
        out.scratch.write("my.game.mark", "");
        FOE_CONTAINS(out.plan().warnings.at(0),
                     "choose " + textOf(canonical(out.scratch.path())) + ".");
        out.scratch.write("out/other", "");
        QCOMPARE(out.plan().warnings.size(), 1U);
        out.scratch.write("out/game.mark", "");
        QVERIFY(out.plan().warnings.empty());
    }

    void aPackUnderAnOldNameIsWarnedOfUntilItIsRemoved() {
        Delivery out;
        out.send({{"old.foepack", "1"}});
        Project project(out.scratch.path());
        edit(project, "project", "name", "'New'");
        project.save();
        out.send({{"new.foepack", "1"}});
        FOE_CONTAINS(out.plan().warnings.at(0), "also has old.foepack");
        remove(out.scratch.path() / "out/old.foepack");
        QVERIFY(out.plan().warnings.empty());
    }

    void otherLineEndingsAreNotStale() {
        Delivery out;
        out.send({{"a", "1\n2\n"}});
        out.scratch.write("out/a", "1\r\n2\r\n");
        QCOMPARE(out.plan().due(), 0U);
    }

    void aListOfFilesThatIsDamagedOrReachesOutsideIsRefused() {
        Delivery out;
        out.send({{"a", "1"}});
        const std::string file = std::string("out/") + ExportManifest::kFile;
        std::string list = out.scratch.read(file);
        out.scratch.write(file, list.replace(list.find("\"a\""), 3, "\"../project.json\""));
        FOE_CONTAINS(failureOf([&] { out.plan(); }), "is not within the folder");
        out.scratch.write(file, "<<<<<<< HEAD");
        FOE_CONTAINS(failureOf([&] { out.plan(); }), "Mend it");
    }

    void everyTargetGivesTheSameBytesInAnotherFolderAndLocale() {
        const auto bytesOf = [](const Exporter& exporter) {
            const ScratchProject scratch;
            const ExportPlan plan =
                planExport(Project(scratch.path()), exporter, scratch.beside("out"));
            std::string all = plan.records.back().bytes;
            for (const PlannedFile& planned : plan.files)
                all += planned.file.path + planned.file.bytes;
            return all;
        };
        for (const auto& exporter : bundledPlugins().exporters) {
            const std::string first = bytesOf(*exporter);
            const GermanLocale german;
            QVERIFY(german.isInForce());
            QVERIFY2(bytesOf(*exporter) == first, exporter->id().c_str());
        }
    }

    void missingKitsAreNamed() {
        const ScratchProject scratch("empty");
        FOE_CONTAINS(failureOf([&] { kitsIn(scratch.beside("kits"))("love"); }),
                     "Install it again");
    }
};

FOE_TEST(ExportingTest)
#include "exporting_test.moc"
