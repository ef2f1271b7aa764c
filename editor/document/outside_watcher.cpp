#include "document/outside_watcher.h"

#include <QApplication>
#include <QMessageBox>
#include <QPushButton>

#include "document/document.h"
#include "look/widgets.h"

namespace foe {

OutsideWatcher::OutsideWatcher(Document& document, QWidget* window)
    : document_(document), window_(window) {
    timer_.setSingleShot(true);
    timer_.setInterval(std::chrono::milliseconds(500));
    connect(&timer_, &QTimer::timeout, this, &OutsideWatcher::look);
    connect(&document, &Document::opened, this, &OutsideWatcher::restart);
}

void OutsideWatcher::restart() {
    job_.abandon();
    waiting_.clear();
    const ProjectFolder& folder = document_.project().folder();
    watch_ = std::make_shared<FolderWatch>(folder.path(), folder.keys());
    timer_.start();
}

void OutsideWatcher::look() {
    job_.start(
        [this, watch = watch_](const std::stop_token& /*stop*/, const Job::Deliver& deliver) {
            deliver([this, files = watch->look()] { takeIn(files); });
        },
        [this](const Problems& /*problems*/) { timer_.start(); });
}

void OutsideWatcher::takeIn(const FileHashes& files) {
    timer_.start();
    for (const auto& [key, hash] : files) {
        if (hash != document_.project().folder().savedHash(key)) waiting_.insert(key);
    }
    // A dialog may hold on to an asset, and one of them shows while a copy of the project is saved.
    if (waiting_.empty() || QApplication::activeModalWidget() != nullptr ||
        QApplication::activePopupWidget() != nullptr ||
        QApplication::mouseButtons() != Qt::NoButton)
        return;
    const std::vector<AssetKey> keys(waiting_.begin(), waiting_.end());
    waiting_.clear();
    if (const std::vector<OutsideChange> clashes = document_.reload(keys); !clashes.empty())
        ask(clashes);
}

void OutsideWatcher::ask(const std::vector<OutsideChange>& clashes) {
    QStringList files;
    Project::Changes theirs;
    for (const OutsideChange& clash : clashes) {
        files << qt(fileOf(clash.key)) + (clash.theirs ? "" : " (removed)");
        theirs[clash.key] = clash.theirs;
    }
    QMessageBox* box = makeQuestion(
        window_,
        "Something else has changed files in which you have unsaved edits:" + indentedList(files) +
            "\n\nIf you keep yours, saving replaces theirs. Loading theirs can be undone.");
    QPushButton* keep = addAnswer(box, "Keep mine", "keepMine");
    connect(addAnswer(box, "Load theirs", "loadTheirs"), &QPushButton::clicked, this,
            [this, theirs] { document_.bringIn("Load their changes", theirs); });
    box->setDefaultButton(keep);
    box->setEscapeButton(keep);
    box->open();
}

}  // namespace foe
