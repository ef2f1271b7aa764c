#pragma once

#include "look/widgets.h"
#include "simulate/run.h"

namespace foe {

class NumberBox;

/// A run's findings, and ways into its battles.
class FindingsCard : public Card {
    Q_OBJECT

public:
    FindingsCard();

    void showFindings(const Run& run);
    /// The point whose battles can be opened.
    void showPoint(const SweepPoint& point);

signals:
    void battleChosen(double intelligence, foe::Sighting sighting);

private:
    QLabel* party_;
    QVBoxLayout* list_;
    NumberBox* battle_;
    QLabel* where_;
    /// By `Winner`.
    std::array<QPushButton*, 3> endings_{};
    std::array<std::uint64_t, 3> firstEnding_{};
    double intelligence_ = 0;
};

}  // namespace foe
