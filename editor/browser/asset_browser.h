#pragma once

#include <map>
#include <set>

#include <QWidget>

#include "assets/assets.h"

class QLabel;
class QLineEdit;

class QTreeWidget;
class QTreeWidgetItem;

namespace foe {

class AssetActions;
class Document;

/// Every asset of the project by kind, with a search. It marks unsaved edits and problems.
class AssetBrowser : public QWidget {
public:
    AssetBrowser(Document& document, const AssetActions& actions);

    void focusSearch();

private:
    void reset();
    void refresh();
    void relist();
    void mark(const AssetKey& key, QTreeWidgetItem& item);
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
    int listedRevision_ = -1;
    /// Those that show an unsaved edit or a problem.
    std::set<AssetKey> marked_;
};

}  // namespace foe
