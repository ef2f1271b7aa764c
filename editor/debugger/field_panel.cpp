#include "debugger/field_panel.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QScrollArea>
#include <QToolButton>

#include "debugger/units_view.h"
#include "field/field_painting.h"
#include "field/field_view.h"
#include "log/playback.h"
#include "look/picker.h"

namespace foe {
namespace {

/// At normal speed: how long a decision plays, and the share of that which its move takes.
constexpr double kDecisionMilliseconds = 1100;
constexpr double kMoveShare = 0.4;

class MeritScale final : public QWidget {
public:
    MeritScale() { setFixedSize(64, 8); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QLinearGradient scale(0, 0, width(), 0);
        for (const double merit : {0.0, 0.5, 1.0}) scale.setColorAt(merit, meritColour(merit));
        QPainter(this).fillRect(rect(), scale);
    }
};

}  // namespace

FieldPanel::FieldPanel()
    : FieldCard("Field"),
      action_(new Picker("placesFor")),
      sight_(makeToggle("Sight", "showSight",
                        "Dim what cannot be seen from the option's position, and tint where a "
                        "target would have cover.")),
      list_(makeToggle("List", "showUnitList", "List the units, with their resources.")),
      units_(new UnitsView),
      unitsPage_(makeScroller(units_)),
      legend_(new QWidget) {
    body()->insertWidget(body()->indexOf(view()), unitsPage_, 1);
    unitsPage_->hide();
    addHeaderControls();
    addPlaybackControls();
    clock_.setStartValue(0.0);
    clock_.setEndValue(1.0);
    connect(&clock_, &QVariantAnimation::valueChanged, this, [this](const QVariant& share) {
        if (playing_) showMoment(share.toDouble());
    });
    connect(
        &clock_, &QVariantAnimation::finished, this,
        [this] {
            if (playing_) emit stepWanted(1);
        },
        Qt::QueuedConnection);
}

void FieldPanel::addHeaderControls() {
    action_->setFixedWidth(150);
    action_->setToolTip(
        tipOf("Colour each position by the best of all its options, or of one ability's."));
    for (QWidget* control : std::initializer_list<QWidget*>{action_, sight_, list_})
        header()->addWidget(control);
    connect(action_, &Picker::activated, this, &FieldPanel::showDecision);
    connect(sight_, &QPushButton::toggled, this, [this](bool isOn) {
        if (isOn) setHint("Dark tiles are out of sight. On tan ones, a target has cover.");
        showDecision();
    });
    connect(list_, &QPushButton::toggled, this, [this](bool listed) {
        view()->setVisible(!listed);
        unitsPage_->setVisible(listed);
    });
}

void FieldPanel::addPlaybackControls() {
    QToolButton* back = makeIconButton("previous", "The decision before", "previousDecision");
    QToolButton* next = makeIconButton("next", "The next decision", "nextDecision");
    play_ = makeIconButton("play", "Play the battle from here", "playBattle");
    speed_ = new Picker("playbackSpeed");
    speed_->offer({{"0.5", "0.5×"}, {"1", "1×"}, {"2", "2×"}, {"4", "4×"}, {"16", "16×"}});
    speed_->choose("1");
    speed_->setFixedWidth(68);
    speed_->setToolTip("Speed");
    QHBoxLayout* scale = makeRow(legend_, 6);
    scale->addWidget(makeLabel("Positions: worse", TextRole::Muted));
    scale->addWidget(new MeritScale);
    scale->addWidget(makeLabel("better", TextRole::Muted));
    QHBoxLayout* row = makeRow(nullptr, 4);
    for (QWidget* control : std::initializer_list<QWidget*>{back, play_, next, speed_})
        row->addWidget(control);
    row->addStretch();
    row->addWidget(legend_);
    body()->addLayout(row);

    connect(play_, &QToolButton::clicked, this, [this] { setPlaying(!playing_); });
    for (const auto& [button, offset] : {std::pair{back, -1}, {next, 1}}) {
        connect(button, &QToolButton::clicked, this, [this, by = offset] {
            setPlaying(false);
            emit stepWanted(by);
        });
    }
}

void FieldPanel::setStep(const Step& step) {
    step_ = &step;
    option_ = nullptr;
    const Situation& situation = step.record.situation;
    setHeading("Field", QString("in round %1").arg(situation.turn));
    candidates_ = CandidateMap(step);
    std::vector<Choice> choices{{"", "All options"}};
    for (const CandidateMap::Action& action : candidates_.actions())
        choices.push_back({std::to_string(static_cast<std::uint32_t>(action.symbol)), action.name});
    action_->offer(choices);
    for (QWidget* control : std::initializer_list<QWidget*>{action_, sight_, legend_})
        control->setVisible(isOnMap(situation.mode));
    setHint(isOnMap(situation.mode)
                ? "Point at a unit or a position. Scroll to zoom, and drag to pan."
                : "Point at a unit for its HP and statuses.");
    if (playing_) setPlaying(true);
}

void FieldPanel::setOption(const ScoredOption* option) {
    option_ = option;
    units_->setStep(step_, option);
    showDecision();
}

void FieldPanel::setPlaying(bool playing) {
    clock_.stop();
    playing_ = playing && step_ != nullptr;
    play_->setIcon(iconOf(playing_ ? "pause" : "play"));
    play_->setToolTip(playing_ ? "Pause" : "Play the battle from here");
    showDecision();
    if (!playing_) return;
    clock_.setDuration(qRound(kDecisionMilliseconds / qt(speed_->key()).toDouble()));
    clock_.start();
    showMoment(0);
}

void FieldPanel::endPlayback() {
    if (!playing_) return;
    setPlaying(false);
    showMoment(1);
}

void FieldPanel::hideEvent(QHideEvent* /*event*/) {
    if (playing_) setPlaying(false);
}

void FieldPanel::showDecision() {
    if (step_ == nullptr || playing_) return;
    FieldScene scene{step_->pack, step_->record.situation};
    const std::string key = action_->key();
    scene.places =
        candidates_.places(key.empty() ? std::nullopt : std::optional(Symbol{qt(key).toUInt()}));
    if (option_ != nullptr) {
        scene.intent = option_->intent;
        scene.route = routeOf(*step_, option_->intent);
        scene.outcomes = option_->outcomes;
    }
    if (sight_->isChecked())
        scene.eye = option_ != nullptr ? option_->intent.position
                                       : scene.situation.find(scene.situation.actor)->position;
    view()->setScene(std::move(scene));
}

void FieldPanel::showMoment(double share) {
    const DecisionRecord& record = step_->record;
    FieldScene scene{step_->pack, record.situation};
    if (record.chosen != kNoIndex) scene.intent = record.options[record.chosen].intent;
    const std::vector<Vec3> route =
        scene.intent ? routeOf(*step_, *scene.intent) : std::vector<Vec3>();
    if (route.size() > 1 && share < kMoveShare) {
        scene.intent.reset();
        scene.situation.find(scene.situation.actor)->position =
            pointAlong(route, share / kMoveShare);
    } else {
        // An area shows where it was aimed, though it may have pushed its target away since.
        const Combatant* target =
            scene.intent ? record.situation.find(scene.intent->target) : nullptr;
        if (target != nullptr && target->id != record.situation.actor && !scene.intent->aim)
            scene.intent->aim = target->position;
        scene.situation = situationAfter(*step_);
        for (const Combatant& unit : scene.situation.units) {
            if (std::string toll = tollOn(*step_, unit.id); !toll.empty())
                scene.tolls[unit.id] = std::move(toll);
        }
    }
    view()->setScene(std::move(scene));
}

}  // namespace foe
