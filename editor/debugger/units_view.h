#pragma once

#include <QWidget>

#include "log/step.h"

namespace foe {

/// Both sides as they stood at a decision: HP, resources and statuses, with the HP that one option
/// is predicted to take or restore.
class UnitsView : public QWidget {
public:
    /// The step must outlive its showing. `option` may be null.
    void setStep(const Step* step, const ScoredOption* option);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintUnit(QPainter& painter, const Combatant& unit, const QRectF& box) const;
    QString notesOn(const Combatant& unit) const;

    const Step* step_ = nullptr;
    const ScoredOption* option_ = nullptr;
};

}  // namespace foe
