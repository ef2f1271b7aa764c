#include "debugger/debug_actions.h"

namespace foe {
namespace {

QAction* make(QObject* owner, const char* text, const char* name,
              const QKeySequence& shortcut = {}) {
    auto* action = new QAction(text, owner);
    action->setObjectName(name);
    action->setShortcut(shortcut);
    return action;
}

}  // namespace

DebugActions::DebugActions(QObject* owner)
    : openLog(make(owner, "Open a &log…", "openLogAction", Qt::CTRL | Qt::Key_L)),
      saveLog(make(owner, "Save the lo&g as…", "saveLogAction")),
      launch(make(owner, "&Launch example game", "launchAction")),
      connect(make(owner, "&Connect…", "connectAction", Qt::CTRL | Qt::Key_G)),
      disconnect(make(owner, "&Disconnect", "disconnectAction")),
      pause(make(owner, "&Pause", "pauseAction", Qt::Key_F8)),
      step(make(owner, "&Step", "stepAction", Qt::Key_F10)),
      breakpoints(make(owner, "&Breakpoints…", "breakpointsAction", Qt::Key_F9)),
      send(make(owner, "Send the project &now", "sendAction")),
      difficulty(make(owner, "Di&fficulty…", "difficultyAction")),
      whatIf(make(owner, "&What if…", "whatIfAction")),
      bookmark(make(owner, "Book&mark this decision", "bookmarkAction", Qt::CTRL | Qt::Key_B)) {}

}  // namespace foe
