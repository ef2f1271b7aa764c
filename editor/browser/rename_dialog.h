#pragma once

#include <QDialog>

#include "assets/assets.h"

class QLabel;
class QLineEdit;

namespace foe {

class Document;

/// Asks for an asset's new name and id, says what else that changes, and does it.
class RenameDialog : public QDialog {
public:
    RenameDialog(Document& document, AssetKey key, QWidget* parent);

    void accept() override;

private:
    void check();

    Document& document_;
    AssetKey key_;
    QLineEdit* name_;
    QLineEdit* id_;
    QLabel* effect_;
    QPushButton* confirm_;
};

}  // namespace foe
