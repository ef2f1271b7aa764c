#pragma once

#include <QWidget>

#include "debugger/action_lanes.h"
#include "log/log_source.h"

namespace foe {

/// The decisions of a battle around the open one, with a lane for each unit, and in an action
/// battle for the tokens and the director. A click or a drag, or the arrow keys, open another.
class Timeline : public QWidget {
    Q_OBJECT

public:
    Timeline();

    /// Throws `Failure`.
    void setStep(const LogSource& log, const Step& step);
    void clear();

    /// The middle of a decision's tick; null if it is not shown.
    QPoint pointOf(std::uint64_t number) const;
    /// What lies at a point, in a line.
    QString describe(QPoint point) const;
    /// The height that shows every lane.
    int fullHeight() const;

    /// Of the time that it shows; null unless that is of an action battle.
    const std::shared_ptr<const Reel>& reel() const { return actionLanes_.reel(); }
    /// The middle of the first lane with a name; -1 if there is none.
    int yOfLane(const QString& name) const;
    /// What the colours mean.
    static QWidget* makeLegend();

signals:
    void chosen(std::uint64_t number);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Lane {
        UnitId unit;
        std::uint8_t side;
        QString name;
    };

    double pitch() const;
    /// Of the row at a position, which may lie between two.
    double xAt(double position) const;
    double xOf(const Mark& mark) const;
    std::size_t positionOf(std::uint64_t number) const;
    std::size_t positionAt(double x) const;
    /// The middle of a unit's lane.
    double yOf(UnitId unit) const;
    void paintMarks(QPainter& painter) const;

    std::uint64_t battle_ = 0;
    std::uint64_t current_ = 0;
    /// The decisions that are shown lie from here on, until the open one comes near an end.
    std::uint64_t first_ = 0;
    /// "Round 3", or "12.5 s".
    QString when_;
    ActionLanes actionLanes_;
    /// The decisions whose reel that has.
    std::pair<std::uint64_t, std::uint64_t> reeled_;
    std::vector<LogRow> rows_;
    std::vector<Mark> marks_;
    std::vector<Lane> lanes_;
};

}  // namespace foe
