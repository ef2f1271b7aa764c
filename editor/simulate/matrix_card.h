#pragma once

#include "look/widgets.h"
#include "project/study_request.h"
#include "simulate/run.h"

class QStackedWidget;

namespace foe {

/// A heat map of every style, or every encounter, against the party, or of unit against unit. It is
/// played only on request.
class MatrixCard : public Card {
    Q_OBJECT

public:
    MatrixCard();

    /// Starts one, in place of any that is being played.
    void fill(const Project& project, const FightRequest& request, MatrixRows rows,
              std::uint64_t seed);
    void showRun(const Run& run);
    void clear();
    /// Null unless one is shown.
    const Study* study() const { return study_ ? &*study_ : nullptr; }

signals:
    void fillRequested(foe::MatrixRows rows);
    void failed(const foe::Problems& problems);

private:
    std::optional<Study> study_;
    QStackedWidget* pages_;
    QTreeWidget* table_;
    QPushButton* cancel_;
    Job job_;
};

}  // namespace foe
