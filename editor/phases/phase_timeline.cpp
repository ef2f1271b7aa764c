#include "phases/phase_timeline.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QTimer>

#include "assets/path.h"
#include "document/document.h"
#include "log/narration.h"
#include "look/flow_layout.h"
#include "project/editing.h"
#include "project/sentences.h"

namespace foe {
namespace {

/// With fewer battles than this, a phase that none reached may be plain chance.
constexpr std::uint64_t kEnoughFights = 100;

std::string pathOfPhase(std::size_t phase) {
    return "phases." + std::to_string(phase);
}

const Field& phaseField(const std::string& path) {
    return *fieldAt(*infoOf(AssetKind::Profile).type, "phases.0." + path);
}

QString resultsText(double reached, double turns) {
    if (reached == 0) return "Never reached";
    return shareText(reached) + QString(" of fights · %1 turns").arg(turns, 0, 'f', 1);
}

}  // namespace

PhaseTimeline::PhaseTimeline(Document& document)
    : ProfileCard(document, "Phases"),
      bar_(new PhaseBar),
      chips_(new QWidget),
      warning_(makeParagraph({}, TextRole::Warning)) {
    setObjectName("phaseTimeline");
    warning_->setObjectName("phaseWarning");
    warning_->setProperty("small", true);
    body()->addWidget(bar_);
    body()->addWidget(chips_);
    body()->addWidget(warning_);
    const std::vector<Phase>& phases = profile().phases;
    if (!phases.empty() &&
        std::ranges::all_of(phases, [](const Phase& one) { return one.turn > 0; }))
        track_.by = PhaseTrack::By::Turn;
    addHeaderButtons();
    connectBar();
    PhaseTimeline::refresh();
}

void PhaseTimeline::addHeaderButtons() {
    header()->setSpacing(4);
    measures_ = {makeToggle("By HP", "byHp"), makeToggle("By turn", "byTurn")};
    for (const PhaseTrack::By by : {PhaseTrack::By::Hp, PhaseTrack::By::Turn}) {
        QPushButton* button = measures_[static_cast<std::size_t>(by)];
        header()->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, by] {
            track_.by = by;
            showBlocks();
            makeChips();
        });
    }
    QPushButton* add = makeButton("Add phase", "addPhase");
    header()->addWidget(add);
    add->setVisible(isEditable());
    connect(add, &QPushButton::clicked, this, [this] { addPhase({}); });
}

void PhaseTimeline::connectBar() {
    document().watchInput(bar_);
    connect(bar_, &PhaseBar::gestureTurned, this, [this] {
        document().endGesture();
        showBlocks();
    });
    connect(bar_, &PhaseBar::moved, this, [this](std::size_t phase, double place) {
        document().setField(key(), childPath(pathOfPhase(phase), track_.key()),
                            track_.valueAt(track_.allowed(profile().phases, phase, place)));
    });
    connect(bar_, &PhaseBar::opened, this, &PhaseTimeline::openPhase);
    connect(bar_, &PhaseBar::removed, this,
            [this](std::size_t phase) { document().setOnce(key(), pathOfPhase(phase), {}); });
    connect(bar_, &PhaseBar::addedAt, this, &PhaseTimeline::addPhase);
    connect(bar_, &PhaseBar::resized, this, &PhaseTimeline::placeChips);
}

void PhaseTimeline::refresh() {
    if (!hasChanged("phases")) return;
    showBlocks();
    makeChips();
}

void PhaseTimeline::showResults(const LiveCurve* curve) {
    results_ = curve != nullptr
                   ? std::optional(curve->phasesOf(key().id, document().intelligence()))
                   : std::nullopt;
    showBlocks();
}

QString PhaseTimeline::warningOn(std::size_t phase) const {
    const Phase& own = profile().phases[phase];
    if (const Problems problems = problemsAt(pathOfPhase(phase)); !problems.empty())
        return qt(own.label() + ": " + problems.front().message);
    const PhaseStatistics* result = results_ ? results_->find(own.id) : nullptr;
    if (result == nullptr || result->reached.value > 0 || results_->battles < kEnoughFights)
        return {};
    return qt(own.label() + " was not reached in " + counted(results_->battles, "fight") +
              ". The boss falls, or wins, before it begins.");
}

void PhaseTimeline::showBlocks() {
    const std::vector<Phase>& phases = profile().phases;
    // The turn track is as long as its phases need, but must hold still under a drag.
    if (!bar_->isDragging()) track_ = {track_.by, phases};
    const bool isByHp = track_.by == PhaseTrack::By::Hp;
    const std::vector<double> places = track_.placesOf(phases);
    std::vector<PhaseBar::Block> blocks;
    if (phases.empty() || places.front() > 0) {
        blocks.push_back({.trigger = isByHp ? "100% HP" : "Turn 1",
                          .name = "Opening",
                          .results = results_ ? resultsText(1, results_->openingTurns) : ""});
    }
    QStringList warnings;
    for (std::size_t i = 0; i < phases.size(); ++i) {
        const PhaseStatistics* result = results_ ? results_->find(phases[i].id) : nullptr;
        const std::string trigger = triggerText(assets(), phases[i]);
        const QString warning = warningOn(i);
        if (!warning.isEmpty()) warnings << warning;
        blocks.push_back(
            {i, places[i], track_.placeOf(phases[i]).has_value(),
             trigger.empty() ? "Nothing begins it" : qt(trigger), qt(phases[i].label()),
             result != nullptr ? resultsText(result->reached.value, result->turns) : "",
             !warning.isEmpty()});
    }
    bar_->setBlocks(std::move(blocks), track_, isEditable());
    for (QWidget* part : std::initializer_list<QWidget*>{bar_, chips_, measures_[0], measures_[1]})
        part->setVisible(!phases.empty());
    measures_[0]->setChecked(isByHp);
    measures_[1]->setChecked(!isByHp);
    warning_->setText(warnings.join('\n'));
    warning_->setVisible(!warnings.isEmpty());
    const bool isInherited = document().project().folder().body(key())->find("phases") == nullptr;
    const QString advice = isEditable() ? " add one to make it a boss" : " none";
    setHeading("Phases", phases.empty() ? advice : isInherited ? " inherited" : "");
    placeChips();
}

void PhaseTimeline::makeChips() {
    for (QWidget* group : std::exchange(groups_, {})) {
        group->hide();
        group->deleteLater();
    }
    for (const PhaseBar::Block& block : bar_->blocks()) {
        QWidget* group = groups_.emplace_back(new QWidget(chips_));
        auto* flow = new FlowLayout(group, 4);
        for (const PhaseEffect& effect : block.phase
                                             ? effectsOf(assets(), profile().phases[*block.phase])
                                             : std::vector<PhaseEffect>()) {
            QPushButton* chip = makeChip(
                qt(effect.text), qt("chip " + childPath(pathOfPhase(*block.phase), effect.path)),
                ButtonRole::Chip);
            flow->addWidget(chip);
            connect(chip, &QPushButton::clicked, this,
                    [this, chip, phase = *block.phase, path = effect.path] {
                        openEffect(phase, path, {chip->mapTo(this, QPoint()), chip->size()});
                    });
        }
        if (isEditable()) flow->addWidget(makeEffectAdder(block.phase));
        group->show();
    }
    placeChips();
}

QWidget* PhaseTimeline::makeEffectAdder(std::optional<std::size_t> phase) {
    QPushButton* add =
        makeChip("+ effect", qt("extend " + (phase ? pathOfPhase(*phase) : "opening")),
                 ButtonRole::FaintChip);
    auto* menu = new QMenu(add);
    std::vector<std::string> fields{"then.summons", "then.second_wind", "then.profile", "rules"};
    for (const Field& field : phaseField("then").type.fields) {
        if (std::ranges::count(fields, "then." + field.key) == 0)
            fields.push_back("then." + field.key);
    }
    for (const std::string& field : fields)
        connect(
            menu->addAction(qt(phaseField(field).label)), &QAction::triggered, this,
            [this, phase, field] { addEffect(phase, field); }, Qt::QueuedConnection);
    add->setMenu(menu);
    return add;
}

void PhaseTimeline::placeChips() {
    const std::vector<QRect> boxes = bar_->boxes();
    int tallest = 0;
    for (std::size_t i = 0; i < std::min(boxes.size(), groups_.size()); ++i) {
        const int tall = groups_[i]->layout()->heightForWidth(boxes[i].width());
        groups_[i]->setGeometry(boxes[i].left(), 0, boxes[i].width(), tall);
        tallest = std::max(tallest, tall);
    }
    // It never shrinks under a drag, which would move the bar from under the cursor.
    if (!bar_->isDragging()) chips_->setFixedHeight(tallest);
}

void PhaseTimeline::addPhase(std::optional<double> place) {
    AddedPhase added = withPhaseAdded(document().project(), key(), track_, place);
    document().setOnce(key(), "phases", std::move(added.phases));
    QTimer::singleShot(0, this, [this, phase = added.index] {
        const auto block = std::ranges::find(bar_->blocks(), phase, &PhaseBar::Block::phase);
        if (!isCurrent() || block == bar_->blocks().end()) return;
        scrollTo(chips_);
        openPhase(phase, bar_->boxes()[static_cast<std::size_t>(block - bar_->blocks().begin())]);
    });
}

void PhaseTimeline::addEffect(std::optional<std::size_t> phase, const std::string& field) {
    if (!isEditable()) return;
    const Project& project = document().project();
    // What happens in the opening is a phase that begins on the boss's first turn.
    if (!phase) document().setOnce(key(), "phases", withOpeningAdded(project, key()));
    const std::size_t index = phase.value_or(0);
    const std::string path = childPath(pathOfPhase(index), field);
    const Scene& then = profile().phases[index].then;
    std::string opened = field;
    if (field == "then.summons") {
        opened = childPath(field, std::to_string(then.summons.size()));
        document().setOnce(key(), childPath(pathOfPhase(index), opened),
                           newEntry(project, key(), path));
    } else if (field == "then.second_wind" && then.secondWind == 0) {
        document().setOnce(key(), path, 0.5);
    }
    const QWidget* group = groups_[index + groups_.size() - profile().phases.size()];
    openEffect(index, opened, {group->mapTo(this, QPoint()), group->size()});
}

void PhaseTimeline::openPhase(std::size_t phase, const QRect& box) {
    const std::string path = pathOfPhase(phase);
    Popover::open(document(), bar_, box.adjusted(0, -box.top(), 0, 0),
                  {"Phase",
                   {path, {"name", "hp_below", "turn", "allies_down", "conditions", "unskippable"}},
                   path,
                   {},
                   true});
}

void PhaseTimeline::openEffect(std::size_t phase, const std::string& path, const QRect& beside) {
    const std::string whole = childPath(pathOfPhase(phase), path);
    const std::size_t dot = whole.rfind('.');
    const bool isEntry = path.starts_with("then.summons.");
    Popover::open(
        document(), this, beside,
        {qt(profile().phases[phase].label()),
         isEntry ? FormPart{whole} : FormPart{whole.substr(0, dot), {whole.substr(dot + 1)}},
         whole});
}

}  // namespace foe
