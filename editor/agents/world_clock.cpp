#include "agents/world_clock.h"

#include <QBoxLayout>
#include <QPushButton>

#include "assets/duration.h"
#include "look/picker.h"
#include "look/widgets.h"

namespace foe {

WorldClock::WorldClock()
    : play_(makeButton("Play", "playWorld")), speed_(new Picker("worldSpeed")) {
    constexpr int kFrameTime = 16;
    speed_->offer(
        {{"0.25", "¼×"}, {"0.5", "½×"}, {"1", "1×"}, {"2", "2×"}, {"4", "4×"}, {"16", "16×"}});
    speed_->choose("1");
    speed_->setFixedWidth(64);
    speed_->setAccessibleName("Speed");
    play_->setFixedWidth(84);
    QHBoxLayout* row = makeRow(this, 4);
    row->addWidget(play_);
    row->addWidget(speed_);
    frames_.setInterval(kFrameTime);
    connect(&frames_, &QTimer::timeout, this, [this] {
        // After a stall it does not try to catch up, which would only stall it again.
        constexpr double kLongestFrame = 0.1;
        const double seconds = static_cast<double>(sinceFrame_.nsecsElapsed()) / 1e9;
        sinceFrame_.start();
        emit passed(std::min(seconds, kLongestFrame) * qt(speed_->key()).toDouble() *
                    kTicksPerSecond);
    });
    connect(play_, &QPushButton::clicked, this, [this] {
        setPlaying(!isPlaying());
        emit toggled();
    });
    setPlaying(false);
}

void WorldClock::setPlaying(bool isPlaying) {
    play_->setText(isPlaying ? "Pause" : "Play");
    play_->setIcon(iconOf(isPlaying ? "pause" : "play"));
    sinceFrame_.start();
    isPlaying ? frames_.start() : frames_.stop();
}

}  // namespace foe
