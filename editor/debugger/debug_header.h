#pragma once

#include "debugger/debug_actions.h"
#include "log/log_source.h"
#include "look/widgets.h"

namespace foe {

class Document;
class GameSession;
class NumberBox;

/// What is being looked at, and the buttons that go with it. It also keeps the actions in step.
class DebugHeader : public Card {
public:
    DebugHeader(Document& document, GameSession& session, const DebugActions& actions);

    /// `log` is null while there is none.
    void setLog(LogPtr log, const QString& title);
    void refresh();

private:
    QString liveState() const;
    void sendOverride();

    Document& document_;
    GameSession& session_;
    const DebugActions& actions_;
    LogPtr log_;
    QString logTitle_;
    QLabel* light_;
    QLabel* title_;
    QLabel* state_;
    QLabel* notice_;
    QWidget* live_;
    QWidget* idle_;
    QPushButton* override_;
    NumberBox* intelligence_;
    QPushButton* difficulty_;
};

}  // namespace foe
