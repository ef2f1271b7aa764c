#pragma once

#include <QMainWindow>

#include "api/plugins.h"
#include "document/document.h"
#include "document/outside_watcher.h"
#include "document/pin_watcher.h"
#include "document/recovery.h"
#include "studio/project_files.h"
#include "transfer/import_action.h"

class QPushButton;
class QStackedWidget;
class QTabBar;

namespace foe {

class ArenaWorkspace;
class AssetActions;
class AssetBrowser;
class AuthorWorkspace;
class DebugWorkspace;
class ExportWorkspace;
class ProblemsPanel;
class RolesWorkspace;
class SandboxWorkspace;
class SimulateWorkspace;
class TablesWorkspace;

/// The studio's window. It only arranges the panels and connects them.
class MainWindow : public QMainWindow {
public:
    explicit MainWindow(Plugins plugins);
    ~MainWindow() override;

    /// Opens a project's folder, a log or a trace.
    void open(const QString& path) { files_.open(path); }

    const Document& document() const { return document_; }

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    /// In the order of the tabs.
    enum class Workspace : std::uint8_t {
        Author,
        Simulate,
        Debug,
        Roles,
        Arenas,
        Sandbox,
        Tables,
        Export
    };

    void addWorkspaces();
    void connectMapTools();
    void connectAgentTools();
    void connectTables();
    void addDocks();
    void addToolBarAndStatus();
    void addFileMenu();
    void addEditMenu();
    void addGameMenu();
    void addViewMenu();
    void addHelpMenu();
    /// An action that is available only while a project is open.
    QAction* needingProject(QAction* action);

    void switchTo(Workspace workspace);
    void arrange();
    /// Shows the workspaces for maps only if the project has battles on one, and the sandbox only
    /// if it has action.
    void offerWorkspaces();
    /// In the workspace that edits it. The path may be empty.
    void goTo(const AssetKey& key, const std::string& path);
    void showProject();
    /// Opens the list of problems when errors come or a pin breaks, and closes it when the last
    /// problem has gone.
    void followProblems();
    void updateTitle();

    Plugins plugins_;
    Document document_;
    ProjectFiles files_;
    ImportAction import_;
    OutsideWatcher watcher_;
    Recovery recovery_;
    AssetActions* assetActions_;
    PinWatcher pins_;
    QTabBar* tabs_;
    std::vector<QAction*> workspaceActions_;
    QStackedWidget* pages_;
    QWidget* welcome_ = nullptr;
    AuthorWorkspace* author_ = nullptr;
    SimulateWorkspace* simulate_ = nullptr;
    DebugWorkspace* debug_ = nullptr;
    RolesWorkspace* roles_ = nullptr;
    ArenaWorkspace* arenas_ = nullptr;
    SandboxWorkspace* sandbox_ = nullptr;
    TablesWorkspace* tables_ = nullptr;
    ExportWorkspace* export_ = nullptr;
    AssetBrowser* browser_ = nullptr;
    QDockWidget* browserDock_ = nullptr;
    ProblemsPanel* problems_ = nullptr;
    QDockWidget* problemsDock_ = nullptr;
    bool hadErrors_ = false;
};

}  // namespace foe
