#pragma once

#include <QTableView>

#include "tables/asset_model.h"

namespace foe {

/// A table of assets that works as a spreadsheet does. What is typed goes into every selected cell,
/// and each edit or paste is one undo step.
class AssetGrid : public QTableView {
    Q_OBJECT

public:
    explicit AssetGrid(Document& document);

    AssetModel& assets() const { return *model_; }

signals:
    /// Nothing was changed, for these reasons.
    void refused(const QString& why);
    void formRequested(const AssetKey& key, const std::string& path);
    /// Rows with a header were pasted, which go by their ids and not by their places.
    void sheetPasted(const QString& text);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    bool edit(const QModelIndex& index, EditTrigger trigger, QEvent* event) override;

private:
    void fillSelection(const std::string& text);
    void apply(const QString& verb, std::span<const sheets::CellEdit> edits);
    void copy() const;
    void paste();
    void fitColumns();

    Document& document_;
    AssetModel* model_;
};

}  // namespace foe
