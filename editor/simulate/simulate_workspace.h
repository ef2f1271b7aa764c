#pragma once

#include <QWidget>

#include "assets/assets.h"
#include "log/log_source.h"
#include "project/fight_request.h"
#include "simulate/run.h"

class QLabel;
class QStackedWidget;

namespace foe {

class Card;
class Document;
class FightPanel;
class ResultsPanel;
class RunList;

/// The balance lab: sweeps a fight in the background, with the project's unsaved edits, shows the
/// results as they come, and keeps them.
class SimulateWorkspace : public QWidget {
    Q_OBJECT

public:
    explicit SimulateWorkspace(Document& document);

    /// Runs the fight that is set up, in place of any that is running.
    void run();
    /// Sets up a fight around a profile, a unit or an encounter, and runs it.
    void runWith(const AssetKey& key, const std::string& area = {});
    /// Each of these needs a run to be shown.
    void addPlaytest(const QString& file);
    void saveReport(const QString& file);

signals:
    /// `decision` is the one to show, or 0.
    void battleOpened(const LogPtr& log, const QString& title, std::uint64_t decision);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void connectPanels();
    void reset();
    void showRun(Run run);
    void finish(const Run& run, const Problems& unkept);
    void openRun(std::uint64_t number);
    void openBattle(double intelligence, Sighting sighting);
    void openTuning();
    void askForFile(bool isReport);
    void showNotice(const QString& text, bool isError = false);
    void showProblems(const QString& title, Problems problems);

    Document& document_;
    FightPanel* fight_;
    RunList* runs_;
    Card* noticeCard_;
    QLabel* notice_;
    QStackedWidget* pages_;
    ResultsPanel* results_;
    /// They stay beside later runs of the same encounter.
    std::vector<Playtest> playtests_;
    std::string encounter_;
    /// The last edit since the last run.
    QString edit_;
    /// What the heat map is of; nothing once the project has changed. It goes at any other run.
    std::optional<FightRequest> matrixFight_;
    Job study_;
    Job replay_;
};

}  // namespace foe
