#pragma once

#include <QTreeWidget>

#include "trace/decision_record.h"

namespace foe {

/// A decision's options, best first, each with its terms as a stacked bar, its score and its
/// chance.
class OptionsTable : public QTreeWidget {
public:
    OptionsTable();

    /// Selects the chosen option. Rows are in the order of the record's.
    void setRecord(const DecisionRecord& record);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    class Bars;
    Bars* bars_;
};

}  // namespace foe
