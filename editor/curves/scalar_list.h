#pragma once

#include "forms/profile_card.h"
#include "project/profile_scalars.h"

namespace foe {

/// Every scalar of a profile, with its shape in miniature and its value at the previewed
/// intelligence. Those that it inherits are grey.
class ScalarList : public ProfileCard {
    Q_OBJECT

public:
    explicit ScalarList(Document& document);

    /// Without signalling.
    void choose(const std::string& path);

signals:
    void chosen(const std::string& path);

protected:
    void refresh() override;
    void followIntelligence() override;

private:
    class Rows;

    std::vector<ProfileScalar> scalars_;
    QTreeWidget* list_;
    std::string chosen_;
};

}  // namespace foe
