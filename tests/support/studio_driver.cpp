#include "support/studio_driver.h"

#include <cstdio>
#include <cstdlib>

#include <QAbstractButton>
#include <QComboBox>
#include <QDir>
#include <QInputDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QSettings>
#include <QStandardPaths>
#include <QTabBar>
#include <QTimer>
#include <QTreeWidget>

#include "assets/path.h"
#include "base/json.h"
#include "bundled_plugins.h"
#include "curves/win_rate_card.h"

namespace foe::test {
namespace {

void activate(QWidget* widget) {
    // With no window manager, nothing hands the focus back after a popup or a dialog closes.
    QApplication::processEvents();
    widget->activateWindow();
    const auto focused = [&] {
        return QApplication::focusWindow() == widget->window()->windowHandle();
    };
    require(QTest::qWaitFor(focused), "The window cannot be activated");
}

}  // namespace

void require(bool holds, const QString& what) {
    if (holds) return;
    qCritical("%s", qPrintable(what));
    std::fflush(nullptr);
    std::_Exit(1);
}

TestApplication::TestApplication(int& count, char** arguments) {
    // A test that starts a second studio gives it the same home.
    const QString home = qEnvironmentVariable("FOECRAFT_TEST_HOME", home_.path());
    if (home != home_.path()) home_.remove();
    qputenv("XDG_CONFIG_HOME", (home + "/config").toUtf8());
    qputenv("XDG_DATA_HOME", (home + "/data").toUtf8());
    qputenv("XDG_CACHE_HOME", (home + "/cache").toUtf8());
    qputenv("XDG_RUNTIME_DIR", home.toUtf8());
    qputenv("QT_QPA_PLATFORM",
            qEnvironmentVariable("FOECRAFT_TEST_PLATFORM", "offscreen").toUtf8());
    application_ = std::make_unique<QApplication>(count, arguments);
    QApplication::setOrganizationName("Foecraft");
}

void forgetEverything() {
    QSettings().clear();
    QDir(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation)).removeRecursively();
}

Studio::Studio(const std::filesystem::path& toOpen, bool keepSettings) {
    if (!keepSettings) forgetEverything();
    window_ = std::make_unique<MainWindow>(bundledPlugins());
    window_->show();
    activate(window_.get());
    if (!toOpen.empty()) window_->open(QString::fromStdString(toOpen.string()));
}

std::string Studio::stored(const std::string& asset, const std::string& path) const {
    const Value* body = project().folder().body(parseKey(asset));
    const Value* value = body != nullptr ? valueAt(*body, path) : nullptr;
    return value == nullptr ? "unset" : writeJsonLine(*value);
}

void Studio::settle() const {
    for (int i = 0; i < 4; ++i) QApplication::processEvents();
}

bool Studio::waitForBattles(const WinRateCard& preview, std::uint64_t battles) const {
    return QTest::qWaitFor(
        [&] { return preview.curve() != nullptr && preview.curve()->battles() >= battles; },
        kPatience);
}

QString Studio::text(const QString& labelName) const {
    return find<QLabel>(labelName).text();
}

void Studio::click(const QString& buttonName, const QWidget* within) const {
    QTest::mouseClick(&find<QAbstractButton>(buttonName, within), Qt::LeftButton);
}

void Studio::clickRow(QTreeWidget& table, QTreeWidgetItem* item) const {
    require(item != nullptr, "There is no such row in " + table.objectName());
    table.scrollToItem(item);
    QTest::mouseClick(table.viewport(), Qt::LeftButton, {}, table.visualItemRect(item).center());
}

void Studio::clickTab(const QString& tabsName, const QString& label) const {
    auto& tabs = find<QTabBar>(tabsName);
    for (int i = 0; i < tabs.count(); ++i) {
        if (tabs.tabText(i) == label)
            QTest::mouseClick(&tabs, Qt::LeftButton, {}, tabs.tabRect(i).center());
    }
    require(tabs.tabText(tabs.currentIndex()) == label, "No tab " + label);
}

void Studio::drag(QWidget& widget, QPoint from, QPoint to, Qt::KeyboardModifiers modifiers) const {
    constexpr int kSteps = 6;
    QTest::mousePress(&widget, Qt::LeftButton, modifiers, from);
    for (int i = 1; i <= kSteps; ++i) {
        const QPointF at = from + (to - from) * i / kSteps;
        QMouseEvent move(QEvent::MouseMove, at, widget.mapToGlobal(at), Qt::NoButton,
                         Qt::LeftButton, modifiers);
        QApplication::sendEvent(&widget, &move);
        QApplication::processEvents();
    }
    QTest::mouseRelease(&widget, Qt::LeftButton, modifiers, to);
}

void Studio::pickFromMenu(const QString& buttonName, const QString& label) const {
    auto& button = find<QPushButton>(buttonName);
    QMenu* menu = button.menu();
    // The click does not return while the menu is open.
    QTimer::singleShot(0, menu, [menu, label] {
        const QList<QAction*> actions = menu->actions();
        const auto wanted = std::ranges::find(actions, label, &QAction::text);
        require(wanted != actions.end() && menu->isVisible(), "The menu does not offer " + label);
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(*wanted).center());
    });
    QTest::mouseClick(&button, Qt::LeftButton);
    settle();
}

void Studio::type(QWidget& input, const QString& typed) const {
    activate(&input);
    input.setFocus();
    QTest::keyClick(&input, Qt::Key_A, Qt::ControlModifier);
    if (typed.isEmpty()) QTest::keyClick(&input, Qt::Key_Backspace);
    QTest::keyClicks(&input, typed);
}

void Studio::pick(QWidget& comboBox, const QString& label) const {
    auto& box = dynamic_cast<QComboBox&>(comboBox);
    QTest::mouseClick(&box, Qt::LeftButton);
    const int wanted = box.findText(label);
    require(wanted >= 0, "The list does not offer " + label);
    QTest::keyClick(box.view(), Qt::Key_Home);
    for (int i = 0; i < wanted; ++i) QTest::keyClick(box.view(), Qt::Key_Down);
    QTest::keyClick(box.view(), Qt::Key_Return);
}

void Studio::press(int key, Qt::KeyboardModifiers modifiers) const {
    activate(window_.get());
    QWidget* focus = QApplication::focusWidget();
    QTest::keyClick(focus != nullptr ? focus : window_.get(), static_cast<Qt::Key>(key), modifiers);
}

void Studio::choose(const QString& actionName) const {
    auto* action = window_->findChild<QAction*>(actionName);
    require(action != nullptr && action->isEnabled(), "No enabled action " + actionName);
    for (QObject* holder : action->associatedObjects()) {
        auto* menu = qobject_cast<QMenu*>(holder);
        if (menu == nullptr) continue;
        menu->popup(window_->pos());
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(action).center());
        return;
    }
    require(false, "No menu holds " + actionName);
}

void Studio::nameIt(const QString& name) const {
    auto& line = find<QLineEdit>({}, &find<QInputDialog>({}));
    type(line, name);
    QTest::keyClick(&line, Qt::Key_Return);
}

void Studio::chooseFile(const std::filesystem::path& file) const {
    auto& name = find<QLineEdit>("fileNameEdit");
    type(name, QString::fromStdString(file.string()));
    QTest::keyClick(&name, Qt::Key_Return);
}

void Studio::switchTo(const QString& workspace) const {
    clickTab("workspaces", workspace);
}

void Studio::select(const QString& key) const {
    clickAsset(key);
    if (lookFor("viewFields") != nullptr) click("viewFields");
}

void Studio::design(const QString& profile) const {
    clickAsset("profiles/" + profile);
    click("viewDesign");
}

void Studio::clickAsset(const QString& key) const {
    switchTo("Author");
    type(find<QLineEdit>("assetSearch"), key.section('/', -1));
    auto& tree = find<QTreeWidget>("assetTree");
    QTreeWidgetItemIterator at(&tree, QTreeWidgetItemIterator::NotHidden);
    while (*at != nullptr && (*at)->data(0, Qt::UserRole) != key) ++at;
    clickRow(tree, *at);
}

void Studio::simulate() const {
    switchTo("Simulate");
    click("run");
    require(
        QTest::qWaitFor([&] { return find<QAbstractButton>("run").text() == "Run"; }, kPatience),
        "The run does not end");
}

QTreeWidgetItem* rowNamed(const QTreeWidget& table, const QString& text, int column) {
    return table.findItems(text, Qt::MatchExactly | Qt::MatchRecursive, column).value(0);
}

}  // namespace foe::test
