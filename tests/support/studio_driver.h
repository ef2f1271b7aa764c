#pragma once

#include <QApplication>
#include <QTemporaryDir>
#include <QTest>

#include "studio/main_window.h"

class QAbstractButton;
class QTreeWidget;
class QTreeWidgetItem;

namespace foe {
class WinRateCard;
}

namespace foe::test {

/// Ends the run, with a message, unless something that the driver relies on holds.
void require(bool holds, const QString& what);

/// An application that needs no display, and never touches the user's own settings or sample.
class TestApplication {
public:
    TestApplication(int& count, char** arguments);

private:
    QTemporaryDir home_;
    std::unique_ptr<QApplication> application_;
};

/// Removes the settings, the copy of the sample and any journals, as before a first start.
void forgetEverything();

/// The real window, and the mouse and keyboard to work it with. A widget that is not there or not
/// visible ends the run, since nothing after it could mean anything.
class Studio {
public:
    /// As at a first start, unless `keepSettings`.
    explicit Studio(const std::filesystem::path& toOpen = {}, bool keepSettings = false);

    MainWindow& window() { return *window_; }
    const Project& project() const { return window_->document().project(); }

    /// The visible widget of that object name; null if there is none.
    template <class Widget = QWidget>
    Widget* lookFor(const QString& name, const QWidget* within = nullptr) const {
        QApplication::processEvents();
        const QWidget& root = within != nullptr ? *within : *window_;
        for (Widget* widget : root.findChildren<Widget*>(name)) {
            if (widget->isVisible()) return widget;
        }
        return nullptr;
    }

    /// The same, waiting a while for it to appear. A null name matches any.
    template <class Widget = QWidget>
    Widget& find(const QString& name, const QWidget* within = nullptr) const {
        const auto appears = [&] { return lookFor<Widget>(name, within) != nullptr; };
        require(QTest::qWaitFor(appears, kPatience), "There is no visible widget named " + name);
        return *lookFor<Widget>(name, within);
    }

    /// The input of a type within the form's editor at a path.
    template <class Widget>
    Widget& field(const QString& path, const QString& name = {}) const {
        return find<Widget>(name, &find(path));
    }

    /// What an asset's file would hold at a path, as JSON, or "unset".
    std::string stored(const std::string& asset, const std::string& path) const;
    /// Lets layouts run and plots be drawn.
    void settle() const;
    /// False if a preview does not get to so many battles.
    bool waitForBattles(const WinRateCard& preview, std::uint64_t battles) const;

    QString text(const QString& labelName) const;
    void click(const QString& buttonName, const QWidget* within = nullptr) const;
    void clickRow(QTreeWidget& table, QTreeWidgetItem* item) const;
    void clickTab(const QString& tabsName, const QString& label) const;
    /// Presses, moves in several steps, and releases.
    void drag(QWidget& widget, QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {}) const;
    /// Clicks a button, and then an entry of its menu.
    void pickFromMenu(const QString& buttonName, const QString& label) const;
    /// Replaces an input's text by typing.
    void type(QWidget& input, const QString& typed) const;
    /// Opens a drop-down list and clicks an entry.
    void pick(QWidget& comboBox, const QString& label) const;
    void press(int key, Qt::KeyboardModifiers modifiers = Qt::ControlModifier) const;
    /// Opens the menu that holds an action, and clicks it.
    void choose(const QString& actionName) const;

    /// Answers the dialog that asks for a new asset's name.
    void nameIt(const QString& name) const;
    /// Answers a dialog that asks for a file.
    void chooseFile(const std::filesystem::path& file) const;
    void switchTo(const QString& workspace) const;
    /// Finds an asset by the browser's search, clicks it, and shows its form.
    void select(const QString& key) const;
    /// The same for a profile, on its design page.
    void design(const QString& profile) const;
    /// Presses Run, and waits for the end.
    void simulate() const;

    static constexpr int kPatience = 60'000;

private:
    void clickAsset(const QString& key) const;

    std::unique_ptr<MainWindow> window_;
};

/// The row whose first column has that text; null if there is none.
QTreeWidgetItem* rowNamed(const QTreeWidget& table, const QString& text, int column = 0);

}  // namespace foe::test
