#pragma once

#include <QDialog>

#include "document/job.h"
#include "project/tune_draft.h"
#include "report/curves.h"

class QLabel;
class QLineEdit;
class QProgressBar;
class QPushButton;
class QTreeWidget;

namespace foe {

class Document;
class NumberBox;
class Picker;
class TargetEditor;

/// Takes the win rate that a designer wants and the weights that may move, searches, and offers the
/// result as changes to accept or reject.
class TuneDialog : public QDialog {
    Q_OBJECT

public:
    /// `fight` has been prepared from `request`. `measured` is what a run of it has shown, if any.
    TuneDialog(Document& document, FightRequest request, const Fight& fight, std::uint64_t seed,
               std::vector<ChartLine> measured, QWidget* parent);

signals:
    /// The changes are made. `style` is a new profile that the fight's enemies do not have yet.
    void tuned(const std::string& style);

private:
    QWidget* makeSettings();
    QWidget* makeOutcome();
    void chooseProfile();
    void search();
    void showState(bool isSearching);
    void showResult(TuneResult result);
    void say(const QString& text, bool isError);
    void forgetResult();
    void acceptResult();

    Document& document_;
    FightRequest request_;
    std::uint64_t seed_;
    std::vector<ChartLine> measured_;
    std::vector<std::string> profiles_;
    std::set<std::string> partyProfiles_;
    std::vector<OfferedDial> offered_;
    TuneGoal goal_;
    std::shared_ptr<TuneDraft> draft_;
    std::string savedAs_;
    std::optional<TuneResult> result_;

    TargetEditor* targets_;
    QWidget* settings_ = nullptr;
    Picker* profile_;
    QTreeWidget* dials_;
    Picker* saveTo_;
    QLineEdit* name_;
    NumberBox* tolerance_;
    QLabel* verdict_;
    QProgressBar* progress_;
    QTreeWidget* points_;
    QTreeWidget* changes_;
    QPushButton* search_;
    QPushButton* reject_;
    QPushButton* accept_;
    Job job_;
};

}  // namespace foe
