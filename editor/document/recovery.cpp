#include "document/recovery.h"

#include <QDateTime>
#include <QDir>
#include <QMessageBox>
#include <QPushButton>
#include <QStandardPaths>
#include <QUuid>

#include "base/json.h"
#include "base/limits.h"
#include "document/document.h"
#include "io/failure.h"
#include "io/files.h"
#include "look/widgets.h"
#include "project/journal.h"

namespace foe {
namespace {

/// Null if a studio that still runs holds it.
std::shared_ptr<QLockFile> lockOn(const QString& journal) {
    auto lock = std::make_shared<QLockFile>(journal + ".lock");
    lock->setStaleLockTime(0);
    return lock->tryLock() ? lock : nullptr;
}

}  // namespace

Recovery::Recovery(Document& document, QWidget* window) : document_(document), window_(window) {
    disk_.setMaxThreadCount(1);
    timer_.setSingleShot(true);
    timer_.setInterval(std::chrono::milliseconds(200));
    connect(&timer_, &QTimer::timeout, this, &Recovery::write);
    connect(&document, &Document::opened, this, &Recovery::begin);
    connect(&document, &Document::saved, this, &Recovery::write);
    connect(&document, &Document::edited, this, [this] {
        if (!timer_.isActive()) timer_.start();
    });
}

Recovery::~Recovery() {
    disk_.waitForDone();
}

void Recovery::discard() {
    timer_.stop();
    disk_.waitForDone();
    if (!journal_.isEmpty()) QFile::remove(journal_);
}

void Recovery::begin() {
    discard();
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) +
                      "/recovery");
    folder.mkpath(".");
    const QString project =
        QFileInfo(qt(textOf(document_.project().folder().path()))).canonicalFilePath();
    const QString stem = qt(hashText(Hasher().addText(project.toStdString()).value())) + "-";
    journal_ = folder.filePath(stem + QUuid::createUuid().toString(QUuid::Id128) + ".json");
    lock_ = lockOn(journal_);
    for (const QFileInfo& left : folder.entryInfoList({stem + "*.json"}, QDir::Files, QDir::Time)) {
        const std::shared_ptr<QLockFile> lock = lockOn(left.filePath());
        if (!lock) continue;
        offer(left.filePath(), lock);
        return;
    }
}

void Recovery::write() {
    disk_.start([this, file = journal_,
                 unsaved = unsavedEditsOf(document_.project().folder())]() mutable {
        if (unsaved.empty()) {
            QFile::remove(file);
            return;
        }
        try {
            FileTransaction transaction;
            transaction.write(pathFrom(file.toStdString()),
                              writeJson(journalOf(std::move(unsaved))));
            transaction.commit();
        } catch (const Failure& failure) {
            QMetaObject::invokeMethod(this, [this, why = qt(failure.problems().front().message)] {
                emit document_.noticed("Unsaved edits would not survive a crash. Their journal: " +
                                       why);
            });
        }
    });
}

void Recovery::offer(const QString& journal, const std::shared_ptr<QLockFile>& lock) {
    Recovered recovered;
    try {
        const std::string bytes =
            valueOrThrow(readFile(pathFrom(journal.toStdString()), limits::kImportBytes));
        recovered = recoverFrom(bytes, document_.project().folder());
    } catch (const Failure& failure) {
        QFile::rename(journal, journal + ".unread");
        showFailure(
            window_,
            "Unsaved edits from last time cannot be read. They are kept in " + journal + ".unread",
            failure.problems());
        return;
    }
    if (recovered.changes.empty()) {
        QFile::remove(journal);
        return;
    }
    QStringList files;
    for (const auto& [key, body] : recovered.changes)
        files << qt(fileOf(key)) + (std::ranges::count(recovered.overtaken, key) > 0
                                        ? " (the file has changed since)"
                                        : "");
    const QString when =
        QLocale().toString(QFileInfo(journal).lastModified(), QLocale::ShortFormat);
    QMessageBox* box = makeQuestion(
        window_, "Foecraft stopped on " + when + " with unsaved edits to:" + indentedList(files) +
                     "\n\nRestoring them changes no file until you save, and can be undone.");
    QPushButton* restore = addAnswer(box, "Restore", "restoreEdits");
    connect(restore, &QPushButton::clicked, this,
            [this, journal, lock, changes = std::move(recovered.changes)] {
                document_.bringIn("Restore unsaved edits", changes);
                if (changes.begin()->second) document_.select(changes.begin()->first);
                // The old journal becomes this one's, so that the edits are never without one.
                discard();
                QFile::rename(journal, journal_);
            });
    connect(addAnswer(box, "Discard", "discardEdits"), &QPushButton::clicked, this,
            [journal] { QFile::remove(journal); });
    box->setEscapeButton(addAnswer(box, "Ask next time", "keepEdits"));
    box->setDefaultButton(restore);
    box->open();
}

}  // namespace foe
