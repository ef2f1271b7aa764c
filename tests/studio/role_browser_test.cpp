#include <QAbstractItemModelTester>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QTableView>
#include <QTreeWidget>

#include "look/number_box.h"
#include "roles/roles_workspace.h"
#include "support/models.h"
#include "support/studio_driver.h"
#include "support/test.h"

using namespace foe;
using namespace foe::test;

namespace {

/// A studio on the Combat roles page, with the art scanned.
struct RoleBrowser {
    ArtProject scratch;
    Studio studio{scratch.path()};

    RoleBrowser() {
        studio.switchTo("Combat roles");
        studio.find("scanFirstFolder");
        studio.find<RolesWorkspace>({}).scan({scratch.art()});
    }

    QTableView& table() const { return studio.find<QTableView>("modelTable"); }
    std::string column(int which) const {
        QStringList cells;
        for (int row = 0; row < table().model()->rowCount(); ++row)
            cells << table().model()->index(row, which).data().toString();
        return cells.join(", ").toStdString();
    }
    void clickRow(int row, int x) const {
        QTest::mouseClick(table().viewport(), Qt::LeftButton, {},
                          {x, table().rowViewportPosition(row) + 25});
    }
};

}  // namespace

class RoleBrowserTest : public QObject {
    Q_OBJECT

private slots:
    void tickedRowsGetARoleAsOneUndoStep() {
        const RoleBrowser browser;
        const Studio& studio = browser.studio;
        const QAbstractItemModelTester tester(browser.table().model());
        QCOMPARE(studio.text("scanNews"), "Scanned 5 models: 5 new.");
        const std::string suggested = "Clutter, Foliage, Half cover, Full cover, Full cover";
        QCOMPARE(browser.column(ModelTable::Role), suggested);
        browser.clickRow(0, 14);
        browser.clickRow(3, 14);
        browser.clickRow(1, 150);
        QCOMPARE(studio.text("modelCount") + ", " + studio.text("modelName"),
                 "2 of 5 models ticked, bush");
        studio.pick(studio.find("roleToApply"), "Hazard");
        studio.click("applyRole");
        QCOMPARE(browser.column(ModelTable::Role),
                 "Hazard, Foliage, Half cover, Hazard, Full cover");
        QCOMPARE(studio.stored("registries/art", "models.3.role"), "\"hazard\"");
        studio.press(Qt::Key_Z);
        QCOMPARE(browser.column(ModelTable::Role), suggested);
        studio.pick(studio.find("modelRole"), "Door");
        QCOMPARE(studio.stored("registries/art", "models.2.role"), "\"door\"");
        studio.press(Qt::Key_Z);
        studio.press(Qt::Key_Z);
        QVERIFY(!studio.project().folder().isModified());
        QVERIFY(studio.lookFor("scanFirstFolder") != nullptr);
    }

    void ticksAreCollectedOverSeveralSearches() {
        const RoleBrowser browser;
        const Studio& studio = browser.studio;
        for (const char* name : {"bucket", "tree"}) {
            studio.type(studio.find<QLineEdit>("modelSearch"), name);
            browser.clickRow(0, 14);
        }
        QCOMPARE(studio.text("modelCount"), "2 ticked, 1 not shown");
        studio.pick(studio.find("roleToApply"), "Hazard");
        studio.click("applyRole");
        studio.find<QLineEdit>("modelSearch").clear();
        QCOMPARE(browser.column(ModelTable::Role),
                 "Hazard, Foliage, Half cover, Hazard, Full cover");
        studio.click("objZUp");
        QTRY_COMPARE(studio.stored("registries/art", "obj_z_up"), "true");
        studio.press(Qt::Key_S);
    }

    void foldersSearchAndFiltersNarrowTheList() {
        const RoleBrowser browser;
        const Studio& studio = browser.studio;
        writeFile(browser.scratch.art() / "7.obj", objOf({{{}, {0.6, 0.6, 0.6}}}));
        std::filesystem::remove(browser.scratch.art() / "crate.obj");
        studio.click("scanAgain");
        QTRY_COMPARE(studio.text("scanNews"), "Scanned 5 models: 1 new, 1 gone.");
        studio.pick(studio.find("stateFilter"), "Low confidence");
        QCOMPARE(browser.column(ModelTable::Name), "7");
        studio.pick(studio.find("stateFilter"), "Gone");
        studio.click("removeGone");
        studio.pick(studio.find("stateFilter"), "Unassigned");
        studio.pick(studio.find("roleFilter"), "Full cover");
        QCOMPARE(browser.column(ModelTable::Name), "tree, wall");
        studio.click("tickAll");
        studio.click("acceptSuggestions");
        studio.pick(studio.find("roleFilter"), "Any role");
        QCOMPARE(browser.column(ModelTable::Name), "7, bucket, bush");
        studio.type(studio.find<QLineEdit>("modelSearch"), "BU");
        QCOMPARE(browser.column(ModelTable::Name), "bucket, bush");
        auto& folders = studio.find<QTreeWidget>("folderTree");
        studio.clickRow(folders, folders.topLevelItem(1)->child(0));
        QCOMPARE(browser.column(ModelTable::Name), "bush");
        studio.press(Qt::Key_S);
    }

    void aCorrectedScaleAndARolesWordsChangeTheSuggestions() {
        const RoleBrowser browser;
        const Studio& studio = browser.studio;
        auto& scale = studio.find<NumberBox>("packScale");
        studio.type(scale, "0.3");
        QTest::keyClick(&scale, Qt::Key_Return);
        QTRY_COMPARE(browser.column(ModelTable::Size), "0.1 m, 0.3 m, 0.3 m, 1.5 m, 0.9 m");
        studio.click("estimateScale");
        QTRY_COMPARE(scale.value(), 1);

        studio.click("editRoles");
        auto& roles = studio.find<QListWidget>("roleList");
        roles.setCurrentItem(roles.findItems("Hazard", Qt::MatchExactly).at(0));
        studio.type(studio.field<QPlainTextEdit>("hints.words"), "bush");
        studio.click("closeDialog");
        studio.click("scanAgain");
        QTRY_COMPARE(browser.column(ModelTable::Role),
                     "Clutter, Hazard, Half cover, Full cover, Full cover");
        studio.press(Qt::Key_S);
    }
};

FOE_TEST(RoleBrowserTest)
#include "role_browser_test.moc"
