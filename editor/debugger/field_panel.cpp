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
#include "look/number_box.h"
#include "look/picker.h"
#include "look/theme.h"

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

/// What the marks of an action battle mean.
class ActionLegend final : public QWidget {
public:
    ActionLegend() {
        setObjectName("actionLegend");
        setFixedHeight(18);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        setToolTip(
            tipOf("A full mark is a token that is held, and a hollow one a token that is awaited. "
                  "A cross is a slot, and a dashed arrow leads to the target that threat gives. A "
                  "hit zone fills until its attack lands."));
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        QPointF at(8, height() / 2.0);
        const auto say = [&](const QString& text) {
            const int length = fontMetrics().horizontalAdvance(text);
            painter.setPen(theme().muted);
            painter.drawText(QRectF(at.x() + 9, 0, length + 2, height()), Qt::AlignVCenter, text);
            at.rx() += length + 26;
        };
        paintToken(painter, TokenKind::Melee, at, true);
        say("melee");
        paintToken(painter, TokenKind::Ranged, at, true);
        say("ranged");
        paintSlot(painter, theme().enemy, at);
        say("slot");
        painter.setPen(threatPen());
        painter.drawLine(at - QPointF(8, 0), at + QPointF(6, 0));
        say("threat");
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
      legend_(new QWidget),
      actionLegend_(new ActionLegend) {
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
    connect(&player_, &ReelPlayer::moved, this, &FieldPanel::showInstant);
    connect(&player_, &ReelPlayer::reached, this, &FieldPanel::decisionReached);
    connect(&player_, &ReelPlayer::ended, this, [this] {
        playing_ = false;
        showPlayButton();
    });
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
    speed_ = new NumberBox(0.01, 100, false);
    speed_->setObjectName("playbackSpeed");
    speed_->setValue(1);
    speed_->setSingleStep(0.25);
    speed_->setFixedWidth(48);
    speed_->setToolTip("Speed, from 0.01 to 100 times");
    connect(speed_, &NumberBox::valueChanged, &player_, &ReelPlayer::setSpeed);
    QHBoxLayout* scale = makeRow(legend_, 6);
    scale->addWidget(makeLabel("Positions: worse", TextRole::Muted));
    scale->addWidget(new MeritScale);
    scale->addWidget(makeLabel("better", TextRole::Muted));
    QHBoxLayout* row = makeRow(nullptr, 4);
    for (QWidget* control : std::initializer_list<QWidget*>{back, play_, next, speed_,
                                                            makeLabel("×", TextRole::Muted)})
        row->addWidget(control);
    row->addSpacing(kGap);
    row->addWidget(actionLegend_, 100);
    row->addStretch(1);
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
    const bool isAction = situation.mode == Mode::Action;
    setHeading("Field", isAction ? QString("at %1 s").arg(secondsIn(situation.tick), 0, 'f', 1)
                                 : QString("in round %1").arg(situation.turn));
    candidates_ = CandidateMap(step);
    std::vector<Choice> choices{{"", "All options"}};
    for (const CandidateMap::Action& action : candidates_.actions())
        choices.push_back({std::to_string(static_cast<std::uint32_t>(action.symbol)), action.name});
    action_->offer(choices);
    for (QWidget* control : std::initializer_list<QWidget*>{action_, sight_, legend_})
        control->setVisible(isOnMap(situation.mode) && (!isAction || control != legend_));
    actionLegend_->setVisible(isAction);
    setHint(isOnMap(situation.mode)
                ? "Point at a unit or a position. Scroll to zoom, and drag to pan."
                : "Point at a unit for its HP and statuses.");
    if (player_.isLeading()) return;
    player_.setReel(nullptr);
    awaitsReel_ = playing_ && isAction;
    if (playing_ && !isAction) setPlaying(true);
}

void FieldPanel::setReel(std::shared_ptr<const Reel> reel) {
    if (!reel) return;
    player_.setReel(std::move(reel));
    if (std::exchange(awaitsReel_, false)) setPlaying(true);
    showDecision();
}

void FieldPanel::setOption(const ScoredOption* option) {
    option_ = option;
    units_->setStep(step_, option);
    showDecision();
}

void FieldPanel::setPlaying(bool playing) {
    clock_.stop();
    playing_ = playing && step_ != nullptr;
    if (!playing_) player_.stop();
    showPlayButton();
    showDecision();
    if (!playing_) return;
    if (isInAction()) return player_.playFrom(static_cast<double>(step_->record.situation.tick));
    clock_.setDuration(qRound(kDecisionMilliseconds / speed_->value()));
    clock_.start();
    showMoment(0);
}

void FieldPanel::showPlayButton() {
    play_->setIcon(iconOf(playing_ ? "pause" : "play"));
    play_->setToolTip(playing_ ? "Pause" : "Play the battle from here");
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
    if (isInAction()) {
        // The actor considered only some of the units, and the rest are as they were seen.
        const Instant instant = player_.at(static_cast<double>(scene.situation.tick));
        for (Combatant& unit : situationAt(instant, scene.situation).units) {
            if (scene.situation.find(unit.id) == nullptr && instant.pack == scene.pack)
                scene.situation.units.push_back(std::move(unit));
        }
        scene.instant = instant;
    }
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

void FieldPanel::showInstant(const Instant& instant) {
    FieldScene scene{instant.pack, situationAt(instant, step_->record.situation)};
    for (const auto& [unit, toll] : instant.tolls) {
        if (scene.situation.find(unit) != nullptr) scene.tolls[unit] = toll;
    }
    scene.instant = instant;
    setHeading("Field", QString("at %1 s").arg(instant.tick / kTicksPerSecond, 0, 'f', 1));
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
