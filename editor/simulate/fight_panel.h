#pragma once

#include "balance/batch.h"
#include "look/widgets.h"
#include "project/fight_request.h"

class QProgressBar;

namespace foe {

class Document;
class NumberBox;
class Picker;
class RosterEditor;

/// Where a designer sets up a fight and starts it. The enemies' intelligence is the toolbar's.
class FightPanel : public Card {
    Q_OBJECT

public:
    explicit FightPanel(Document& document);

    FightRequest request() const;
    BatchSettings settings() const;

    /// Sets the fight up to show an encounter, an arena, a unit as the only enemy, or a profile in
    /// use.
    void feature(const AssetKey& key);

    /// From 0 to 1 while a run lasts, during which the button cancels it; otherwise nothing.
    void setProgress(std::optional<double> share);

signals:
    void runRequested();
    void cancelRequested();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void reset();
    void refresh();
    void chooseEncounter(const std::string& id);

    Document& document_;
    /// Set once the designer changes a side; until then it follows the encounter.
    std::optional<std::vector<std::string>> party_;
    std::optional<std::vector<std::string>> enemies_;
    bool modeIsChosen_ = false;
    Picker* encounter_;
    Picker* mode_;
    Picker* arena_;
    QWidget* arenaRow_;
    QPushButton* restore_;
    RosterEditor* partyEditor_;
    RosterEditor* enemyEditor_;
    Picker* enemyProfile_;
    Picker* partyProfile_;
    NumberBox* partyIntelligence_;
    NumberBox* battles_;
    NumberBox* seed_;
    QPushButton* run_;
    QProgressBar* progress_;
    bool running_ = false;
};

}  // namespace foe
