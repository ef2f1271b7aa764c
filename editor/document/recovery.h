#pragma once

#include <memory>

#include <QLockFile>
#include <QThreadPool>
#include <QTimer>

namespace foe {

class Document;

/// Keeps a journal of a document's unsaved edits in the user's data folder, and offers one back
/// that a studio left when it died. Each open project has its own, so two windows never share one.
class Recovery : public QObject {
public:
    Recovery(Document& document, QWidget* window);
    /// Leaves the journal, as a crash would.
    ~Recovery() override;

    /// The user has saved the edits, or given them up.
    void discard();

private:
    void begin();
    void write();
    void offer(const QString& journal, const std::shared_ptr<QLockFile>& lock);

    Document& document_;
    QWidget* window_;
    QString journal_;
    std::shared_ptr<QLockFile> lock_;
    QTimer timer_;
    /// One thread, so that writes and removals keep their order.
    QThreadPool disk_;
};

}  // namespace foe
