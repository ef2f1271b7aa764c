#pragma once

#include <QAction>

namespace foe {

/// What the Debug workspace can be told to do, from its buttons and from the menus.
struct DebugActions {
    explicit DebugActions(QObject* owner);

    QAction* openLog;
    QAction* saveLog;
    QAction* launch;
    QAction* connect;
    QAction* disconnect;
    QAction* pause;
    QAction* step;
    QAction* breakpoints;
    QAction* send;
    QAction* difficulty;
    QAction* whatIf;
    QAction* bookmark;
};

}  // namespace foe
