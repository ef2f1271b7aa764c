#pragma once

#include <QVariantAnimation>

#include "field/field_card.h"
#include "log/candidate_map.h"

namespace foe {

class Picker;
class UnitsView;

/// The field of one decision: its units, its positions coloured by score, and one of its options.
/// It also plays decisions out, one after another.
class FieldPanel : public FieldCard {
    Q_OBJECT

public:
    FieldPanel();

    /// The step must outlive its showing. While it is playing, this one is played next.
    void setStep(const Step& step);
    /// One of the step's options, or null.
    void setOption(const ScoredOption* option);
    void setPlaying(bool playing);
    bool isPlaying() const { return playing_; }
    /// It has no decision after this one, and stays on the result.
    void endPlayback();

signals:
    /// It wants the decision this many before or after the one shown.
    void stepWanted(int offset);

protected:
    void hideEvent(QHideEvent* event) override;

private:
    void addHeaderControls();
    void addPlaybackControls();
    void showDecision();
    void showMoment(double share);

    const Step* step_ = nullptr;
    const ScoredOption* option_ = nullptr;
    CandidateMap candidates_;
    bool playing_ = false;
    QVariantAnimation clock_;
    Picker* action_;
    QPushButton* sight_;
    QPushButton* list_;
    UnitsView* units_;
    QWidget* unitsPage_;
    QWidget* legend_;
    QToolButton* play_ = nullptr;
    Picker* speed_ = nullptr;
};

}  // namespace foe
