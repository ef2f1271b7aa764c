#pragma once

#include "balance/live_sweep.h"
#include "document/job.h"
#include "forms/profile_card.h"

namespace foe {

class Picker;
class WinRatePlot;

/// How often a profile wins over intelligence. While it is in sight it simulates after every edit,
/// and the curve sharpens as battles come in.
class WinRateCard : public ProfileCard {
    Q_OBJECT

public:
    /// What the dashed line is.
    enum class Against : std::uint8_t { LastEdit, Base };

    /// `encounter` is the fight to start with; with none, it is the profile's usual one.
    WinRateCard(Document& document, Against against,
                const std::optional<std::string>& encounter = {});

    /// Null until there are results.
    const LiveCurve* curve() const { return curve_ ? &*curve_ : nullptr; }
    const LiveCurve* other() const { return other_ ? &*other_ : nullptr; }

signals:
    /// There are new results, or the previewed intelligence has changed.
    void updated();
    void encounterChosen(const std::string& encounter);
    /// The fight lacks a side, which the project's settings can give it.
    void settingsWanted();

protected:
    void refresh() override;
    void followIntelligence() override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void start();
    void take(std::span<const LiveCurve> curves, bool isDone);
    void fail(const QString& why, bool lacksASide);
    QString comparison() const;
    void showNotes();

    Against against_;
    std::optional<LiveCurve> curve_;
    std::optional<LiveCurve> other_;
    /// The undo step that `curve_` is of.
    int gesture_ = -1;
    enum class State : std::uint8_t { Stale, Starting, Sharpening, Done } state_ = State::Stale;
    /// An edit came before the first results of the one before it. Waiting for those keeps the
    /// curve moving during a drag, where starting again each time would never show any.
    bool isOvertaken_ = false;
    QString cast_;
    Picker* fight_;
    QLabel* figure_;
    QLabel* detail_;
    WinRatePlot* plot_;
    QLabel* finding_;
    QLabel* note_;
    QPushButton* settings_;
    Job job_;
};

}  // namespace foe
