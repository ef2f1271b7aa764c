#pragma once

#include <QWidget>

#include "log/reel.h"

class QHBoxLayout;

namespace foe {

class AgentPanel;
class FieldCard;
class HistoryList;
class WorldClock;
class WorldView;

/// What the sandbox and the debugger both show of a world: its field, its agents and its history.
class WorldPage : public QWidget {
    Q_OBJECT

public:
    WorldPage();

    /// While it is hidden, it only passes the instant on.
    void showInstant(const Instant& instant);

    FieldCard* field() const { return field_; }
    WorldView* view() const { return view_; }
    AgentPanel* agents() const { return agents_; }
    HistoryList* history() const { return history_; }
    WorldClock* clock() const { return clock_; }
    /// The row over the field, which starts with the clock.
    QHBoxLayout* controls() const { return controls_; }

signals:
    void shown(const foe::Instant& instant);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();

    WorldView* view_;
    FieldCard* field_;
    AgentPanel* agents_;
    HistoryList* history_;
    WorldClock* clock_;
    QHBoxLayout* controls_;
    Instant instant_;
};

}  // namespace foe
