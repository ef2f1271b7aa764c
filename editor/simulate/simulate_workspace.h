#pragma once

#include <QTimer>
#include <QWidget>

#include "document/job.h"
#include "log/log_source.h"
#include "simulate/run.h"

class QLabel;
class QStackedWidget;

namespace foe {

class Card;
class Document;
class FightPanel;
class ResultsPanel;

/// Plays a fight many times in the background, with the project's unsaved edits, and shows the
/// results as they come.
class SimulateWorkspace : public QWidget {
    Q_OBJECT

public:
    explicit SimulateWorkspace(Document& document);

    /// Runs the fight that is set up, in place of any that is running.
    void run();
    /// Sets up a fight around a profile, a unit or an encounter, and runs it.
    void runWith(const AssetKey& key);

signals:
    void battleOpened(const LogPtr& log, const QString& title);

private:
    void reset();
    void start(Run run);
    void update(const Tally& tally, Run::State state);
    void openBattle(std::uint64_t battle);
    void showNotice(const QString& text, bool isError);

    Document& document_;
    FightPanel* fight_;
    Card* noticeCard_;
    QLabel* notice_;
    QStackedWidget* pages_;
    ResultsPanel* results_;
    std::vector<Run> runs_;
    std::size_t shown_ = 0;
    QString edit_;
    /// Runs again once the intelligence slider has come to rest.
    QTimer settled_;
    Job batch_;
    Job replay_;
};

}  // namespace foe
