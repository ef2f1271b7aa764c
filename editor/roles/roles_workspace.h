#pragma once

#include <QWidget>

#include "project/importing.h"
#include "roles/model_pictures.h"
#include "roles/model_table.h"

class QCheckBox;
class QLabel;
class QLineEdit;
class QPushButton;
class QStackedLayout;
class QTableView;

namespace foe {

class AssetActions;
class FolderTree;
class ModelCard;
class PackCard;
class Picker;

/// Where a designer scans asset packs and reviews each model's combat role.
class RolesWorkspace : public QWidget {
    Q_OBJECT

public:
    RolesWorkspace(Document& document, AssetActions& actions);

    /// As one undo step. With no folder, it asks for one first.
    void scan(const ScanRequest& request);
    void showRegistry(const std::string& id);

signals:
    void importRequested(const QString& level, const ImportOptions& options);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeBrowser();
    QLayout* makeFilters();
    QLayout* makeActions();
    QPushButton* makeRolesButton(const char* name);

    void refresh();
    void filter();
    void followRows();
    /// The ticked models, or else the selected ones.
    ModelSelection chosen() const;
    std::vector<const Model*> modelsOf(const ModelSelection& selection) const;
    void change(const QString& verb, const ModelSelection& models,
                const std::function<Project::Changes(const ModelSelection&)>& changesFor);

    Document& document_;
    AssetActions& actions_;
    ModelPictures pictures_;
    ModelTable* table_;
    QStackedLayout* pages_;
    FolderTree* folders_;
    QLineEdit* search_;
    Picker* roleFilter_;
    Picker* stateFilter_;
    QTableView* view_;
    QLabel* count_;
    QLabel* news_;
    QCheckBox* tickAll_;
    Picker* role_;
    QPushButton* apply_;
    QPushButton* accept_;
    QPushButton* forget_;
    ModelCard* modelCard_;
    PackCard* packCard_;
};

}  // namespace foe
