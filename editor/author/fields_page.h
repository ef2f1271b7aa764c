#pragma once

#include <QWidget>

#include "assets/assets.h"

class QLabel;
class QScrollArea;
class QTreeWidget;

namespace foe {

class ArenaPreview;
class AssetForm;
class Card;
class Document;
class WeightsPlot;

/// Every field of the selected asset, with help for the one in hand, who uses the asset, and a
/// profile's plot or an arena's map.
class FieldsPage : public QWidget {
public:
    explicit FieldsPage(Document& document);

    /// Scrolls to a field and gives it the focus.
    void goToField(const std::string& path);
    /// Brings a field of the asset itself to the top.
    void goToSection(const std::string& key);

private:
    QLayout* makeSidePanels();
    void refresh();
    void refreshUsers();
    void explainField(const std::string& path);

    Document& document_;
    AssetKey key_;
    AssetForm* form_;
    QScrollArea* scroller_;
    Card* plotCard_ = nullptr;
    WeightsPlot* plot_ = nullptr;
    ArenaPreview* arena_ = nullptr;
    Card* helpCard_ = nullptr;
    QLabel* help_ = nullptr;
    Card* usersCard_ = nullptr;
    QTreeWidget* users_ = nullptr;
};

}  // namespace foe
