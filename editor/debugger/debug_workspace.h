#pragma once

#include <QPointer>
#include <QWidget>

#include "debugger/debug_actions.h"
#include "debugger/game_session.h"

class QLabel;
class QPushButton;
class QScrollArea;
class QStackedWidget;

namespace foe {

class DebugHeader;
class DecisionList;
class DecisionView;
class NumberBox;
class Timeline;
class WhatIfDialog;
class WorldReplay;

/// Shows why units did what they did: in a live game, a log, a trace or a simulated battle.
class DebugWorkspace : public QWidget {
public:
    explicit DebugWorkspace(Document& document);
    ~DebugWorkspace() override;

    /// Whoever opens logs and projects sees to `openLog` and `launch`.
    const DebugActions& commands() const { return actions_; }
    GameSession& session() { return session_; }
    WorldReplay* worlds() const { return worlds_; }

    /// Leaves any live game, and shows a decision, or with 0 the first that an enemy made. `file`
    /// is the log's own, if it has one.
    void open(LogPtr log, const QString& title, const QString& file = {},
              std::uint64_t decision = 0);
    void saveLog(const QString& file);

    QSize minimumSizeHint() const override;

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* makeEmptyPage();
    QWidget* makeTimelineCard();
    QWidget* makeViewSwitch();
    /// The agents of a world, or else decisions.
    void showAgents(bool isOfAgents);
    /// Offers that choice if the log has a world, and goes to the first that comes.
    void offerWorlds();
    void connectSession();
    void connectActions();

    void setLog(LogPtr log, const QString& title, const QString& file);
    void grow();
    /// As the user's own choice, which ends following a live game.
    void choose(std::uint64_t number);
    void showDecision(std::uint64_t number);
    void showBattle(std::uint64_t number);
    void showTimeline();
    void fitLanes();
    void showMessage(const QString& text, bool isError);
    void stepBy(int offset);
    void askWhatIf();
    /// Runs something that reads the log, and shows its failure in place of the decision.
    void guarded(const std::function<void()>& read);

    Document& document_;
    DebugActions actions_;
    GameSession session_;
    LogPtr log_;
    /// The open decision; 0 for none.
    std::uint64_t current_ = 0;
    QStackedWidget* pages_;
    DebugHeader* header_;
    DecisionList* list_;
    QStackedWidget* detail_;
    DecisionView* view_;
    QLabel* message_;
    Timeline* timeline_;
    WorldReplay* worlds_;
    QStackedWidget* views_;
    QWidget* viewSwitch_ = nullptr;
    std::array<QPushButton*, 2> viewToggles_{};
    QScrollArea* lanes_ = nullptr;
    QPushButton* follow_ = nullptr;
    QLabel* outcome_ = nullptr;
    QWidget* battlePicker_ = nullptr;
    NumberBox* battleNumber_ = nullptr;
    QLabel* battleCount_ = nullptr;
    QPointer<WhatIfDialog> whatIf_;
};

}  // namespace foe
