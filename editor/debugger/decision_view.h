#pragma once

#include <QWidget>

#include "log/decision_source.h"

class QLabel;
class QTreeWidget;

namespace foe {

class Card;
class OptionsTable;
class FieldPanel;

/// One decision: who stood where, the options, the terms of the one selected, and what came of it.
class DecisionView : public QWidget {
public:
    DecisionView();

    void setStep(Step step, std::uint64_t number);
    FieldPanel* field() const { return field_; }

private:
    void showOption(int row);
    void showNotes();
    void showTerms(const ScoredOption& option);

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
};

}  // namespace foe
