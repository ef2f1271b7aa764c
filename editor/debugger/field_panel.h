#pragma once

#include <QVariantAnimation>

#include "debugger/reel_player.h"
#include "field/field_card.h"
#include "log/candidate_map.h"

namespace foe {

class NumberBox;
class Picker;
class UnitsView;

/// The field of one decision: its units, its positions coloured by score, and one of its options.
/// It also plays decisions out, one after another, or an action battle in its own time.
class FieldPanel : public FieldCard {
    Q_OBJECT

public:
    FieldPanel();

    /// The step must outlive its showing. While it is playing, this one is played next.
    void setStep(const Step& step);
    /// What was seen around the step, if it is of an action battle; else null. It follows the step.
    void setReel(std::shared_ptr<const Reel> reel);
    /// One of the step's options, or null.
    void setOption(const ScoredOption* option);
    void setPlaying(bool playing);
    bool isPlaying() const { return playing_; }
    /// It has no decision after this one, and stays on the result.
    void endPlayback();

signals:
    /// It wants the decision this many before or after the one shown.
    void stepWanted(int offset);
    /// An action battle has been played up to this decision.
    void decisionReached(std::uint64_t number);

protected:
    void hideEvent(QHideEvent* event) override;

private:
    void addHeaderControls();
    void addPlaybackControls();
    void showDecision();
    void showMoment(double share);
    void showInstant(const Instant& instant);
    void showPlayButton();
    bool isInAction() const {
        return step_->record.situation.mode == Mode::Action && player_.hasReel();
    }

    const Step* step_ = nullptr;
    const ScoredOption* option_ = nullptr;
    CandidateMap candidates_;
    bool playing_ = false;
    QVariantAnimation clock_;
    ReelPlayer player_;
    /// The step has been set while playing, and playback goes on from it once its reel has come.
    bool awaitsReel_ = false;
    Picker* action_;
    QPushButton* sight_;
    QPushButton* list_;
    UnitsView* units_;
    QWidget* unitsPage_;
    QWidget* legend_;
    QWidget* actionLegend_;
    QToolButton* play_ = nullptr;
    NumberBox* speed_ = nullptr;
};

}  // namespace foe
