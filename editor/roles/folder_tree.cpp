#include "roles/folder_tree.h"

#include <QHeaderView>

#include "look/theme.h"
#include "look/widgets.h"

namespace foe {

FolderTree::FolderTree() {
    setObjectName("folderTree");
    setColumnCount(2);
    setHeaderHidden(true);
    setIndentation(14);
    setUniformRowHeights(true);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    connect(this, &QTreeWidget::currentItemChanged, this, &FolderTree::scopeChanged);
}

void FolderTree::refresh(const Assets& assets) {
    std::vector<Branch> branches{{{}, "All packs"}};
    for (const auto& [id, registry] : assets.registries) {
        branches[0].models += registry.models.size();
        branches.push_back(
            {{id}, qt(displayName(assets, {AssetKind::Registry, id})), registry.models.size()});
        std::map<std::string_view, std::size_t> counts;
        for (const Model& model : registry.models) {
            for (std::size_t end = 0; (end = model.file.find('/', end) + 1) > 0;)
                ++counts[std::string_view(model.file).substr(0, end)];
        }
        // A folder that has every model says nothing.
        for (const auto& [folder, count] : counts) {
            const std::string_view path = folder.substr(0, folder.size() - 1);
            if (count < registry.models.size())
                branches.push_back(
                    {{id, std::string(folder)}, qt(path.substr(path.rfind('/') + 1)), count});
        }
    }
    if (branches == branches_) return;

    const ModelScope chosen = scope();
    const QSignalBlocker blocker(this);
    items_.clear();
    clear();
    branches_ = std::move(branches);
    std::vector<std::size_t> open;
    for (const Branch& branch : branches_) {
        const auto holds = [&](const ModelScope& outer) {
            return outer.registry == branch.scope.registry &&
                   branch.scope.folder.starts_with(outer.folder);
        };
        while (!open.empty() && !holds(branches_[open.back()].scope)) open.pop_back();
        auto* item = new QTreeWidgetItem(open.empty() ? invisibleRootItem() : items_[open.back()],
                                         {branch.label, QString::number(branch.models)});
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        item->setForeground(1, theme().faint);
        item->setToolTip(0, tipOf(branch.label));
        item->setExpanded(open.empty());
        open.push_back(items_.size());
        items_.push_back(item);
    }
    choose(chosen);
}

ModelScope FolderTree::scope() const {
    const auto found = std::ranges::find(items_, currentItem());
    return found == items_.end() ? ModelScope() : branches_[found - items_.begin()].scope;
}

void FolderTree::choose(const ModelScope& scope) {
    const auto found = std::ranges::find(branches_, scope, &Branch::scope);
    setCurrentItem(items_[found == branches_.end() ? 0 : found - branches_.begin()]);
}

}  // namespace foe
