#pragma once

#include <QWidget>

#include "project/phase_edits.h"

namespace foe {

/// A fight from start to end as a track, with a marker where each phase begins and a block for
/// each. It only says what the user does with them.
class PhaseBar : public QWidget {
    Q_OBJECT

public:
    struct Block {
        /// In the profile's list; nothing for the opening, before any.
        std::optional<std::size_t> phase;
        /// Where it begins on the track.
        double place = 0;
        /// Whether the track's measure is one of its triggers.
        bool isOnTrack = true;
        QString trigger;
        QString name;
        QString results;
        bool hasWarning = false;
    };

    PhaseBar();

    void setBlocks(std::vector<Block> blocks, const PhaseTrack& track, bool isEditable);
    const std::vector<Block>& blocks() const { return blocks_; }
    bool isDragging() const { return drag_.has_value(); }

    /// A block starts under its marker, unless it must give way so that each has room for its
    /// words.
    std::vector<QRect> boxes() const;
    QPoint markerAt(double place) const;

signals:
    void gestureTurned();
    void moved(std::size_t phase, double place);
    void opened(std::size_t phase, const QRect& box);
    void removed(std::size_t phase);
    void addedAt(double place);
    void resized();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void paintBlock(QPainter& painter, std::size_t index, const QRect& box) const;
    /// Of a phase's block or marker.
    std::optional<std::size_t> blockAt(QPoint point) const;
    double trackWidth() const;

    std::vector<Block> blocks_;
    PhaseTrack track_{PhaseTrack::By::Hp, {}};
    bool isEditable_ = false;
    std::size_t chosen_ = 1;
    struct Drag {
        int pressedX = 0;
        double place = 0;
        bool hasMoved = false;
    };
    std::optional<Drag> drag_;
};

}  // namespace foe
