#pragma once

#include "arena/arena_editor.h"
#include "look/widgets.h"
#include "roles/model_pictures.h"

class QLineEdit;
class QListWidget;
class QStackedLayout;
class QTableView;

namespace foe {

class ModelTable;

/// The settings of the arena editor's tool; or for Select, what is selected.
class ToolPanel : public Card {
    Q_OBJECT

public:
    ToolPanel(Document& document, ArenaEditor& editor);

    /// Offers the project's roles and models as they are now.
    void refresh();

signals:
    void scanRequested();
    void simulateRequested();
    void sandboxRequested();

private:
    QWidget* makePaintPage();
    QWidget* makeHeightPage();
    QWidget* makePlacePage();
    QWidget* makeMarksPage();
    void filterModels();

    Document& document_;
    ArenaEditor& editor_;
    ModelPictures pictures_;
    QStackedLayout* pages_;
    QListWidget* roles_;
    QLabel* heightNote_;
    ModelTable* models_;
    QTableView* modelView_;
    QLineEdit* search_;
    QPushButton* scan_;
};

}  // namespace foe
