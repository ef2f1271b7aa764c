#pragma once

#include <QWidget>

#include "document/job.h"
#include "project/exporting.h"

class QLabel;
class QLineEdit;
class QPushButton;
class QTreeWidget;

namespace foe {

class Card;
class Document;
class Picker;

/// Picks a target and a folder, shows what an export would change, and does it. Both are
/// remembered for each project.
class ExportWorkspace : public QWidget {
public:
    ExportWorkspace(Document& document, const Plugins& plugins);

    /// Exports the project as it is now, unsaved edits included.
    void exportNow() { start(true); }

protected:
    void showEvent(QShowEvent* event) override;

private:
    Card* makeTargetCard();
    QString settingsKey(const char* name) const;
    void restore();
    void preview();
    void start(bool writing);
    void showPlan(const std::vector<PlannedFile>& plan, bool written);
    void showErrors(const Problems& problems);

    Document& document_;
    const Plugins& plugins_;
    Picker* target_;
    QLabel* description_;
    QLineEdit* folder_;
    QPushButton* export_;
    QLabel* status_;
    QTreeWidget* files_;
    bool writing_ = false;
    Job job_;
};

}  // namespace foe
