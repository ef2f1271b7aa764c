#pragma once

#include <QElapsedTimer>
#include <QTimer>

#include "log/reel.h"

namespace foe {

/// Runs the clock by which an action battle is played back.
class ReelPlayer : public QObject {
    Q_OBJECT

public:
    ReelPlayer();

    /// It may be replaced while it plays. Null or empty stops it.
    void setReel(std::shared_ptr<const Reel> reel);
    bool hasReel() const { return reel_ && !reel_->stills.empty(); }
    /// It must have a reel.
    Instant at(double tick) const { return reel_->at(tick); }
    void setSpeed(double times) { speed_ = times; }
    void playFrom(double tick);
    void stop();
    /// Whether it is telling of `reached`, so that a decision which opens now is its own doing.
    bool isLeading() const { return isLeading_; }

signals:
    void moved(const foe::Instant& instant);
    /// Now and then, as it stops, and as the reel runs out: the last decision so far. Opening that
    /// may give it a reel that goes on.
    void reached(std::uint64_t decision);
    void ended();

private:
    void advance();
    void lead();

    std::shared_ptr<const Reel> reel_;
    double tick_ = 0;
    double speed_ = 1;
    bool isLeading_ = false;
    QTimer frames_;
    QElapsedTimer sinceFrame_;
    QElapsedTimer sinceLead_;
};

}  // namespace foe
