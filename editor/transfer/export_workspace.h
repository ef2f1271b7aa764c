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

/// Picks a target and a folder, shows what an export would change, and does it. Each project
/// remembers its target, and a folder for each.
class ExportWorkspace : public QWidget {
public:
    ExportWorkspace(Document& document, const Plugins& plugins);

    /// Exports the project as it is now, unsaved edits included.
    void exportNow() { start(Errand::Write); }

protected:
    void showEvent(QShowEvent* event) override;

private:
    enum class Errand : std::uint8_t { Preview, Write, ReplaceAny };

    Card* makeTargetCard();
    QString settingsKey(const std::string& name) const;
    void restore();
    void showTarget();
    void preview();
    void start(Errand errand);
    void showPlan(const ExportPlan& plan, bool written);
    void askToReplace(const ExportPlan& plan);
    void showErrors(const Problems& problems);

    Document& document_;
    const Plugins& plugins_;
    Picker* target_;
    QLabel* description_;
    QLineEdit* folder_;
    QPushButton* export_;
    QLabel* status_;
    QLabel* nextSteps_;
    QTreeWidget* files_;
    bool writing_ = false;
    Job job_;
};

}  // namespace foe
