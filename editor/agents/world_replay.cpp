#include "agents/world_replay.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QSlider>

#include "agents/agent_panel.h"
#include "agents/history_list.h"
#include "agents/world_clock.h"
#include "agents/world_view.h"
#include "field/field_card.h"
#include "io/failure.h"
#include "look/picker.h"

namespace foe {
namespace {

int sliderStepOf(double tick) {
    return static_cast<int>(std::min(tick / kGlimpseTicks, 2e9));
}

}  // namespace

WorldReplay::WorldReplay()
    : picker_(new Picker("logWorld")),
      slider_(new QSlider(Qt::Horizontal)),
      time_(makeLabel({}, TextRole::Muted)),
      follow_(makeToggle("Follow", "followWorld", "Show the world as it is now.")),
      why_(makeButton("Its last decision", "lastDecision")) {
    slider_->setObjectName("worldTime");
    slider_->setAccessibleName("Time");
    slider_->setPageStep(sliderStepOf(5.0 * kTicksPerSecond));
    time_->setMinimumWidth(110);
    why_->setToolTip(tipOf("Open what the chosen agent's brain last chose in a fight, and why."));
    controls()->addWidget(slider_, 1);
    for (QWidget* part : std::initializer_list<QWidget*>{time_, picker_, follow_})
        controls()->addWidget(part);
    agents()->header()->addWidget(why_);

    connect(slider_, &QSlider::valueChanged, this,
            [this](int step) { goTo(static_cast<double>(step) * kGlimpseTicks); });
    connect(history(), &HistoryList::chosen, this,
            [this](Tick tick, UnitId /*unit*/) { goTo(static_cast<double>(tick)); });
    connect(view(), &WorldView::clicked, this, [this](const Vec3& /*place*/, UnitId unit) {
        if (unit != kNobody) agents()->watch(unit);
    });
    connect(picker_, &Picker::activated, this, [this](int position) {
        follow_->setChecked(false);
        chooseWorld(position);
    });
    connect(follow_, &QPushButton::clicked, this, [this] {
        clock()->setPlaying(false);
        grow();
    });
    connect(why_, &QPushButton::clicked, this, &WorldReplay::askWhy);
    connect(clock(), &WorldClock::toggled, this, [this] {
        const bool isAtEnd = tick_ >= static_cast<double>(worlds_[world_].lastTick);
        goTo(isAtEnd && clock()->isPlaying() && follow_->isHidden() ? 0 : tick_);
    });
    connect(clock(), &WorldClock::passed, this, [this](double ticks) {
        seek(tick_ + ticks);
        if (tick_ >= static_cast<double>(worlds_[world_].lastTick) && follow_->isHidden())
            clock()->setPlaying(false);
    });
}

void WorldReplay::setLog(LogPtr log, bool isLive) {
    log_ = std::move(log);
    worlds_.clear();
    clock()->setPlaying(false);
    follow_->setVisible(isLive);
    follow_->setChecked(isLive);
    grow();
}

void WorldReplay::grow() {
    if (!log_) return;
    guarded([this] {
        const std::size_t before = worlds_.size();
        const Tick end = before > 0 ? worlds_[world_].lastTick : 0;
        worlds_ = log_->worlds();
        if (worlds_.size() > before) {
            std::vector<Choice> choices;
            choices.reserve(worlds_.size());
            for (const WorldSummary& world : worlds_)
                choices.push_back(
                    {std::to_string(choices.size()),
                     std::to_string(world.battle) + ". " + log_->battle(world.battle).name});
            picker_->offer(choices);
            picker_->setVisible(choices.size() > 1);
            if (before == 0 || follow_->isChecked())
                chooseWorld(follow_->isChecked() ? worlds_.size() - 1 : 0);
        }
        if (worlds_.empty()) return;
        if (listed_.second >= end) listed_ = {0, -1};
        seek(follow_->isChecked() ? static_cast<double>(worlds_[world_].lastTick) : tick_);
    });
}

void WorldReplay::chooseWorld(std::size_t position) {
    world_ = position;
    picker_->choose(std::to_string(position));
    reel_ = {};
    listed_ = {0, -1};
    field()->setHint("Click an agent to watch it, or a line of the history to go there.");
    guarded([this] { field()->setHeading(qt(log_->battle(worlds_[world_].battle).name)); });
    seek(0);
}

void WorldReplay::goTo(double tick) {
    follow_->setChecked(false);
    seek(tick);
}

void WorldReplay::seek(double tick) {
    const WorldSummary& world = worlds_[world_];
    tick_ =
        std::clamp(tick, static_cast<double>(world.firstTick), static_cast<double>(world.lastTick));
    const auto now = static_cast<Tick>(tick_);
    const QSignalBlocker blocker(slider_);
    slider_->setRange(sliderStepOf(static_cast<double>(world.firstTick)),
                      sliderStepOf(static_cast<double>(world.lastTick + kGlimpseTicks - 1)));
    slider_->setValue(now == world.lastTick ? slider_->maximum() : sliderStepOf(tick_));
    time_->setText(qt(clockText(now) + " of " + clockText(world.lastTick)));
    guarded([&] {
        if (reel_.stills.empty() || now < reel_.stills.front().glimpse.tick ||
            now > reel_.stills.back().glimpse.tick)
            reel_ = log_->reelAround(world.battle, now);
        if (now < listed_.first || now > listed_.second) loadHistory(now);
        if (reel_.stills.empty()) throw Failure("The log is damaged at this time.");
        const Instant instant = reel_.at(tick_);
        decision_ = instant.decision;
        why_->setVisible(log_->decisionCount() > 0);
        why_->setEnabled(decision_ != 0);
        showInstant(instant);
    });
}

void WorldReplay::loadHistory(Tick tick) {
    constexpr std::size_t kEachWay = HistoryList::kMostRows / 2;
    const std::vector<Happening> before =
        log_->happenings(worlds_[world_].battle, tick, kEachWay, true);
    const std::vector<Happening> after =
        log_->happenings(worlds_[world_].battle, tick + 1, kEachWay);
    listed_ = {before.size() < kEachWay ? 0 : before[kEachWay / 4].tick,
               after.size() < kEachWay ? INT64_MAX : after[kEachWay * 3 / 4].tick};
    history()->clear();
    for (const std::vector<Happening>* part : {&before, &after}) {
        for (const Happening& one : *part) history()->add(one);
    }
}

void WorldReplay::askWhy() {
    constexpr std::uint64_t kLookBack = 5000;
    guarded([this] {
        const std::vector<LogRow> rows = log_->rows(
            decision_ > kLookBack ? decision_ - kLookBack : 1, decision_, worlds_[world_].battle);
        const auto last =
            std::ranges::find(rows.rbegin(), rows.rend(), agents()->watched(), &LogRow::unitId);
        if (last != rows.rend()) return emit decisionWanted(last->number);
        field()->setHint("That agent has not been in a fight lately.", TextRole::Warning);
    });
}

void WorldReplay::guarded(const std::function<void()>& read) {
    try {
        read();
    } catch (const Failure& failure) {
        field()->setHint(failure.what(), TextRole::Error);
    }
}

void WorldReplay::hideEvent(QHideEvent* /*event*/) {
    clock()->setPlaying(false);
}

}  // namespace foe
