#include "simulate/tune_dialog.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QTreeWidget>

#include "document/document.h"
#include "io/failure.h"
#include "log/narration.h"
#include "look/number_box.h"
#include "look/picker.h"
#include "look/widgets.h"
#include "project/editing.h"
#include "simulate/run.h"
#include "simulate/target_editor.h"

namespace foe {
namespace {

constexpr const char* kTuneAdvice =
    "Draw the win rate that you want, tick what may move, and press Search. Stats are never "
    "touched.";

/// The middle of a wanted band, or else the curve as it is.
std::vector<TuneTarget> firstTargets(const std::vector<ChartLine>& measured) {
    std::vector<TuneTarget> targets{{0, 0.2}, {0.5, 0.5}, {1, 0.8}};
    const auto whole = std::ranges::find_if(measured, [](const ChartLine& line) {
        return !line.points.empty() && line.points.front().intelligence == 0 &&
               line.points.back().intelligence == 1;
    });
    for (TuneTarget& target :
         whole != measured.end() ? std::span(targets) : std::span<TuneTarget>()) {
        const Rate& rate = std::ranges::lower_bound(whole->points, target.intelligence, {},
                                                    &ChartLine::Point::intelligence)
                               ->rate;
        target.winRate = std::round((rate.low + rate.high) * 10) / 20;
    }
    return targets;
}

}  // namespace

TuneDialog::TuneDialog(Document& document, FightRequest request, const Fight& fight,
                       std::uint64_t seed, std::vector<ChartLine> measured, QWidget* parent)
    : QDialog(parent),
      document_(document),
      request_(std::move(request)),
      seed_(seed),
      measured_(std::move(measured)),
      profiles_(enemyProfilesOf(fight)),
      targets_(new TargetEditor(firstTargets(measured_))),
      profile_(new Picker("tunedProfile")),
      dials_(makeTable("dials")),
      saveTo_(new Picker("saveTo")),
      name_(new QLineEdit),
      tolerance_(new NumberBox(0.01, 0.25, false)),
      verdict_(makeParagraph()),
      progress_(new QProgressBar),
      points_(makeTable("tunedPoints", {"Intelligence", "Wanted", "Before", "After"})),
      changes_(makeTable("tunedChanges", {"Change", "Before", "After"})),
      search_(makeButton("Search", "search", ButtonRole::Primary)),
      reject_(makeButton("Reject", "rejectTuning")),
      accept_(makeButton("Accept", "acceptTuning", ButtonRole::Primary)) {
    prepareDialog(this, "Tune", "tuneDialog");
    for (const Combatant& unit : fight.opening.units) {
        if (unit.side == kPartySide)
            partyProfiles_.insert(fight.pack->ids(Domain::Profile)[unit.mind.profile]);
    }
    auto* wanted = new Card("Wanted enemy win rate", "drag a point, or click to add one");
    wanted->body()->addWidget(targets_, 1);
    QVBoxLayout* left = makeColumn();
    left->addWidget(wanted, 5);
    left->addWidget(makeOutcome(), 4);
    QHBoxLayout* row = makeRow();
    row->addLayout(left, 1);
    row->addWidget(settings_ = makeSettings());
    auto* column = static_cast<QVBoxLayout*>(layout());
    column->addLayout(row, 1);
    addDialogButtons(this, "Close", search_);
    QLayout* buttons = column->itemAt(column->count() - 1)->layout();
    buttons->addWidget(reject_);
    buttons->addWidget(accept_);
    for (QPushButton* button : findChildren<QPushButton*>()) button->setAutoDefault(false);

    connect(search_, &QPushButton::clicked, this, &TuneDialog::search);
    connect(reject_, &QPushButton::clicked, this, &TuneDialog::forgetResult);
    connect(accept_, &QPushButton::clicked, this, &TuneDialog::acceptResult);
    connect(targets_, &TargetEditor::changed, this, &TuneDialog::forgetResult);
    chooseProfile();
    resize(1060, 660);
}

QWidget* TuneDialog::makeSettings() {
    std::vector<Choice> choices;
    for (const std::string& id : profiles_) {
        if (document_.project().assets().profiles.contains(id))
            choices.push_back(
                {id, displayName(document_.project().assets(), {AssetKind::Profile, id})});
    }
    profile_->offer(choices);
    dials_->setColumnCount(2);
    dials_->setSelectionMode(QTreeWidget::NoSelection);
    dials_->header()->setStretchLastSection(false);
    dials_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    dials_->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    name_->setObjectName("tunedName");
    tolerance_->setObjectName("tolerance");
    tolerance_->setPercent(true);
    tolerance_->setValue(goal_.tolerance);
    tolerance_->setToolTip(
        tipOf("How far from each target the win rate may end. Twice as far often takes a "
              "quarter of the time."));
    auto* card = new Card("What may move", "at both ends of its range");
    card->setFixedWidth(310);
    card->body()->setSpacing(5);
    card->body()->addWidget(profile_);
    card->body()->addWidget(dials_, 1);
    card->body()->addWidget(saveTo_);
    card->body()->addWidget(name_);
    QHBoxLayout* row = makeRow();
    row->addWidget(makeLabel("Near enough: within", TextRole::Muted), 1);
    row->addWidget(tolerance_);
    card->body()->addLayout(row);
    connect(profile_, &Picker::activated, this, &TuneDialog::chooseProfile);
    connect(saveTo_, &Picker::activated, this, &TuneDialog::forgetResult);
    connect(name_, &QLineEdit::textEdited, this, &TuneDialog::forgetResult);
    connect(dials_, &QTreeWidget::itemChanged, this, &TuneDialog::forgetResult);
    return card;
}

QWidget* TuneDialog::makeOutcome() {
    verdict_->setObjectName("tuneVerdict");
    progress_->setRange(0, 1000);
    progress_->setTextVisible(false);
    QHBoxLayout* tables = makeRow(nullptr, 16);
    for (QTreeWidget* table : {points_, changes_}) {
        table->setSelectionMode(QTreeWidget::NoSelection);
        table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
        tables->addWidget(table, 1);
    }
    auto* card = new Card("Result");
    card->body()->addWidget(verdict_);
    card->body()->addWidget(progress_);
    card->body()->addLayout(tables, 100);
    card->body()->addStretch(1);
    return card;
}

void TuneDialog::chooseProfile() {
    const AssetKey key{AssetKind::Profile, profile_->key()};
    const std::string name = displayName(document_.project().assets(), key);
    offered_ = dialsOf(document_.project(), key.id);
    std::ranges::stable_partition(offered_, &OfferedDial::isUsual);
    const QSignalBlocker blocker(dials_);
    dials_->clear();
    for (const OfferedDial& dial : offered_) {
        auto* item = new QTreeWidgetItem(dials_, {qt(dial.label), qt(dialText(dial.original))});
        item->setCheckState(0, dial.isUsual ? Qt::Checked : Qt::Unchecked);
        item->setToolTip(0, tipOf(qt(dial.group + ": " + dial.label)));
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    }
    std::vector<Choice> places{{"new", "Save as a new profile, named:"}};
    // Changing the party's own profile would move the yardstick too.
    if (document_.isEditable(key) && !partyProfiles_.contains(key.id))
        places.insert(places.begin(), {"same", "Change " + name + " itself, wherever it is used"});
    saveTo_->offer(places);
    saveTo_->setCurrentIndex(0);
    name_->setText(qt(nameFromId(freeId(document_.project(), key.kind, name + " tuned"))));
    forgetResult();
}

void TuneDialog::forgetResult() {
    result_.reset();
    targets_->setMeasured(measured_);
    name_->setVisible(saveTo_->key() == "new");
    say(kTuneAdvice, false);
    showState(false);
}

void TuneDialog::say(const QString& text, bool isError) {
    verdict_->setText(text);
    setRole(verdict_, isError ? TextRole::Error : TextRole::Muted);
}

void TuneDialog::showState(bool isSearching) {
    targets_->setEnabled(!isSearching);
    settings_->setEnabled(!isSearching);
    progress_->setVisible(isSearching);
    search_->setText(isSearching ? "Cancel" : "Search");
    search_->setVisible(!result_);
    for (QWidget* part : std::array<QWidget*, 4>{points_, changes_, reject_, accept_})
        part->setVisible(result_.has_value());
}

void TuneDialog::search() {
    if (progress_->isVisible()) {
        job_.abandon();
        return forgetResult();
    }
    goal_ = {.targets = targets_->targets(), .tolerance = tolerance_->value(), .seed = seed_};
    for (int i = 0; i < dials_->topLevelItemCount(); ++i) {
        if (dials_->topLevelItem(i)->checkState(0) == Qt::Checked)
            goal_.dials.push_back(offered_[i]);
    }
    if (goal_.dials.empty()) return say("Tick at least one number that may move.", true);
    savedAs_ = saveTo_->key() == "new" ? idFromName(name_->text().toStdString()) : "";
    if (saveTo_->key() == "new" && savedAs_.empty())
        return say("Give the new profile a name.", true);
    try {
        draft_ = std::make_shared<TuneDraft>(document_.project(), request_, profile_->key(),
                                             savedAs_, goal_.dials);
    } catch (const Failure& failure) {
        return say(failure.what(), true);
    }
    const auto work = [this, goal = goal_, draft = draft_, game = request_.game](
                          const std::stop_token& stop, const Job::Deliver& deliver) {
        const GameLease lease(game);
        const auto progress = [&](double share, std::span<const double> rates) {
            QStringList nearest;
            for (const double rate : rates) nearest << shareText(rate);
            deliver([this, share, nearest] {
                progress_->setValue(qRound(share * progress_->maximum()));
                say("Searching…" +
                        (nearest.isEmpty() ? "" : " The nearest so far: " + nearest.join(", ")),
                    false);
            });
        };
        if (auto result =
                tune(goal, std::bind_front(&TuneDraft::fightWith, draft.get()), {progress, stop}))
            deliver([this, found = std::move(*result)] { showResult(found); });
    };
    progress_->setValue(0);
    say("Searching…", false);
    showState(true);
    job_.start(work, [this](const Problems& problems) {
        forgetResult();
        say(qt(describe(problems)), true);
    });
}

void TuneDialog::showResult(TuneResult result) {
    points_->clear();
    ChartLine checked{ChartLine::Role::Playtest, "Tuned, on fresh dice"};
    for (const TunedPoint& point : result.points) {
        checked.points.push_back({point.target.intelligence, point.after});
        auto* item = new QTreeWidgetItem(
            points_,
            {qt(intelligenceText(point.target.intelligence)), qt(valueText(point.target.winRate)),
             qt(valueText(point.before.value)), qt(valueText(point.after.value))});
        item->setIcon(3, point.isReached ? iconOf("tick") : iconOf(Severity::Warning));
    }
    changes_->clear();
    for (std::size_t i = 0; i < goal_.dials.size(); ++i) {
        const Dial& dial = goal_.dials[i];
        if (result.values[i] != dial.original)
            new QTreeWidgetItem(changes_, {qt(dial.label), qt(dialText(dial.original)),
                                           qt(dialText(result.values[i]))});
    }
    std::vector<ChartLine> lines = measured_;
    lines.push_back(std::move(checked));
    targets_->setMeasured(std::move(lines));

    const bool changesAny = changes_->topLevelItemCount() > 0;
    QString text = result.isReached
                       ? "Every target is reached"
                       : "The target is out of reach with these numbers. This is the nearest";
    text += ", checked on " + qt(counted(result.battles, "fresh battle")) + " at each point.";
    if (!changesAny) text += " Nothing changes.";
    const Project::Changes recasting = draft_->recastingIn(document_.project());
    if (changesAny && !savedAs_.empty()) {
        text += recasting.empty()
                    ? " Accepting saves the new profile. No unit has it until you give it to one, "
                      "under Author."
                    : " Accepting also gives the new profile to those enemies in " +
                          qt(displayName(document_.project().assets(), recasting.begin()->first)) +
                          ".";
    }
    verdict_->setText(text);
    setRole(verdict_, result.isReached ? TextRole::Good : TextRole::Warning);
    accept_->setEnabled(changesAny);
    result_ = std::move(result);
    showState(false);
}

void TuneDialog::acceptResult() {
    try {
        const Project& project = document_.project();
        Project::Changes changes = draft_->changesIn(project, result_->values);
        if (!savedAs_.empty())
            changes.begin()->second->set("name", name_->text().trimmed().toStdString());
        Project::Changes recasting = draft_->recastingIn(project);
        const bool isUnused = !savedAs_.empty() && recasting.empty();
        changes.merge(recasting);
        document_.change("Tune " + profile_->currentText(), std::move(changes));
        if (isUnused)
            emit document_.noticed("No unit has " + name_->text().trimmed() +
                                   " yet. Give it to those that have " + profile_->currentText() +
                                   ".");
        // As the style of all enemies, it is the tuned fight only if they all had one.
        if (!isUnused || profiles_.size() == 1) emit tuned(isUnused ? savedAs_ : std::string());
        accept();
    } catch (const Failure& failure) {
        say(failure.what(), true);
    }
}

}  // namespace foe
