// The main window's menus and shortcuts.

#include <QAbstractSpinBox>
#include <QApplication>
#include <QDockWidget>
#include <QMenuBar>
#include <QMessageBox>
#include <QSettings>
#include <QTabBar>

#include "browser/asset_actions.h"
#include "browser/asset_browser.h"
#include "debugger/debug_workspace.h"
#include "foecraft/version.h"
#include "look/theme.h"
#include "look/widgets.h"
#include "simulate/simulate_workspace.h"
#include "studio/main_window.h"
#include "transfer/export_workspace.h"

namespace foe {
namespace {

template <class Slot>
QAction* add(QMenu* menu, const QString& text, const char* name, const QKeySequence& shortcut,
             Slot slot) {
    QAction* action = menu->addAction(text, shortcut, menu, [slot] {
        // A shortcut moves no focus, so a number that is still being typed has not been taken yet.
        if (auto* box = qobject_cast<QAbstractSpinBox*>(QApplication::focusWidget()))
            box->interpretText();
        slot();
    });
    action->setObjectName(name);
    return action;
}

}  // namespace

void MainWindow::addFileMenu() {
    QMenu* menu = menuBar()->addMenu("&File");
    add(menu, "&New project…", "newProjectAction", QKeySequence::New,
        [this] { files_.askForNewProject(); });
    add(menu, "&Open a project…", "openProjectAction", QKeySequence::Open,
        [this] { files_.askForProject(); });
    QMenu* recent = menu->addMenu("Open &recent");
    connect(menu, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString& folder : ProjectFiles::recentProjects()) {
            recent->addAction(literally(folder), this, [this, folder] { files_.open(folder); });
        }
        recent->setEnabled(!recent->isEmpty());
    });
    add(menu, "Open the s&ample", "openSampleAction", {}, [this] { files_.openSample(); });
    menu->addActions({debug_->commands().openLog, debug_->commands().saveLog});
    connect(debug_->commands().openLog, &QAction::triggered, &files_, &ProjectFiles::askForLog);

    menu->addSeparator();
    needingProject(add(menu, "&Save", "save", QKeySequence::Save, [this] { files_.save(); }));
    needingProject(
        add(menu, "&Import…", "import", Qt::CTRL | Qt::Key_I, [this] { import_.askForFile(); }));
    needingProject(add(menu, "&Export", "exportAction", Qt::CTRL | Qt::Key_E, [this] {
        switchTo(Workspace::Export);
        export_->exportNow();
    }));
    menu->addSeparator();
    add(menu, "&Quit", "quit", Qt::CTRL | Qt::Key_Q, [this] { close(); });
}

void MainWindow::addEditMenu() {
    QMenu* menu = menuBar()->addMenu("&Edit");
    QAction* undo = document_.undoStack().createUndoAction(this, "&Undo");
    QAction* redo = document_.undoStack().createRedoAction(this, "&Redo");
    undo->setShortcut(QKeySequence::Undo);
    undo->setObjectName("undo");
    redo->setObjectName("redo");
    redo->setShortcuts({Qt::CTRL | Qt::Key_Y, Qt::CTRL | Qt::SHIFT | Qt::Key_Z});
    menu->addActions({undo, redo});
    menu->addSeparator();
    menu->addMenu(assetActions_->newMenu());
    menu->addActions(
        {assetActions_->rename(), assetActions_->duplicate(), assetActions_->remove()});
    menu->addSeparator();
    needingProject(add(menu, "&Find an asset", "find", QKeySequence::Find, [this] {
        switchTo(Workspace::Author);
        browser_->focusSearch();
    }));
}

void MainWindow::addViewMenu() {
    QMenu* view = menuBar()->addMenu("&View");
    for (int i = 0; i < tabs_->count(); ++i) {
        workspaceActions_.push_back(add(view, tabs_->tabText(i), "",
                                        QKeySequence(QString("Ctrl+%1").arg(i + 1)),
                                        [this, i] { tabs_->setCurrentIndex(i); }));
    }
    view->addSeparator();
    needingProject(add(view, "&Run the simulation", "runAction", Qt::Key_F5, [this] {
        switchTo(Workspace::Simulate);
        simulate_->run();
    }));
    view->addSeparator();
    view->addAction(problemsDock_->toggleViewAction());
    QAction* dark = add(view, "&Dark theme", "darkTheme", {}, [] {
        applyTheme(!theme().dark);
        QSettings().setValue("darkTheme", theme().dark);
    });
    dark->setCheckable(true);
    dark->setChecked(theme().dark);
}

void MainWindow::addGameMenu() {
    const DebugActions& commands = debug_->commands();
    QMenu* menu = menuBar()->addMenu("&Game");
    menu->addActions({commands.launch, commands.connect, commands.disconnect});
    menu->addSeparator();
    menu->addActions(
        {commands.pause, commands.step, commands.breakpoints, commands.send, commands.difficulty});
    menu->addSeparator();
    menu->addActions({commands.whatIf, commands.bookmark});
    connect(commands.launch, &QAction::triggered, this, [this] {
        if (!document_.isOpen()) files_.openSample();
        if (document_.isOpen()) debug_->session().launchExample();
    });
    for (const QAction* action : {commands.launch, commands.connect})
        connect(action, &QAction::triggered, this, [this] { switchTo(Workspace::Debug); });
}

void MainWindow::addHelpMenu() {
    add(menuBar()->addMenu("&Help"), "&About Foecraft", "about", {}, [this] {
        QMessageBox::about(
            this, "About Foecraft",
            QString(
                "Foecraft %1, brain version %2.\n\nFoecraft's code is under the MIT licence. "
                "This program also contains QCustomPlot, and so is under the GNU GPL, version 3 "
                "or later. The runtime, the command line and your exports are not.")
                .arg(kVersion)
                .arg(kBrainVersion));
    });
}

}  // namespace foe
