#include "simulate/simulate_workspace.h"

#include <chrono>

#include <QBoxLayout>
#include <QLabel>
#include <QStackedWidget>

#include "document/document.h"
#include "io/failure.h"
#include "log/opening_logs.h"
#include "simulate/fight_panel.h"
#include "simulate/results_panel.h"

namespace foe {
namespace {

constexpr std::size_t kMostRuns = 50;
constexpr std::size_t kMostErrorsShown = 4;
constexpr std::chrono::milliseconds kUpdateInterval{100};
constexpr std::chrono::milliseconds kSettleTime{300};

Run describeRun(const Project& project, const FightRequest& request) {
    const Assets& assets = project.assets();
    const Encounter encounter = encounterFor(project, request);
    const auto as = [&](const std::string& profile) {
        return profile.empty() ? "" : " as " + displayName(assets, {AssetKind::Profile, profile});
    };
    const bool asWritten = !request.encounter.empty() && !request.party && !request.enemies;
    const std::string who = asWritten
                                ? displayName(assets, {AssetKind::Encounter, request.encounter})
                                : rosterText(assets, encounter.enemies);
    const bool isElsewhere = request.mode || !request.arena.empty();
    return {.title = qt(who + as(request.enemyProfile) +
                        (isElsewhere ? ", " + settingText(assets, encounter) : "")),
            .party = qt("party" + as(request.partyProfile)) +
                     QString(" at %1").arg(encounter.partyIntelligence, 0, 'f', 2),
            .intelligence = encounter.intelligence,
            .fight = prepareFight(project, request)};
}

}  // namespace

SimulateWorkspace::SimulateWorkspace(Document& document)
    : document_(document),
      fight_(new FightPanel(document)),
      noticeCard_(new Card),
      notice_(makeParagraph()),
      pages_(new QStackedWidget),
      results_(new ResultsPanel) {
    notice_->setObjectName("simulateNotice");
    noticeCard_->body()->addWidget(notice_);
    pages_->addWidget(
        makeEmptyState("No results yet",
                       "Set up a fight on the left and press Run. The slider at the top "
                       "is how well the enemies play."));
    pages_->addWidget(results_);
    QVBoxLayout* column = makeColumn();
    column->addWidget(noticeCard_);
    column->addWidget(pages_, 1);
    QHBoxLayout* row = makeRow(this);
    row->addWidget(fight_);
    row->addLayout(column, 1);
    noticeCard_->hide();

    connect(fight_, &FightPanel::runRequested, this, &SimulateWorkspace::run);
    connect(fight_, &FightPanel::cancelRequested, this, [this] { batch_.requestStop(); });
    connect(results_, &ResultsPanel::battleChosen, this, &SimulateWorkspace::openBattle);
    connect(results_, &ResultsPanel::runChosen, this, [this](std::size_t index) {
        shown_ = index;
        results_->setRuns(runs_, shown_);
    });
    connect(&document, &Document::opened, this, &SimulateWorkspace::reset);
    connect(&document, &Document::edited, this, [this] {
        if (!runs_.empty()) edit_ = document_.lastEdit();
        showNotice(runs_.empty()
                       ? ""
                       : "The project has changed since these runs. Run again to see the effect.",
                   false);
    });
    connect(&document, &Document::intelligenceChanged, this, [this] {
        if (isVisible() && !runs_.empty()) settled_.start();
    });
    settled_.setSingleShot(true);
    settled_.setInterval(kSettleTime);
    connect(&settled_, &QTimer::timeout, this, &SimulateWorkspace::run);
}

void SimulateWorkspace::reset() {
    batch_.abandon();
    replay_.abandon();
    settled_.stop();
    runs_.clear();
    edit_.clear();
    fight_->setProgress(std::nullopt);
    pages_->setCurrentIndex(0);
    showNotice({}, false);
}

void SimulateWorkspace::showNotice(const QString& text, bool isError) {
    notice_->setText(text);
    setRole(notice_, isError ? TextRole::Error : TextRole::Warning);
    noticeCard_->setVisible(!text.isEmpty());
}

void SimulateWorkspace::runWith(const AssetKey& key) {
    fight_->feature(key);
    run();
}

void SimulateWorkspace::run() {
    settled_.stop();
    try {
        start(describeRun(document_.project(), fight_->request()));
    } catch (const Failure& failure) {
        Problems problems = failure.problems();
        problems.resize(std::min(problems.size(), kMostErrorsShown));
        showNotice("This fight cannot run.\n" + qt(describe(problems)), true);
    }
}

void SimulateWorkspace::start(Run run) {
    run.settings = fight_->settings();
    run.edit = std::exchange(edit_, {});
    if (!runs_.empty() && runs_.back().state == Run::State::Running) runs_.pop_back();
    run.number = runs_.empty() ? 1 : runs_.back().number + 1;
    if (runs_.size() == kMostRuns) runs_.erase(runs_.begin());

    const auto work = [this, fight = run.fight, settings = run.settings](
                          const std::stop_token& stop, const Job::Deliver& deliver) {
        using Clock = std::chrono::steady_clock;
        Clock::time_point due = Clock::now();
        const auto progress = [&](const Tally& tally) {
            if (Clock::now() < due) return;
            due = Clock::now() + kUpdateInterval;
            deliver([this, tally] { update(tally, Run::State::Running); });
        };
        const Tally tally = runBatch(fight, settings, {.progress = progress, .stop = stop});
        const Run::State state =
            tally.battles == settings.battles ? Run::State::Done : Run::State::Cancelled;
        deliver([this, tally, state] { update(tally, state); });
    };
    shown_ = runs_.size();
    runs_.push_back(std::move(run));
    showNotice(qt(callbackWarning(*runs_.back().fight.pack, document_.project().extensions())),
               false);
    pages_->setCurrentWidget(results_);
    update({}, Run::State::Running);
    batch_.start(work, [this](const Problems& problems) {
        update(runs_.back().tally, Run::State::Cancelled);
        showNotice(qt(describe(problems)), true);
    });
}

void SimulateWorkspace::update(const Tally& tally, Run::State state) {
    Run& run = runs_.back();
    run.tally = tally;
    run.state = state;
    const double share =
        static_cast<double>(tally.battles) / static_cast<double>(run.settings.battles);
    fight_->setProgress(state == Run::State::Running ? std::optional(share) : std::nullopt);
    results_->setRuns(runs_, shown_);
}

void SimulateWorkspace::openBattle(std::uint64_t battle) {
    const Run& run = runs_[shown_];
    const QString title = QString("Run %1, battle %2: ").arg(run.number).arg(battle) + run.title;
    replay_.start(
        [this, fight = run.fight, seed = run.settings.seed, battle, title](
            const std::stop_token& /*stop*/, const Job::Deliver& deliver) {
            const LogPtr source = logOf(fight.pack, replayBattle(fight, seed, battle).timeline);
            deliver([this, source, title] { emit battleOpened(source, title); });
        },
        [this](const Problems& problems) { showNotice(qt(describe(problems)), true); });
}

}  // namespace foe
