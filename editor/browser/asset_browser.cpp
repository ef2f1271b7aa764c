#include "browser/asset_browser.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QToolButton>
#include <QTreeWidget>

#include "browser/asset_actions.h"
#include "document/document.h"
#include "look/picker.h"
#include "look/widgets.h"
#include "project/editing.h"

namespace foe {
namespace {

constexpr int kKeyRole = Qt::UserRole;
constexpr int kMarkRole = Qt::UserRole + 1;
constexpr int kLabelRole = Qt::UserRole + 2;

/// The same labels as in the pickers, which tell assets of one name apart.
std::map<AssetKey, std::string> labelsOf(const Assets& assets) {
    std::map<AssetKey, std::string> labels{{settingsKey(), infoOf(AssetKind::Settings).row->label}};
    for (const KindInfo& info : assetKinds()) {
        if (info.kind == AssetKind::Settings) continue;
        for (Choice& choice : choicesIn(assets, static_cast<Domain>(info.kind))) {
            labels[{info.kind, choice.key}] = std::move(choice.label);
        }
    }
    return labels;
}

}  // namespace

AssetBrowser::AssetBrowser(Document& document, const AssetActions& actions)
    : document_(document),
      search_(new QLineEdit),
      tree_(makeTable("assetTree")),
      noMatch_(makeParagraph("No asset has that in its name or id.")) {
    search_->setObjectName("assetSearch");
    search_->setPlaceholderText("Search assets");
    search_->setClearButtonEnabled(true);
    document.watchInput(search_);
    QToolButton* add = makeIconButton("add", "New asset", "newAsset");
    add->setMenu(actions.newMenu());
    add->setPopupMode(QToolButton::InstantPopup);
    tree_->setRootIsDecorated(true);
    tree_->setIndentation(14);
    tree_->setContextMenuPolicy(Qt::ActionsContextMenu);
    tree_->addActions({actions.rename(), actions.duplicate(), actions.remove()});

    auto* card = new Card;
    QHBoxLayout* top = makeRow(nullptr, 4);
    top->addWidget(search_);
    top->addWidget(add);
    card->body()->setContentsMargins(8, 10, 6, 8);
    card->body()->addLayout(top);
    card->body()->addWidget(noMatch_);
    card->body()->addWidget(tree_);
    QHBoxLayout* wizards = makeRow(nullptr, 4);
    for (const auto& [button, action] :
         {std::pair{makeButton("New style", "newStyle"), actions.newStyle()},
          {makeButton("New enemy", "newEnemy"), actions.newEnemy()}}) {
        wizards->addWidget(button);
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
    }
    card->body()->addLayout(wizards);
    makeColumn(this)->addWidget(card);
    layout()->setContentsMargins(kGap, kGap, 0, kGap);

    connect(&document, &Document::opened, this, &AssetBrowser::reset);
    connect(&document, &Document::edited, this, &AssetBrowser::refresh);
    connect(&document, &Document::saved, this, &AssetBrowser::refresh);
    connect(&document, &Document::selectionChanged, this, &AssetBrowser::showSelection);
    connect(search_, &QLineEdit::textChanged, this, &AssetBrowser::filter);
    connect(tree_, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem* item) {
        const QString key = item != nullptr ? item->data(0, kKeyRole).toString() : QString();
        if (!key.isEmpty()) document_.select(parseKey(key.toStdString()));
    });
    connect(tree_, &QTreeWidget::itemClicked, this, [](QTreeWidgetItem* item) {
        if (item->childCount() > 0) item->setExpanded(!item->isExpanded());
    });
    tree_->setExpandsOnDoubleClick(false);
    connect(search_, &QLineEdit::returnPressed, this, [this] {
        QTreeWidgetItemIterator first(
            tree_, QTreeWidgetItemIterator::NotHidden | QTreeWidgetItemIterator::Selectable);
        if (*first != nullptr) tree_->setCurrentItem(*first);
    });
}

void AssetBrowser::focusSearch() {
    search_->setFocus();
    search_->selectAll();
}

void AssetBrowser::reset() {
    {
        const QSignalBlocker treeBlocker(tree_);
        const QSignalBlocker searchBlocker(search_);
        tree_->clear();
        search_->clear();
    }
    items_.clear();
    marked_.clear();
    const auto addGroup = [&](const std::string& label) {
        auto* group = new QTreeWidgetItem(tree_, {qt(label)});
        group->setFlags(Qt::ItemIsEnabled);
        return group;
    };
    std::vector<KindInfo> kinds(assetKinds().begin(), assetKinds().end() - 1);
    // Rulesets are seldom touched, so they go last.
    std::ranges::rotate(kinds, kinds.begin() + 1);
    for (const KindInfo& info : kinds) {
        groups_[info.kind] = addGroup(info.row->label);
        if (info.kind != AssetKind::Profile) continue;
        readyStyles_ = addGroup("Ready styles");
        bossStyles_ = addGroup("Boss styles");
    }
    bossParts_ = addGroup("Parts of boss styles");
    refresh();
    for (QTreeWidgetItem* group : {groups_[AssetKind::Profile], groups_[AssetKind::Encounter]}) {
        group->setExpanded(true);
    }
}

QTreeWidgetItem* AssetBrowser::groupFor(const AssetKey& key) {
    const Assets& assets = document_.project().assets();
    if (!isReadyMade(assets, key) || key.kind == AssetKind::StateTree) return groups_[key.kind];
    if (key.kind != AssetKind::Profile) return bossParts_;
    return assets.profiles.at(key.id).phases.empty() ? readyStyles_ : bossStyles_;
}

QTreeWidgetItem* AssetBrowser::itemFor(const AssetKey& key) {
    QTreeWidgetItem*& item = items_[key];
    if (item != nullptr) return item;
    item = key.kind == AssetKind::Settings ? new QTreeWidgetItem(tree_)
                                           : new QTreeWidgetItem(groupFor(key));
    item->setData(0, kKeyRole, qt(keyText(key)));
    item->setToolTip(0, tipOf(qt(fileOf(key))));
    return item;
}

// Most edits change no name, and a large project must not be listed anew for each step of a drag.
void AssetBrowser::refresh() {
    if (std::exchange(listedRevision_, document_.namesRevision()) != document_.namesRevision())
        relist();
    const Project& project = document_.project();
    std::set<AssetKey> stale = std::exchange(marked_, project.folder().modified());
    marked_.merge(project.troubled());
    stale.insert(marked_.begin(), marked_.end());
    const QSignalBlocker blocker(tree_);
    for (const AssetKey& key : stale) {
        if (const auto item = items_.find(key); item != items_.end()) mark(key, *item->second);
    }
}

void AssetBrowser::mark(const AssetKey& key, QTreeWidgetItem& item) {
    const Project& project = document_.project();
    item.setText(
        0, item.data(0, kLabelRole).toString() + (project.folder().isModified(key) ? " •" : ""));
    const Problems& problems = project.problemsOf(key);
    const Severity worst = hasErrors(problems) ? Severity::Error : Severity::Warning;
    const QVariant sign = problems.empty() ? QVariant() : static_cast<int>(worst);
    if (sign == item.data(0, kMarkRole)) return;
    item.setData(0, kMarkRole, sign);
    item.setIcon(0, problems.empty() ? QIcon() : iconOf(worst));
}

void AssetBrowser::relist() {
    const Project& project = document_.project();
    {
        const QSignalBlocker blocker(tree_);
        std::erase_if(items_, [&](const auto& entry) {
            const bool gone = !project.folder().contains(entry.first);
            if (gone) delete entry.second;
            return gone;
        });
        std::set<QTreeWidgetItem*> unsorted;
        const std::map<AssetKey, std::string> labels = labelsOf(project.assets());
        for (const AssetKey& key : project.folder().keys()) {
            QTreeWidgetItem* item = itemFor(key);
            const bool isSettings = key.kind == AssetKind::Settings;
            const auto label = labels.find(key);
            const QString text = qt(label != labels.end() ? label->second : key.id);
            if (text == item->data(0, kLabelRole)) continue;
            if (!isSettings) unsorted.insert(item->parent());
            item->setData(0, kLabelRole, text);
            item->setText(0, text);
        }
        for (QTreeWidgetItem* group : unsorted) group->sortChildren(0, Qt::AscendingOrder);
    }
    filter();
    showSelection();
}

void AssetBrowser::filter() {
    const QString wanted = search_->text().trimmed();
    std::set<QTreeWidgetItem*> matching;
    for (const auto& [key, item] : items_) {
        const bool matches = item->text(0).contains(wanted, Qt::CaseInsensitive) ||
                             qt(key.id).contains(wanted, Qt::CaseInsensitive);
        if (item->isHidden() == matches) item->setHidden(!matches);
        if (matches) matching.insert(item->parent() != nullptr ? item->parent() : item);
    }
    for (int i = 0; i < tree_->topLevelItemCount(); ++i) {
        QTreeWidgetItem* group = tree_->topLevelItem(i);
        group->setHidden(!wanted.isEmpty() && !matching.contains(group));
        if (!wanted.isEmpty()) group->setExpanded(true);
    }
    for (const auto& [kind, group] : groups_) {
        const bool isUnused = kind == AssetKind::Sheet && group->childCount() == 0;
        if (wanted.isEmpty() &&
            (isUnused || !isOffered(document_.project().assets(), *infoOf(kind).row)))
            group->setHidden(true);
    }
    noMatch_->setVisible(matching.empty());
}

void AssetBrowser::showSelection() {
    const auto found = document_.selection() ? items_.find(*document_.selection()) : items_.end();
    QTreeWidgetItem* item = found != items_.end() ? found->second : nullptr;
    if (item == tree_->currentItem()) return;
    if (item != nullptr && item->isHidden()) search_->clear();
    const QSignalBlocker blocker(tree_);
    tree_->setCurrentItem(item);
    if (item != nullptr) tree_->scrollToItem(item);
}

}  // namespace foe
