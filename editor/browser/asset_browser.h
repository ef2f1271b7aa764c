#pragma once

#include <map>

#include <QWidget>

#include "assets/assets.h"

class QLabel;
class QLineEdit;
class QMenu;
class QTreeWidget;
class QTreeWidgetItem;

namespace foe {

class Document;

/// Every asset of the project by kind, with a search. It marks unsaved edits and problems.
class AssetBrowser : public QWidget {
public:
    /// `newMenu` drops from the browser's add button; `assetActions` make its context menu.
    AssetBrowser(Document& document, QMenu* newMenu, const QList<QAction*>& assetActions);

    void focusSearch();

private:
    void reset();
    void refresh();
    QTreeWidgetItem* groupFor(const AssetKey& key);
    QTreeWidgetItem* itemFor(const AssetKey& key);
    void filter();
    void showSelection();

    Document& document_;
    QLineEdit* search_;
    QTreeWidget* tree_;
    QLabel* noMatch_;
    std::map<AssetKind, QTreeWidgetItem*> groups_;
    QTreeWidgetItem* readyStyles_ = nullptr;
    QTreeWidgetItem* bossStyles_ = nullptr;
    QTreeWidgetItem* bossParts_ = nullptr;
    std::map<AssetKey, QTreeWidgetItem*> items_;
};

}  // namespace foe
