#pragma once

#include "balance/run_store.h"
#include "look/widgets.h"
#include "project/fight_request.h"

class QProgressBar;

namespace foe {

class Document;
class NumberBox;
class Picker;
class RefereePicker;
class RosterEditor;

/// What a press of Run asks for.
struct RunRequest {
    FightRequest fight;
    /// What to compare it with: a style, a kept run, or neither.
    std::string rivalProfile;
    std::uint64_t rivalRun = 0;
    /// As in a `Study`.
    std::uint64_t battles = 0;
    double precision = 0;
    std::uint64_t seed = 1;
};

/// Where a designer sets up a fight and starts it. The enemies' intelligence is the toolbar's.
class FightPanel : public Card {
    Q_OBJECT

public:
    explicit FightPanel(Document& document);

    RunRequest request() const;

    /// Sets the fight up to show an encounter, an arena, a unit as the only enemy, or a profile in
    /// use. `area` is one of that arena's, or empty.
    void feature(const AssetKey& key, const std::string& area);

    /// From 0 to 1 while a run lasts, during which the button cancels it; otherwise nothing.
    void setProgress(std::optional<double> share);
    void setHasResults(bool hasResults);
    void setKeptRuns(std::vector<KeptRun> runs);
    void chooseStyle(const std::string& profile);

signals:
    void runRequested();
    void cancelRequested();
    void tuneRequested();
    void reportRequested();
    void rehearsalRequested();

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeForm();
    QLayout* makeButtons();
    FightRequest fight() const;
    void reset();
    void offerRivals();
    void refreshSetting();
    void refresh();
    void chooseEncounter(const std::string& id);

    Document& document_;
    /// Set once the designer changes a side; until then it follows the encounter.
    std::optional<std::vector<std::string>> party_;
    std::optional<std::vector<std::string>> enemies_;
    bool modeIsChosen_ = false;
    std::vector<KeptRun> kept_;
    RefereePicker* referee_;
    Picker* encounter_;
    Picker* mode_;
    Picker* arena_;
    Picker* area_;
    QPushButton* restore_;
    RosterEditor* partyEditor_;
    RosterEditor* enemyEditor_;
    Picker* enemyProfile_;
    Picker* partyProfile_;
    Picker* rival_;
    Picker* precision_;
    NumberBox* partyIntelligence_;
    NumberBox* battles_;
    NumberBox* seed_;
    QPushButton* run_;
    QPushButton* report_;
    QProgressBar* progress_;
    bool running_ = false;
};

}  // namespace foe
