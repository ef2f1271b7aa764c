#include <QLineEdit>
#include <QListWidget>
#include <QTreeWidget>

#include "arena/arena_canvas.h"
#include "look/number_box.h"
#include "look/picker.h"
#include "support/models.h"
#include "support/studio_driver.h"
#include "support/test.h"

using namespace foe;
using namespace foe::test;

namespace {

const std::filesystem::path& scanned(const ArtProject& scratch) {
    Project project(scratch.path());
    scanInto(project, {scratch.art()});
    project.save();
    return scratch.path();
}

/// A studio on a new arena, Yard, with the art scanned.
struct ArenaStudio {
    ArtProject scratch;
    Studio studio{scanned(scratch)};

    ArenaStudio() {
        studio.switchTo("Arenas");
        studio.click("newArena");
        studio.nameIt("Yard");
    }

    ArenaCanvas& canvas() const { return studio.find<ArenaCanvas>("arenaCanvas"); }
    const Arena& arena() const { return studio.project().assets().arenas.at("yard"); }
    QPoint at(Tile tile) const {
        return canvas().lens().at({tile.x + 0.5, 0, tile.y + 0.5}).toPoint();
    }
    void drag(Tile from, Tile to, Qt::KeyboardModifiers modifiers = {}) const {
        studio.drag(canvas(), at(from), at(to), modifiers);
    }
    void click(Tile tile) const { QTest::mouseClick(&canvas(), Qt::LeftButton, {}, at(tile)); }
    void place(const QString& model, Tile tile) const {
        studio.click("toolPlace");
        studio.type(studio.find<QLineEdit>("propSearch"), model);
        click(tile);
    }
    std::string row(int y) const {
        return studio.project().pack()->assets().arenas.at("yard").tiles.at(y).substr(0, 6);
    }
};

}  // namespace

class ArenaEditorTest : public QObject {
    Q_OBJECT

private slots:
    void aStrokeIsOneUndoStep() {
        const ArenaStudio yard;
        const Studio& studio = yard.studio;
        studio.click("toolMarks");
        yard.drag({0, 1}, {0, 3});
        yard.click({0, 2});
        QVERIFY((yard.arena().partyStarts == std::vector<Tile>{{0, 1}, {0, 3}}));
        studio.click("toolPaint");
        yard.drag({0, 1}, {4, 1});
        QCOMPARE(yard.row(1), "#####.");
        FOE_CONTAINS(studio.text("notice").toStdString(), "start at 0,1 does not fit");
        auto& roles = studio.find<QListWidget>("paintRoles");
        roles.setCurrentItem(roles.findItems("Hazard", Qt::MatchExactly).at(0));
        yard.drag({3, 2}, {2, 0}, Qt::ShiftModifier);
        QCOMPARE(yard.row(0) + yard.row(1), "..^^..##^^#.");
        studio.press(Qt::Key_Z);
        studio.press(Qt::Key_Z);
        QVERIFY(yard.row(1) == "......" && yard.arena().partyStarts.size() == 2);
        studio.click("toolHeight");
        yard.drag({1, 0}, {2, 0});
        auto& columns = studio.find<NumberBox>("columns");
        studio.type(columns, "4");
        QTest::keyClick(&columns, Qt::Key_Return);
        QCOMPARE(yard.arena().heights.at(0), ".11.");
    }

    void aPropIsPlacedRotatedMovedOverriddenAndBaked() {
        const ArenaStudio yard;
        const Studio& studio = yard.studio;
        yard.place("crate", {1, 1});
        yard.click({3, 1});
        QVERIFY(studio.lookFor("staleBake") != nullptr && yard.row(1) == "......");
        studio.click("bake");
        QVERIFY(studio.lookFor("staleBake") == nullptr && yard.row(1) == ".o.o..");

        studio.click("toolSelect");
        yard.drag({3, 1}, {5, 1});
        QTest::keyClick(&yard.canvas(), Qt::Key_R);
        QCOMPARE(yard.arena().props[1].rotation, 90);
        studio.pick(studio.field<Picker>("props.1.role"), "Door");
        studio.click("bake");
        QCOMPARE(yard.row(1), ".o...+");
        yard.click({1, 1});
        QTest::keyClick(&yard.canvas(), Qt::Key_Delete);
        studio.click("bake");
        QCOMPARE(yard.row(1), ".....+");
    }

    void aCombatAreaIsDrawnCheckedAndFoughtIn() {
        const ArenaStudio yard;
        const Studio& studio = yard.studio;
        yard.place("bucket", {4, 4});
        studio.click("bake");
        studio.click("toolArea");
        yard.drag({2, 2}, {11, 7});
        QCOMPARE(studio.text("selectionNote"),
                 "Free: 59 of 60 tiles, with 0 beside cover. Blocked: 0.");
        QCOMPARE(studio.find<QTreeWidget>("selectionList").topLevelItem(0)->text(0),
                 "bucket, at 4,4");
        studio.click("simulateArea");
        QTRY_VERIFY(studio.lookFor("runStatus") != nullptr &&
                    studio.text("runStatus").contains("on Yard, in Area 1"));
    }

    void aTiledMapsLayersAreChosenInADialog() {
        ArenaStudio yard;
        const Studio& studio = yard.studio;
        writeFile(yard.scratch.beside("den.tmx"),
                  "<map width='2' height='1' tilewidth='8' tileheight='8'><layer name='Walls' "
                  "width='2' height='1'><data encoding='csv'>0,1</data></layer></map>");
        studio.click("importArena");
        studio.chooseFile(yard.scratch.beside("den.tmx"));
        studio.pick(studio.find("use Walls"), "Door");
        QTRY_VERIFY(studio.find("confirmImport").isEnabled());
        studio.click("confirmImport");
        QCOMPARE(studio.stored("arenas/den", "tiles.0"), "\".+\"");
        QCOMPARE(yard.canvas().scene().terrain()->width(), 2);
    }
};

FOE_TEST(ArenaEditorTest)
#include "arena_editor_test.moc"
