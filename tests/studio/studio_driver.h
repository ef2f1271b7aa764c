#pragma once

#include <QApplication>
#include <QTest>

#include "studio/main_window.h"

class QAbstractButton;
class QTreeWidget;
class QTreeWidgetItem;

namespace foe::test {

/// Ends the run, with a message, unless something that the driver relies on holds.
void require(bool holds, const QString& what);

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

    QString text(const QString& labelName) const;
    void click(const QString& buttonName, const QWidget* within = nullptr) const;
    void clickRow(QTreeWidget& table, QTreeWidgetItem* item) const;
    /// Replaces an input's text by typing.
    void type(QWidget& input, const QString& typed) const;
    /// Opens a drop-down list and clicks an entry.
    void pick(QWidget& comboBox, const QString& label) const;
    void press(int key, Qt::KeyboardModifiers modifiers = Qt::ControlModifier) const;
    /// Opens the menu that holds an action, and clicks it.
    void choose(const QString& actionName) const;

    /// Answers the dialog that asks for a new asset's name.
    void nameIt(const QString& name) const;
    void switchTo(const QString& workspace) const;
    /// Finds an asset by the browser's search, and clicks it.
    void select(const QString& key) const;
    /// Presses Run, and waits for the end.
    void simulate() const;

    static constexpr int kPatience = 60'000;

private:
    std::unique_ptr<MainWindow> window_;
};

/// The row whose first column has that text; null if there is none.
QTreeWidgetItem* rowNamed(const QTreeWidget& table, const QString& text, int column = 0);

}  // namespace foe::test
