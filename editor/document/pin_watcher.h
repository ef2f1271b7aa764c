#pragma once

#include <QTimer>

#include "document/job.h"

namespace foe {

class Document;

/// Runs the project's pins soon after every edit, off the GUI thread.
class PinWatcher : public QObject {
    Q_OBJECT

public:
    explicit PinWatcher(Document& document);

    /// A warning for each that is broken.
    const Problems& problems() const { return problems_; }

signals:
    void changed();

private:
    void check();
    void take(const Problems& problems);

    Document& document_;
    Problems problems_;
    QTimer pause_;
    Job job_;
};

}  // namespace foe
