#pragma once

#include "balance/run_store.h"
#include "look/widgets.h"

namespace foe {

class Document;

/// The project's kept runs, the latest first.
class RunList : public Card {
    Q_OBJECT

public:
    explicit RunList(Document& document);

    /// Reads them again, and marks one; with 0, none.
    void refresh(std::uint64_t marked);
    const std::vector<KeptRun>& runs() const { return runs_; }

signals:
    void chosen(std::uint64_t number);
    void changed();
    void failed(const foe::Problems& problems);

private:
    void removeMarked();

    Document& document_;
    std::vector<KeptRun> runs_;
    QTreeWidget* table_;
    QPushButton* remove_;
};

}  // namespace foe
