#pragma once

#include <QWidget>

#include "simulate/run.h"

class QLabel;
class QPushButton;

namespace foe {

class BehaviourCard;
class Card;
class Document;
class FindingsCard;
class MatrixCard;
class Picker;
class SweepPlot;

/// One run: its curves and its findings, and its figures at the toolbar's intelligence.
class ResultsPanel : public QWidget {
    Q_OBJECT

public:
    explicit ResultsPanel(Document& document);

    void setRun(Run run);
    /// Null until there is one.
    const Run* run() const { return run_ ? &*run_ : nullptr; }
    void clear();
    FindingsCard& findings() const { return *findings_; }
    MatrixCard& matrix() const { return *matrix_; }

signals:
    void playtestRequested();
    void playtestsDropped();

private:
    struct Figure {
        QLabel* caption;
        QLabel* value;
        QLabel* note;
    };

    Card* makeFigure(Figure& figure, const char* name);
    Card* makeCurveCard();
    void showCurves();
    void showPoint();
    void showFigures(const SweepPoint& point);

    Document& document_;
    std::optional<Run> run_;
    std::array<Figure, 4> figures_{};
    Picker* quantity_;
    QLabel* status_;
    QPushButton* dropPlaytests_;
    SweepPlot* plot_;
    FindingsCard* findings_;
    MatrixCard* matrix_;
    BehaviourCard* behaviour_;
};

}  // namespace foe
