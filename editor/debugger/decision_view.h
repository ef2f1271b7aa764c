#pragma once

#include <QWidget>

#include "document/job.h"
#include "log/log_source.h"

class QAction;
class QLabel;
class QPushButton;

class QTreeWidget;

namespace foe {

class Card;
class ChancePlot;
class Document;
class WhyNotPanel;
class OptionsTable;
class FieldPanel;

/// One decision: who stood where, the options, the terms of the one selected, and what came of it.
class DecisionView : public QWidget {
    Q_OBJECT

public:
    DecisionView(Document& document, QAction* bookmark);

    void setStep(const LogPtr& log, Step step);
    const Step& step() const { return step_; }
    FieldPanel* field() const { return field_; }
    bool awaitsChances() const { return chancesState_ == Chances::Coming; }

signals:
    void decisionWanted(std::uint64_t number);
    /// The user has begun to look into this one, and would not want it replaced.
    void examined();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    enum class Chances : std::uint8_t { Stale, Coming, Shown };

    QWidget* makeResults();
    void addHeaderControls(QAction* bookmark);
    /// Where there is no room for both, the terms and the chances take turns.
    void arrangeSide();
    void showChances();
    void showOption(int row);
    void showNotes();
    void showTerms(const ScoredOption& option);

    Document& document_;
    Step step_;
    FieldPanel* field_;
    Card* optionsCard_;
    OptionsTable* options_;
    QLabel* withheld_;
    QLabel* notes_;
    QLabel* idleRules_;
    QLabel* earlier_;
    Card* termsCard_;
    Card* notesCard_ = nullptr;
    QTreeWidget* terms_;
    QLabel* predicted_;
    QLabel* actual_;
    WhyNotPanel* whyNot_;
    Card* chancesCard_;
    ChancePlot* chances_;
    QPushButton* asksWhyNot_;
    QPushButton* showsChances_;
    std::array<QPushButton*, 2> pins_{};
    Chances chancesState_ = Chances::Shown;
    Job chancesJob_;
};

}  // namespace foe
