#pragma once

#include "look/widgets.h"
#include "versions/conflict.h"
#include "versions/field_differences.h"

namespace foe {

class Document;
class EitherList;

/// The selected asset's git conflict, as mine and theirs, field by field.
class ConflictPage : public Card {
public:
    explicit ConflictPage(Document& document);
    ~ConflictPage() override;

private:
    void askGitForBase();
    /// With the base, it says who changed each field, and where only one did, takes that.
    void listFields();
    void refresh();
    void resolve();

    Document& document_;
    AssetKey key_;
    Conflict conflict_;
    /// One for each difference.
    std::vector<std::optional<Version>> choices_;
    EitherList* list_;
    QLabel* status_;
    QPushButton* resolve_;
};

}  // namespace foe
