#pragma once

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

class QPushButton;

namespace foe {

class Picker;

/// A button that plays and pauses, a picker of speeds, and the frames that come of them.
class WorldClock : public QWidget {
    Q_OBJECT

public:
    WorldClock();

    void setPlaying(bool isPlaying);
    bool isPlaying() const { return frames_.isActive(); }

signals:
    /// Once a frame. They need not be whole.
    void passed(double ticks);
    /// By the user.
    void toggled();

private:
    QPushButton* play_;
    Picker* speed_;
    QTimer frames_;
    QElapsedTimer sinceFrame_;
};

}  // namespace foe
