#pragma once

#include <QObject>

#include "assets/assets.h"

class QAction;
class QMenu;

namespace foe {

class Document;

/// Creating, duplicating, renaming and deleting assets, with the questions that each asks first.
class AssetActions : public QObject {
    Q_OBJECT

public:
    AssetActions(Document& document, QWidget* window);

    /// An entry for each kind.
    QMenu* newMenu() const { return newMenu_; }
    QAction* newStyle() const { return newStyle_; }
    QAction* newEnemy() const { return newEnemy_; }
    /// These act on the selected asset.
    QAction* rename() const { return rename_; }
    QAction* duplicate() const { return duplicate_; }
    QAction* remove() const { return remove_; }

    /// Asks for a name. `from` is as for `newAsset`.
    void askToCreate(AssetKind kind, const std::string& from = {});

signals:
    void created();

private:
    void askToRemove();
    void updateEnabled();

    Document& document_;
    QWidget* window_;
    QMenu* newMenu_;
    QAction* newStyle_ = nullptr;
    QAction* newEnemy_ = nullptr;
    QAction* rename_;
    QAction* duplicate_;
    QAction* remove_;
};

}  // namespace foe
