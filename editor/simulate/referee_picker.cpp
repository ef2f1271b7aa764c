#include "simulate/referee_picker.h"

#include "debugger/game_dialogs.h"
#include "document/document.h"
#include "look/widgets.h"
#include "simulate/run.h"

namespace foe {

RefereePicker::RefereePicker(Document& document) : Picker("referee"), document_(document) {
    offer({{"own", "Foecraft"}, {"example", "The example game"}, {"game", "A running game…"}});
    chooseOnlyFromList();
    setToolTip(
        tipOf("A game with its own rules can play the battles itself, with this project's "
              "profiles. Sweeps, comparisons and tuning are then of its real combat."));
    connect(this, &Picker::activated, this, &RefereePicker::takeChoice);
}

void RefereePicker::useOwn() {
    calling_.abandon();
    // This may be called from within one of its signals.
    if (example_) example_.release()->deleteLater();
    choose("own");
    encounters_.clear();
    if (std::exchange(game_, nullptr)) emit refereeChanged();
}

void RefereePicker::takeChoice() {
    const std::string chosen = key();
    useOwn();
    if (chosen == "game") {
        askForGame(this, "The game must have its link on, and offer its encounters for batches.",
                   [this](const GameAddress& address) { call(address, "game"); });
    } else if (chosen == "example") {
        example_ = std::make_unique<ExampleGame>();
        example_->setParent(this);
        connect(example_.get(), &ExampleGame::listening, this,
                [this](quint16 port) { call({.port = port}, "example"); });
        connect(example_.get(), &ExampleGame::failed, this, &RefereePicker::giveUp);
        example_->start(document_.project(), {"--referee"});
    }
}

void RefereePicker::call(const GameAddress& address, const std::string& chosen) {
    emit document_.noticed("Calling the game…");
    const auto work = [this, chosen, game = std::make_shared<GameReferee>(address)](
                          const std::stop_token& /*stop*/, const Job::Deliver& deliver) {
        const GameLease lease(game);
        deliver([this, chosen, game, offered = game->offer()] {
            game_ = game;
            encounters_ = offered.encounters;
            choose(chosen);
            emit document_.noticed(qt(offered.game) + " is the referee.");
            emit refereeChanged();
        });
    };
    calling_.start(
        work, [this](const Problems& problems) { giveUp("The game cannot referee.", problems); });
}

void RefereePicker::giveUp(const QString& title, const Problems& problems) {
    useOwn();
    showFailure(this, title, problems);
}

}  // namespace foe
