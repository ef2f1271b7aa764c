#pragma once

#include <QAbstractTableModel>

#include "sheets/cell_edits.h"

namespace foe {

class Document;

/// The assets of one kind, a row each, with the values that take effect. The rows' headers are the
/// ids. It only shows: edits go through the document.
class AssetModel : public QAbstractTableModel {
public:
    explicit AssetModel(const Document& document, QObject* parent)
        : QAbstractTableModel(parent), document_(document) {}

    AssetKind kind() const { return kind_; }
    void showKind(AssetKind kind);
    /// Only those with this in their id, name or tags; and the ready ones only if asked for.
    void filter(const QString& wanted, bool showsReady);
    /// After an edit. The rows keep their order, unless assets or columns have come or gone.
    void refresh();

    const AssetKey& keyAt(int row) const { return keys_[row]; }
    const sheets::TableColumn& columnAt(int column) const { return columns_[column]; }
    /// Whether its value is too rich to be typed, and is edited in a form.
    bool needsForm(const QModelIndex& index) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    /// Column -1 is the id.
    void sort(int column, Qt::SortOrder order) override;

private:
    const Value& effectiveOf(const AssetKey& key) const;
    Value valueOf(const AssetKey& key, const std::string& path) const;
    QString textOf(const AssetKey& key, const sheets::TableColumn& column) const;
    const Problem* problemAt(const QModelIndex& index) const;
    std::vector<AssetKey> wantedKeys() const;
    std::vector<sheets::TableColumn> wantedColumns(std::span<const AssetKey> keys) const;
    void relist();

    const Document& document_;
    AssetKind kind_ = AssetKind::Unit;
    QString wanted_;
    bool showsReady_ = false;
    std::string sortPath_;
    Qt::SortOrder order_ = Qt::AscendingOrder;
    std::vector<AssetKey> keys_;
    std::vector<sheets::TableColumn> columns_;
    /// Worked out only for the rows that are looked at.
    mutable std::map<std::string, Value> effective_;
};

}  // namespace foe
