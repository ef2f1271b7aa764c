#pragma once

#include "link/game_link.h"
#include "log/log_source.h"

class QString;
class QWidget;

/// The small dialogs of a live game. Each opens at once, and goes when it is closed.
namespace foe {

class GameSession;

/// Asks for a host, a port and a token, under some advice.
void askForGame(QWidget* parent, const QString& advice,
                std::function<void(const GameAddress&)> take);

/// Lists, adds and removes breakpoints. `step` suggests units and abilities, and may be null.
void editBreakpoints(GameSession& session, const Step* step, QWidget* parent);

/// What each battle did to the adaptive intelligence. It follows a log that the session adds to.
void showDifficulty(const GameSession& session, const LogPtr& log, QWidget* parent);

}  // namespace foe
