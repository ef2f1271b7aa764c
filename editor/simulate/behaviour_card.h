#pragma once

#include "balance/study.h"
#include "look/widgets.h"

class QStackedWidget;

namespace foe {

/// How the enemies fought at one point of a study, beside its rival: their abilities, their
/// behaviour and their phases.
class BehaviourCard : public Card {
public:
    BehaviourCard();

    void showPoint(const Study& study, const SweepPoint& point);

private:
    void turnTo(int page);

    QStackedWidget* pages_;
    std::array<QPushButton*, 3> tabs_{};
    std::array<QTreeWidget*, 3> tables_{};
};

}  // namespace foe
