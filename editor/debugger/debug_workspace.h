#pragma once

#include <QWidget>

#include "log/decision_source.h"

class QAction;
class QLabel;
class QLineEdit;
class QStackedWidget;
class QTreeWidget;

namespace foe {

class DecisionView;
class NumberBox;

/// Shows why units did what they did, in a simulated battle or a log.
class DebugWorkspace : public QWidget {
public:
    explicit DebugWorkspace(QAction* openLog);

    /// Shows the first decision that an enemy made in the source's first battle.
    void open(std::shared_ptr<const DecisionSource> source, const QString& title);

protected:
    void changeEvent(QEvent* event) override;

private:
    QWidget* makeHeader(QAction* openLog);
    QWidget* makeDecisionList();
    void showBattle(std::uint64_t number);
    void listDecisions(const std::vector<DecisionRow>& rows);
    void showDecision();
    void stepBy(int offset);
    void filter();
    /// Runs something that reads the source, and shows its failure in place of the decision.
    void guarded(const std::function<void()>& read);

    std::shared_ptr<const DecisionSource> source_;
    BattleSummary battle_;
    QStackedWidget* pages_;
    QLabel* title_;
    QLabel* outcome_;
    QWidget* battlePicker_;
    NumberBox* battleNumber_;
    QLabel* battleCount_;
    QLineEdit* filter_;
    QTreeWidget* decisions_;
    QStackedWidget* detail_;
    DecisionView* view_;
    QLabel* failure_;
};

}  // namespace foe
