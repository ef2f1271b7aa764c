#pragma once

#include "debugger/example_game.h"
#include "document/job.h"
#include "link/game_referee.h"
#include "look/picker.h"

namespace foe {

class Document;

/// Chooses who plays the battles: Foecraft's own referee, the example game, or a running game.
class RefereePicker : public Picker {
    Q_OBJECT

public:
    explicit RefereePicker(Document& document);

    /// Null for our own, and until a game has answered.
    const std::shared_ptr<GameReferee>& game() const { return game_; }
    /// That game's.
    const std::vector<std::string>& encounters() const { return encounters_; }
    void useOwn();

signals:
    void refereeChanged();

private:
    void takeChoice();
    void call(const GameAddress& address, const std::string& chosen);
    void giveUp(const QString& title, const Problems& problems);

    Document& document_;
    std::shared_ptr<GameReferee> game_;
    std::vector<std::string> encounters_;
    std::unique_ptr<ExampleGame> example_;
    Job calling_;
};

}  // namespace foe
