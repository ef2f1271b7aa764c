#include "studio/studio_driver.h"

#include <cstdio>
#include <cstdlib>

#include <QAbstractButton>
#include <QComboBox>
#include <QInputDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QSettings>
#include <QTabBar>
#include <QTreeWidget>

#include "bundled_plugins.h"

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

Studio::Studio(const std::filesystem::path& toOpen, bool keepSettings) {
    if (!keepSettings) QSettings().clear();
    window_ = std::make_unique<MainWindow>(bundledPlugins());
    window_->show();
    activate(window_.get());
    if (!toOpen.empty()) window_->open(QString::fromStdString(toOpen.string()));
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

void Studio::type(QWidget& input, const QString& typed) const {
    activate(&input);
    input.setFocus();
    QTest::keyClick(&input, Qt::Key_A, Qt::ControlModifier);
    if (typed.isEmpty()) QTest::keyClick(&input, Qt::Key_Backspace);
    QTest::keyClicks(&input, typed);
}

void Studio::pick(QWidget& comboBox, const QString& label) const {
    auto& box = dynamic_cast<QComboBox&>(comboBox);
    const int wanted = box.findText(label);
    require(wanted >= 0, "The list does not offer " + label);
    QTest::mouseClick(&box, Qt::LeftButton);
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

void Studio::switchTo(const QString& workspace) const {
    auto& tabs = find<QTabBar>("workspaces");
    for (int i = 0; i < tabs.count(); ++i) {
        if (tabs.tabText(i) == workspace)
            QTest::mouseClick(&tabs, Qt::LeftButton, {}, tabs.tabRect(i).center());
    }
    require(tabs.tabText(tabs.currentIndex()) == workspace, "No workspace " + workspace);
}

void Studio::select(const QString& key) const {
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
