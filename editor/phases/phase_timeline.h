#pragma once

#include "balance/live_sweep.h"
#include "forms/profile_card.h"
#include "phases/phase_bar.h"

namespace foe {

/// A boss's phases along its HP or its turns, with what each does as chips, and how simulated
/// fights go through them.
class PhaseTimeline : public ProfileCard {
public:
    explicit PhaseTimeline(Document& document);

    /// Shows results at the previewed intelligence; with null, none.
    void showResults(const LiveCurve* curve);

protected:
    void refresh() override;

private:
    void addHeaderButtons();
    void connectBar();
    void showBlocks();
    QString warningOn(std::size_t phase) const;
    void makeChips();
    QWidget* makeEffectAdder(std::optional<std::size_t> phase);
    void placeChips();
    void addPhase(std::optional<double> place);
    void addEffect(std::optional<std::size_t> phase, const std::string& field);
    void openPhase(std::size_t phase, const QRect& box);
    /// `path` is that of the effect within the phase.
    void openEffect(std::size_t phase, const std::string& path, const QRect& beside);

    PhaseTrack track_{PhaseTrack::By::Hp, {}};
    std::optional<PhaseResults> results_;
    std::array<QPushButton*, 2> measures_{};
    PhaseBar* bar_;
    QWidget* chips_;
    /// One under each block.
    std::vector<QWidget*> groups_;
    QLabel* warning_;
};

}  // namespace foe
