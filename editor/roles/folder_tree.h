#pragma once

#include <QTreeWidget>

#include "roles/model_table.h"

namespace foe {

/// A project's registries and the folders in them, each with its number of models.
class FolderTree : public QTreeWidget {
    Q_OBJECT

public:
    FolderTree();

    /// The choice stays, if it is still there.
    void refresh(const Assets& assets);
    ModelScope scope() const;
    void choose(const ModelScope& scope);

signals:
    void scopeChanged();

private:
    struct Branch {
        ModelScope scope;
        QString label;
        std::size_t models = 0;

        bool operator==(const Branch&) const = default;
    };

    /// Each comes after the one that it is in.
    std::vector<Branch> branches_;
    std::vector<QTreeWidgetItem*> items_;
};

}  // namespace foe
