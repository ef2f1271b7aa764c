#pragma once

#include <QDialog>

#include "balance/rehearsal.h"
#include "document/job.h"

class QLabel;
class QProgressBar;
class QPushButton;
class QTreeWidget;

namespace foe {

class Document;
class NumberBox;
class RehearsalPlot;

/// Sends several kinds of player through a run of encounters, and plots how the difficulty adapts.
class RehearsalDialog : public QDialog {
public:
    RehearsalDialog(Document& document, QWidget* parent);

private:
    QWidget* makeRoute();
    void moveEncounter(int offset);
    void toggleRun();
    void showPlayers(const std::vector<RehearsedPlayer>& players, const QString& note);
    void setRunning(bool isRunning);

    Document& document_;
    QTreeWidget* encounters_;
    NumberBox* battles_;
    QPushButton* run_;
    QProgressBar* progress_;
    QLabel* note_;
    RehearsalPlot* intelligence_;
    RehearsalPlot* wins_;
    QTreeWidget* summary_;
    Job job_;
};

}  // namespace foe
