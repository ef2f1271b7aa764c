#pragma once

#include <QDialog>

#include "document/job.h"
#include "explain/what_if.h"

class QLabel;
class QProgressBar;
class QPushButton;
class QTreeWidget;

namespace foe {

class Document;

/// Lists the decisions of a log that the open project would make otherwise, and follows its edits.
class WhatIfDialog : public QDialog {
    Q_OBJECT

public:
    WhatIfDialog(Document& document, LogPtr log, QWidget* parent);

    /// The decision that is open, from which a simulated battle can be played on.
    void setStep(const Step& step);

signals:
    void decisionWanted(std::uint64_t number);
    void playedOn(const PlayedOn& played, const QString& title);

private:
    void start();
    void showResult(const Rescoring& found);
    void playOnFromHere();
    void fail(const Problems& problems);

    Document& document_;
    LogPtr log_;
    std::uint64_t decision_ = 0;
    /// How many decisions the list is about; nothing while it is being made.
    std::optional<std::uint64_t> rescored_;
    Job rescoring_;
    Job playing_;
    QLabel* summary_;
    QProgressBar* progress_;
    QTreeWidget* changes_;
    QPushButton* playOn_;
};

}  // namespace foe
