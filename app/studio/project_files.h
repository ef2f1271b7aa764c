#pragma once

#include <QObject>
#include <QStringList>

#include "log/log_source.h"

namespace foe {

class Document;

/// Opening and saving, with the questions and messages that go with them.
class ProjectFiles : public QObject {
    Q_OBJECT

public:
    ProjectFiles(Document& document, QWidget* window);

    /// Opens a project's folder, a log or a trace, whichever it is. A failure is shown to the user.
    void open(const QString& path);
    /// Opens the user's own copy of the sample, making it first if need be.
    void openSample();
    void askForNewProject();
    void askForProject();
    void askForLog();

    /// False if it failed or the user thought better of it; the edits are then kept.
    bool save();
    /// Offers to save any unsaved edits. False if the project must stay open.
    bool releaseProject();

    /// The most recent first.
    static QStringList recentProjects();

signals:
    void logOpened(const LogPtr& log, const QString& title, const QString& file);

private:
    void openProject(const QString& folder);

    Document& document_;
    QWidget* window_;
};

}  // namespace foe
