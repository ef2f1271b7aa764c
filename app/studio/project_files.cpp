#include "studio/project_files.h"

#include <QDir>
#include <QFileDialog>
#include <QMessageBox>
#include <QSettings>
#include <QStandardPaths>

#include "document/busy.h"
#include "document/document.h"
#include "io/failure.h"
#include "io/files.h"
#include "log/opening_logs.h"
#include "look/widgets.h"
#include "project/templates.h"
#include "studio/new_project_dialog.h"

namespace foe {
namespace {

constexpr const char* kRecentKey = "recentProjects";
constexpr qsizetype kMostRecent = 8;

std::filesystem::path pathOf(const QString& text) {
    return pathFrom(text.toStdString());
}

int ask(QWidget* window, const QString& text, QMessageBox::StandardButtons buttons) {
    QMessageBox box(QMessageBox::NoIcon, "Foecraft", text, buttons, window);
    box.setTextFormat(Qt::PlainText);
    // Enter saves only where saving loses nothing.
    box.setDefaultButton(buttons.testFlag(QMessageBox::Discard) ? QMessageBox::Save
                                                                : QMessageBox::Cancel);
    return box.exec();
}

}  // namespace

ProjectFiles::ProjectFiles(Document& document, QWidget* window)
    : document_(document), window_(window) {}

void ProjectFiles::open(const QString& path) {
    const QFileInfo info(path);
    try {
        if (info.isDir() || info.fileName() == qt(fileOf(settingsKey())) ||
            (!info.exists() && info.suffix().isEmpty())) {
            openProject(QDir::cleanPath(info.absoluteFilePath()));
        } else {
            LogPtr log;
            if (runUnlessCancelled(window_, "Opening…", [&](const ProgressHook& progress) {
                    log = openLog(pathOf(path), progress);
                }))
                emit logOpened(log, info.fileName(), path);
        }
    } catch (const Failure& failure) {
        showFailure(window_, "It cannot be opened.", failure.problems());
    }
}

void ProjectFiles::openProject(const QString& folder) {
    if (!releaseProject()) return;
    std::optional<Project> project;
    if (!runUnlessCancelled(window_, "Opening…", [&](const ProgressHook& progress) {
            project.emplace(pathOf(folder), progress);
        }))
        return;
    document_.open(std::move(*project));

    const QString opened = qt(textOf(document_.project().folder().path()));
    QStringList recent = recentProjects();
    recent.removeAll(opened);
    recent.prepend(opened);
    QSettings().setValue(kRecentKey, recent.mid(0, kMostRecent));
}

QStringList ProjectFiles::recentProjects() {
    QStringList recent = QSettings().value(kRecentKey).toStringList();
    recent.removeIf([](const QString& folder) { return !QFileInfo::exists(folder); });
    return recent;
}

void ProjectFiles::openSample() {
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) +
                      "/sample");
    try {
        if (!folder.exists(qt(fileOf(settingsKey()))))
            createProject(pathOf(folder.path()), "sample");
        open(folder.path());
    } catch (const Failure& failure) {
        showFailure(window_, "The sample cannot be made.", failure.problems());
    }
}

void ProjectFiles::askForNewProject() {
    auto* dialog = new NewProjectDialog(window_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] { open(dialog->folder()); });
    dialog->open();
}

void ProjectFiles::askForProject() {
    const QString folder = QFileDialog::getExistingDirectory(window_, "Open a project's folder");
    if (!folder.isEmpty()) open(folder);
}

void ProjectFiles::askForLog() {
    const QString file = QFileDialog::getOpenFileName(
        window_, "Open a log or a trace", {},
        "Foecraft logs and traces (*.foelog *.foetrace);;All files (*)");
    if (!file.isEmpty()) open(file);
}

bool ProjectFiles::save() {
    QString changed;
    for (const AssetKey& key : document_.project().folder().changedOutside())
        changed += "\n    " + qt(fileOf(key));
    if (!changed.isEmpty() && ask(window_,
                                  "Something else has changed these files since you opened them:" +
                                      changed + "\n\nSaving replaces those changes with yours.",
                                  QMessageBox::Save | QMessageBox::Cancel) != QMessageBox::Save) {
        return false;
    }
    try {
        document_.save(window_);
        return true;
    } catch (const Failure& failure) {
        showFailure(window_, "The project was not saved. Your edits are still here.",
                    failure.problems());
        return false;
    }
}

bool ProjectFiles::releaseProject() {
    if (!document_.isOpen() || !document_.project().folder().isModified()) return true;
    const QString name = qt(displayName(document_.project().assets(), settingsKey()));
    const int answer = ask(window_, "Save your edits to " + name + "?",
                           QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

}  // namespace foe
