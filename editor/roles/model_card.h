#pragma once

#include "look/widgets.h"
#include "roles/model_table.h"

namespace foe {

class ModelPictures;
class Picker;

/// One model, large and beside a person, with its suggestion and its role.
class ModelCard : public Card {
    Q_OBJECT

public:
    ModelCard(const Document& document, const ModelTable& table, ModelPictures& pictures);

    /// A row of the table, or -1.
    void showRow(int row);

signals:
    /// Empty for none.
    void roleChosen(const std::string& role);

private:
    const Document& document_;
    const ModelTable& table_;
    int row_ = -1;
    QWidget* picture_;
    QLabel* name_;
    QLabel* size_;
    QLabel* reason_;
    Picker* role_;
};

}  // namespace foe
