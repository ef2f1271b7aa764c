#include "simulate/simulate_workspace.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QLabel>
#include <QStackedWidget>

#include "document/busy.h"
#include "document/document.h"
#include "io/failure.h"
#include "io/files.h"
#include "log/opening_logs.h"
#include "report/report_files.h"
#include "simulate/fight_panel.h"
#include "simulate/findings_card.h"
#include "simulate/matrix_card.h"
#include "simulate/rehearsal_dialog.h"
#include "simulate/results_panel.h"
#include "simulate/run_list.h"
#include "simulate/tune_dialog.h"

namespace foe {
namespace {

Study sweepFor(const Project& project, const RunRequest& asked) {
    Study study = studyOf(project, asked.fight, kSweepSteps, asked.seed);
    if (!asked.rivalProfile.empty()) {
        FightRequest rival = asked.fight;
        rival.enemyProfile = asked.rivalProfile;
        addRival(study, project, rival,
                 displayName(project.assets(), {AssetKind::Profile, asked.rivalProfile}),
                 asked.seed);
    }
    addPoint(study, *asked.fight.intelligence);
    if (asked.rivalRun > 0)
        addKeptRival(study, RunStore(project.folder().path()).load(asked.rivalRun), asked.rivalRun);
    study.battles = asked.battles;
    study.precision = asked.precision;
    return study;
}

/// All of a fight that a heat map does not vary.
FightRequest settingOf(const RunRequest& asked) {
    FightRequest fight = asked.fight;
    fight.intelligence.reset();
    fight.enemyProfile.clear();
    return fight;
}

}  // namespace

SimulateWorkspace::SimulateWorkspace(Document& document)
    : document_(document),
      fight_(new FightPanel(document)),
      runs_(new RunList(document)),
      noticeCard_(new Card),
      notice_(makeParagraph()),
      pages_(new QStackedWidget),
      results_(new ResultsPanel(document)) {
    notice_->setObjectName("simulateNotice");
    noticeCard_->body()->addWidget(notice_);
    pages_->addWidget(makeEmptyState("No results yet",
                                     "Set up a fight on the left and press Run. It is played at "
                                     "every intelligence, from clumsy to sharp."));
    pages_->addWidget(results_);
    runs_->setFixedSize(fight_->width(), 124);
    QVBoxLayout* left = makeColumn();
    left->addWidget(fight_, 1);
    left->addWidget(runs_);
    QVBoxLayout* right = makeColumn();
    right->addWidget(noticeCard_);
    right->addWidget(pages_, 1);
    QHBoxLayout* row = makeRow(this);
    row->addLayout(left);
    row->addLayout(right, 1);
    noticeCard_->hide();
    runs_->hide();

    connectPanels();
    connect(&document, &Document::opened, this, &SimulateWorkspace::reset);
    connect(&document, &Document::edited, this, [this] {
        edit_ = document_.lastEdit();
        matrixFight_.reset();
        if (results_->run() != nullptr)
            showNotice(
                "The project has changed since this run. Run again to see the effect, and choose "
                "the earlier run under Compare with to measure it.");
    });
}

void SimulateWorkspace::connectPanels() {
    connect(fight_, &FightPanel::runRequested, this, &SimulateWorkspace::run);
    connect(fight_, &FightPanel::cancelRequested, this, [this] { study_.requestStop(); });
    connect(fight_, &FightPanel::tuneRequested, this, &SimulateWorkspace::openTuning);
    connect(fight_, &FightPanel::reportRequested, this, [this] { askForFile(true); });
    connect(fight_, &FightPanel::rehearsalRequested, this,
            [this] { (new RehearsalDialog(document_, window()))->open(); });
    connect(runs_, &RunList::chosen, this, &SimulateWorkspace::openRun);
    connect(runs_, &RunList::changed, this, [this] { fight_->setKeptRuns(runs_->runs()); });
    connect(runs_, &RunList::failed, this, [this](const Problems& problems) {
        showProblems("Earlier runs cannot be used.", problems);
    });
    connect(&results_->findings(), &FindingsCard::battleChosen, this,
            &SimulateWorkspace::openBattle);
    connect(results_, &ResultsPanel::playtestRequested, this, [this] { askForFile(false); });
    connect(results_, &ResultsPanel::playtestsDropped, this, [this] {
        playtests_.clear();
        showRun(*results_->run());
    });
    MatrixCard& matrix = results_->matrix();
    connect(&matrix, &MatrixCard::fillRequested, this, [this, &matrix](MatrixRows rows) {
        const RunRequest asked = fight_->request();
        matrixFight_ = settingOf(asked);
        matrix.fill(document_.project(), asked.fight, rows, asked.seed);
    });
    connect(&matrix, &MatrixCard::failed, this, [this](const Problems& problems) {
        showProblems("The heat map cannot be made.", problems);
    });
}

void SimulateWorkspace::reset() {
    study_.abandon();
    replay_.abandon();
    results_->clear();
    playtests_.clear();
    edit_.clear();
    fight_->setProgress(std::nullopt);
    fight_->setHasResults(false);
    pages_->setCurrentIndex(0);
    showNotice({});
    if (isVisible()) runs_->refresh(0);
}

// The command line may have kept some meanwhile.
void SimulateWorkspace::showEvent(QShowEvent* /*event*/) {
    if (document_.isOpen())
        runs_->refresh(results_->run() != nullptr ? results_->run()->number : 0);
}

void SimulateWorkspace::showNotice(const QString& text, bool isError) {
    notice_->setText(text);
    setRole(notice_, isError ? TextRole::Error : TextRole::Warning);
    noticeCard_->setVisible(!text.isEmpty());
}

void SimulateWorkspace::showProblems(const QString& title, Problems problems) {
    constexpr std::size_t kMostShown = 4;
    problems.resize(std::min(problems.size(), kMostShown));
    showNotice(title + "\n" + qt(describe(problems)), true);
}

void SimulateWorkspace::runWith(const AssetKey& key, const std::string& area) {
    fight_->feature(key, area);
    run();
}

void SimulateWorkspace::run() {
    const RunRequest asked = fight_->request();
    if (std::exchange(encounter_, asked.fight.encounter) != asked.fight.encounter)
        playtests_.clear();
    if (matrixFight_ != settingOf(asked)) results_->matrix().clear();
    const auto work = [this, project = document_.project(), asked, note = edit_.toStdString(),
                       playtests = playtests_](const std::stop_token& stop,
                                               const Job::Deliver& deliver) {
        const GameLease lease(asked.fight.game);
        Study study = sweepFor(project, asked);
        study.playtests = playtests;
        // Those about a file are in the list of problems.
        QStringList warnings;
        for (const Problem& warning : study.series.front().warnings) {
            if (warning.file.empty()) warnings << qt(warning.message).remove(kConsentFlagAdvice);
        }
        deliver([this, warnings] { showNotice(warnings.join('\n')); });
        Run ended =
            playRun(std::move(study), stop, deliver, [this](const Run& soFar) { showRun(soFar); });
        Problems unkept;
        try {
            if (ended.state == Run::State::Done)
                ended.number = RunStore(project.folder().path()).keep(ended.study, note);
        } catch (const Failure& failure) {
            unkept = failure.problems();
        }
        deliver([this, ended, unkept] { finish(ended, unkept); });
    };
    showNotice({});
    fight_->setProgress(0);
    study_.start(work, [this](const Problems& problems) {
        fight_->setProgress(std::nullopt);
        if (const Run* shown = results_->run();
            shown != nullptr && shown->state == Run::State::Running)
            showRun(endedRun(shown->study, Run::State::Cancelled));
        showProblems("This fight cannot run.", problems);
    });
}

void SimulateWorkspace::showRun(Run run) {
    const bool isRunning = run.state == Run::State::Running;
    if (isRunning) fight_->setProgress(run.study.progress());
    fight_->setHasResults(!isRunning);
    run.study.playtests = playtests_;
    results_->setRun(std::move(run));
    pages_->setCurrentWidget(results_);
}

void SimulateWorkspace::finish(const Run& run, const Problems& unkept) {
    fight_->setProgress(std::nullopt);
    showRun(run);
    if (run.number > 0) edit_.clear();
    runs_->refresh(run.number);
    if (!unkept.empty()) showProblems("This run was not kept.", unkept);
}

void SimulateWorkspace::openRun(std::uint64_t number) {
    const auto work = [this, number, store = RunStore(document_.project().folder().path()),
                       callbacks = document_.project().extensions().callbacks](
                          const std::stop_token& /*stop*/, const Job::Deliver& deliver) {
        Run kept = endedRun(store.load(number), Run::State::Done);
        kept.number = number;
        kept.study.series.front().fight.callbacks = callbacks;
        deliver([this, kept] {
            showNotice({});
            playtests_ = kept.study.playtests;
            matrixFight_.reset();
            results_->matrix().clear();
            if (!kept.study.isHeatMap()) return showRun(kept);
            // A matrix has no curve of its own, so its first row stands in.
            Study first = kept.study;
            first.series.resize(1);
            first.kind = Study::Kind::Sweep;
            showRun(endedRun(std::move(first), Run::State::Done));
            results_->matrix().showRun(kept);
        });
    };
    fight_->setProgress(std::nullopt);
    study_.start(work, [this](const Problems& problems) {
        showProblems("That run cannot be opened.", problems);
    });
}

void SimulateWorkspace::openBattle(double intelligence, Sighting sighting) {
    const Study& study = results_->run()->study;
    Fight fight = study.series.front().fightAt(intelligence);
    if (fight.game && fight_->request().fight.game)
        fight.game->referee = fight_->request().fight.game;
    const QString title = QString("Battle %1 at intelligence %2: ")
                              .arg(sighting.battle)
                              .arg(qt(intelligenceText(intelligence))) +
                          qt(study.cast.title);
    const auto work = [this, fight, seed = study.series.front().seed, sighting, title](
                          const std::stop_token& /*stop*/, const Job::Deliver& deliver) {
        const GameLease lease(fight.game ? fight.game->referee : nullptr);
        const LogPtr log = logOf(fight.pack, replayBattle(fight, seed, sighting.battle).timeline);
        deliver([this, log, title, sighting] { emit battleOpened(log, title, sighting.decision); });
    };
    if (fight.game) emit document_.noticed("Asking the game to play that battle again…");
    replay_.start(work, [this](const Problems& problems) {
        showProblems("That battle cannot be opened.", problems);
    });
}

void SimulateWorkspace::openTuning() {
    const RunRequest asked = fight_->request();
    Study plan;
    try {
        runWhileBusy(this, "Setting up the fight…", [&, &project = document_.project()] {
            const GameLease lease(asked.fight.game);
            plan = studyOf(project, asked.fight, kSweepSteps, asked.seed);
            project.require(
                {AssetKind::Profile, enemyProfilesOf(plan.series.front().fight).front()});
        });
    } catch (const Failure& failure) {
        return showProblems("This fight cannot be tuned.", failure.problems());
    }
    const Run* shown = results_->run();
    if (shown != nullptr) plan.cast.enemyIntelligence = shown->study.cast.enemyIntelligence;
    if (shown != nullptr && edit_.isEmpty() && shown->study.cast == plan.cast)
        plan.series.front().points = shown->study.series.front().points;
    plan.series.front().label = "As it is";
    std::vector<ChartLine> measured = chartLinesOf(plan, Quantity::WinRate);
    std::erase_if(measured, [](const ChartLine& line) { return line.points.empty(); });
    auto* dialog = new TuneDialog(document_, asked.fight, plan.series.front().fight, asked.seed,
                                  std::move(measured), window());
    connect(dialog, &TuneDialog::tuned, this, [this](const std::string& style) {
        if (!style.empty()) fight_->chooseStyle(style);
        run();
    });
    dialog->open();
}

void SimulateWorkspace::askForFile(bool isReport) {
    auto* dialog = isReport ? new QFileDialog(this, "Save the report as", {}, "Web pages (*.html)")
                            : new QFileDialog(this, "Add a playtest", {},
                                              "Logs and traces (*.foelog *.foetrace)");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    if (isReport) {
        dialog->setAcceptMode(QFileDialog::AcceptSave);
        dialog->setDefaultSuffix("html");
        dialog->selectFile(qt(idFromName(results_->run()->study.cast.title)) + ".html");
    } else {
        dialog->setFileMode(QFileDialog::ExistingFile);
    }
    connect(dialog, &QFileDialog::fileSelected, this,
            isReport ? &SimulateWorkspace::saveReport : &SimulateWorkspace::addPlaytest,
            Qt::QueuedConnection);
    dialog->open();
}

void SimulateWorkspace::addPlaytest(const QString& file) {
    const std::filesystem::path path = pathFrom(file.toStdString());
    try {
        Playtest playtest;
        const auto read = [&, encounter = encounter_](const ProgressHook& progress) {
            playtest =
                playtestOf(*openLog(path, progress), textOf(path.filename()), encounter, progress);
        };
        if (!runUnlessCancelled(this, "Reading the playtest…", read)) return;
        playtests_.push_back(std::move(playtest));
        showRun(*results_->run());
    } catch (const Failure& failure) {
        showFailure(this, "The playtest was not added.", failure.problems());
    }
}

void SimulateWorkspace::saveReport(const QString& file) {
    std::vector<Study> studies{results_->run()->study};
    if (const Study* matrix = results_->matrix().study()) studies.push_back(*matrix);
    try {
        std::vector<std::filesystem::path> files;
        runWhileBusy(this, "Writing the report…",
                     [&] { files = writeReport(studies, pathFrom(file.toStdString())); });
        emit document_.noticed(
            qt("Wrote " + textOf(files[0]) + " and " + textOf(files[1].filename()) + "."));
    } catch (const Failure& failure) {
        showFailure(this, "The report was not written.", failure.problems());
    }
}

}  // namespace foe
