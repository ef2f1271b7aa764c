#pragma once

#include <QWidget>

#include "assets/assets.h"

class QAction;
class QHBoxLayout;
class QLabel;
class QPushButton;
class QScrollArea;
class QStackedWidget;
class QTreeWidget;

namespace foe {

class ArenaPreview;
class AssetForm;
class Card;
class Document;
class Picker;
class WeightsPlot;

/// The selected asset: its form, help for the field in hand, who uses it, and a profile's plot or
/// an arena's map.
class AuthorWorkspace : public QWidget {
    Q_OBJECT

public:
    AuthorWorkspace(Document& document, QAction* duplicate);

    /// Scrolls to a field of the selected asset and gives it the focus.
    void goToField(const std::string& path);

signals:
    /// The designer wants to see this profile, unit, arena or encounter in a fight.
    void simulateRequested(const AssetKey& key);

private:
    Card* makeHeader(QAction* duplicate);
    QLayout* makeSidePanels();
    void showSelection();
    void refresh();
    void offerSections(const Type& type);
    void goToSection(const std::string& key);
    void refreshUsers(const std::vector<AssetKey>& users);
    void explainField(const std::string& path);

    Document& document_;
    QStackedWidget* pages_;
    QHBoxLayout* columns_;
    QLabel* title_;
    QLabel* subtitle_;
    QPushButton* customise_;
    Picker* sections_ = nullptr;
    QPushButton* simulate_;
    QScrollArea* scroller_;
    AssetForm* form_ = nullptr;
    Card* plotCard_;
    WeightsPlot* plot_;
    ArenaPreview* arena_;
    Card* helpCard_;
    QLabel* help_;
    Card* usersCard_;
    QTreeWidget* users_;
};

}  // namespace foe
