#pragma once

#include <QWidget>

#include "assets/assets.h"

class QCheckBox;
class QLabel;
class QPushButton;
class QVBoxLayout;

namespace foe {

class AssetForm;
class Card;
class Document;

/// The selected archetype's modules, each with a switch, beside the form of the one that is chosen.
class ArchetypePage : public QWidget {
public:
    explicit ArchetypePage(Document& document);

    /// Chooses the module that a field belongs to, and gives the field the focus.
    void goToField(const std::string& path);

private:
    /// The first has no field and no switch: it is for the rest of the archetype.
    struct Row {
        const Field* field = nullptr;
        QCheckBox* isOn = nullptr;
        QPushButton* button = nullptr;
        QLabel* summary = nullptr;
    };

    QWidget* makeRowFor(const Field* field);
    void choose(const Field* field);
    void refresh();

    Document& document_;
    AssetKey key_;
    std::vector<Row> rows_;
    Card* formCard_;
    QLabel* help_;
    QPushButton* openTree_;
    QVBoxLayout* formColumn_ = nullptr;
    AssetForm* form_ = nullptr;
};

}  // namespace foe
