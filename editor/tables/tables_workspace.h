#pragma once

#include <QWidget>

#include "assets/assets.h"

class QCheckBox;
class QLabel;
class QLineEdit;

namespace foe {

class AssetGrid;
class Document;
class Picker;

/// Every asset of a kind in one table, with the ways in from a spreadsheet and out to one.
class TablesWorkspace : public QWidget {
    Q_OBJECT

public:
    explicit TablesWorkspace(Document& document);

    AssetKind kind() const;
    void showKind(AssetKind kind);

signals:
    void formRequested(const AssetKey& key, const std::string& path);
    void importRequested();
    void sheetPasted(const QString& text, AssetKind kind);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void showHint(const QString& refusal);
    void askToExport();

    Document& document_;
    Picker* kinds_;
    QLineEdit* search_;
    QCheckBox* ready_;
    AssetGrid* grid_;
    QLabel* hint_;
};

}  // namespace foe
