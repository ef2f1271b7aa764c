#include <fstream>

#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QHeaderView>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>

#include "support/scratch_project.h"
#include "support/studio_driver.h"
#include "support/test.h"
#include "tables/asset_grid.h"

using namespace foe;
using namespace foe::test;

namespace {

/// The Tables workspace, on the units of a project.
struct TableDesk : Studio {
    explicit TableDesk(const ScratchProject& scratch) : Studio(scratch.path()) {
        switchTo("Tables");
    }

    AssetGrid& grid() const { return find<AssetGrid>("assetGrid"); }

    int columnOf(const std::string& path) const {
        int column = 0;
        while (grid().assets().columnAt(column).path != path) ++column;
        return column;
    }

    void clickCell(const std::string& id, const std::string& path,
                   Qt::KeyboardModifiers keys = {}) const {
        int row = 0;
        while (grid().assets().keyAt(row).id != id) ++row;
        const QModelIndex cell = grid().model()->index(row, columnOf(path));
        grid().scrollTo(cell);
        QTest::mouseClick(grid().viewport(), Qt::LeftButton, keys,
                          grid().visualRect(cell).center());
    }

    void enter(const QString& text) const {
        QTest::keyClicks(&grid(), text.left(1));
        QTest::keyClicks(&find("cellEditor"), text.mid(1));
        QTest::keyClick(&find("cellEditor"), Qt::Key_Return);
        settle();
    }

    void paste(const QString& text) const {
        QApplication::clipboard()->setText(text);
        press(Qt::Key_V);
    }

    void offerSheet(const std::filesystem::path& file, const char* text) const {
        std::ofstream(file) << text;
        click("importSheet");
        chooseFile(file);
    }

    bool comesToSay(const char* status) const {
        return QTest::qWaitFor([&] { return text("importStatus").contains(status); }, kPatience);
    }
};

}  // namespace

class TablesTest : public QObject {
    Q_OBJECT

private slots:
    void everyKindHasATableOfItsAssets() {
        const ScratchProject scratch;
        const TableDesk desk(scratch);
        const QAbstractItemModelTester tester(desk.grid().model());
        desk.click("tableReady");
        const std::vector<AssetKey> keys = desk.project().folder().keys();
        for (const KindInfo& info : assetKinds().first(assetKinds().size() - 1)) {
            desk.pick(desk.find("tableKind"), QString::fromStdString(info.row->label));
            QCOMPARE(desk.grid().model()->rowCount(),
                     std::ranges::count(keys, info.kind, &AssetKey::kind));
        }
    }

    void aClickOnAHeaderSortsByNumber() {
        const ScratchProject scratch("empty");
        for (const auto& [id, hp] : {std::pair{"a", "100"}, {"b", "9"}, {"c", "20"}})
            scratch.write(std::string("units/") + id + ".json",
                          std::string("{\"attributes\": {\"hp\": ") + hp + "}}");
        const TableDesk desk(scratch);
        QHeaderView& header = *desk.grid().horizontalHeader();
        for (const char* order : {"bca", "acb"}) {
            QTest::mouseClick(
                header.viewport(), Qt::LeftButton, {},
                {header.sectionViewportPosition(desk.columnOf("attributes.hp")) + 15, 15});
            const AssetModel& rows = desk.grid().assets();
            QCOMPARE(rows.keyAt(0).id + rows.keyAt(1).id + rows.keyAt(2).id, order);
        }
    }

    void typingChangesEverySelectedRowInOneUndoStep() {
        const ScratchProject scratch;
        const TableDesk desk(scratch);
        const auto both = [&](const char* path) {
            return desk.stored("units/acolyte", path) + " " + desk.stored("units/goblin", path);
        };
        const auto selectBoth = [&](const char* path) {
            desk.clickCell("acolyte", path);
            desk.clickCell("goblin", path, Qt::ControlModifier);
        };
        selectBoth("attributes.hp");
        desk.enter("+20%");
        QCOMPARE(both("attributes.hp"), "114 \"(75 + 10 * level) * 1.2\"");
        desk.enter("50");
        QCOMPARE(both("attributes.hp"), "50 50");
        desk.press(Qt::Key_Delete, {});
        QCOMPARE(both("attributes.hp"), "unset unset");
        selectBoth("abilities");
        desk.enter("+= Bite");
        QCOMPARE(desk.stored("units/goblin", "abilities.2"), "\"bite\"");
        selectBoth("level");
        desk.enter("many");
        QCOMPARE(desk.text("tableHint"),
                 "Nothing was changed. Ash acolyte, Level: \"many\" is not a number. (And 1 more "
                 "cell.)");
        for (int steps = 0; steps < 4; ++steps) desk.press(Qt::Key_Z);
        QVERIFY(!desk.project().folder().isModified());
    }

    void aBlockIsPastedWholeOrNotAtAll() {
        const ScratchProject scratch;
        const TableDesk desk(scratch);
        desk.clickCell("acolyte", "attributes.atk");
        desk.paste("1,5\t1.200\r\n7\tDefence\r\n");
        QVERIFY(!desk.project().folder().isModified());
        desk.paste("1,5\t1.200\r\n7\t15%\r\n");
        QCOMPARE(desk.stored("units/acolyte", "attributes.def") + " " +
                     desk.stored("units/archer", "attributes.def"),
                 "1200 0.15");
        desk.clickCell("archer", "attributes.def", Qt::ShiftModifier);
        desk.press(Qt::Key_C);
        QCOMPARE(QApplication::clipboard()->text(), "1.5\t1200\n7\t0.15\n");
        desk.press(Qt::Key_Z);
        QVERIFY(!desk.project().folder().isModified());

        desk.paste("Name\tHP\nGoblin\t5\nKobold\t6\n");
        QVERIFY(desk.comesToSay("2 units: 1 new, 1 changed."));
        desk.click("confirmImport");
        QCOMPARE(desk.stored("units/goblin", "attributes.hp") +
                     desk.stored("units/kobold", "attributes.hp"),
                 "56");
    }

    void theDialogMapsRemembersAndAsksAboutConflicts() {
        const ScratchProject scratch("empty");
        const TableDesk desk(scratch);
        desk.offerSheet(scratch.beside("cast.csv"), "Name;Vigour\nRat;9\nImp;1,200\n");
        QVERIFY(desk.comesToSay("Row 3, column \"Vigour\"") &&
                !desk.find("confirmImport").isEnabled());
        desk.pick(desk.find("sheetDecimal"), "Decimal point: 1,200.5");
        QVERIFY(desk.comesToSay("2 new"));
        desk.pick(desk.find("column Vigour"), "Attributes › HP");
        QVERIFY(desk.comesToSay("2 new"));
        desk.click("confirmImport");
        QCOMPARE(desk.stored("units/imp", "attributes"), "{\"hp\": 1200}");
        desk.clickCell("rat", "attributes.hp");
        desk.enter("12");

        desk.offerSheet(scratch.beside("cast.csv"), "Name;Vigour\nRat;15\n");
        QVERIFY(desk.comesToSay("1 conflict to settle") && !desk.find("confirmImport").isEnabled());
        auto& list = desk.find<QTreeWidget>("sheetOutcome");
        for (const char* value : {"15", "Delete it"}) {
            const QRect row =
                list.visualItemRect(list.findItems(value, Qt::MatchRecursive, 2).front());
            QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                              {list.columnViewportPosition(2) + 60, row.center().y()});
            QVERIFY(desk.comesToSay("1 unit: 1 changed."));
        }
        desk.click("confirmImport");
        QCOMPARE(desk.stored("units/rat", "attributes.hp"), "15");
        QCOMPARE(desk.grid().model()->rowCount(), 1);
        desk.press(Qt::Key_Z);
        QCOMPARE(desk.grid().model()->rowCount(), 2);

        desk.click("exportCsv");
        desk.chooseFile(scratch.beside("out.csv"));
        QTRY_COMPARE(contentsOf(scratch.beside("out.csv")),
                     "\xEF\xBB\xBFid,name,hp,abilities\nimp,Imp,1200,basic_attack\nrat,Rat,12,"
                     "basic_attack\n");
    }
};

FOE_TEST(TablesTest)
#include "tables_test.moc"
