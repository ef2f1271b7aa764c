#pragma once

#include <unordered_set>

#include <QAbstractTableModel>

#include "project/scanning.h"

namespace foe {

class Document;

/// A registry and a folder in it. Either may be empty, for all.
struct ModelScope {
    std::string registry;
    /// It ends in a slash.
    std::string folder;

    bool operator==(const ModelScope&) const = default;
};

/// The entries of a project's registries that pass a filter, sorted, each with a tick.
class ModelTable : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { Name, Size, Role, Confidence, Reason, Columns };

    struct Entry {
        std::string registryId;
        std::size_t position = 0;

        auto operator<=>(const Entry&) const = default;
    };

    explicit ModelTable(const Document& document, QObject* parent = nullptr);

    /// These read the registries again. A model stays ticked while it is not shown.
    void show(ModelScope scope, ModelFilter filter);
    void refresh();
    void sort(int column, Qt::SortOrder order) override;

    const Entry& entryAt(int row) const { return rows_[row].entry; }
    /// -1 if it is not shown.
    int rowOf(const Entry& entry) const;
    /// Null once an edit has taken it away, until the next `refresh`.
    const Registry* registryAt(int row) const;
    const Model* modelAt(int row) const;

    ModelSelection ticked() const;
    std::size_t tickedRowCount() const;
    /// Ticks every row, or takes off every tick, shown or not.
    void tickAll(bool isTicked);
    ModelSelection selectionOf(std::span<const int> rows) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    struct Row {
        Entry entry;
        /// Tells whether an entry is still the same model.
        std::uint64_t identity = 0;
    };

    const Document& document_;
    ModelScope scope_;
    ModelFilter filter_;
    int sortColumn_ = Name;
    Qt::SortOrder order_ = Qt::AscendingOrder;
    std::vector<Row> rows_;
    std::unordered_set<std::uint64_t> ticked_;
};

}  // namespace foe
