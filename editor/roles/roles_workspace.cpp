#include "roles/roles_workspace.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QFileDialog>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollBar>
#include <QStackedLayout>
#include <QTableView>

#include "assets/model_index.h"
#include "document/busy.h"
#include "document/document.h"
#include "io/failure.h"
#include "io/files.h"
#include "log/narration.h"
#include "look/picker.h"
#include "project/level_import.h"
#include "roles/folder_tree.h"
#include "roles/model_card.h"
#include "roles/model_cells.h"
#include "roles/pack_card.h"
#include "roles/role_dialog.h"

namespace foe {
namespace {

/// No id has a slash. An empty key would be what the picker starts at.
constexpr const char* kNoRole = "/";

}  // namespace

RolesWorkspace::RolesWorkspace(Document& document, AssetActions& actions)
    : document_(document),
      actions_(actions),
      pictures_(document),
      table_(new ModelTable(document, this)),
      pages_(new QStackedLayout(this)),
      folders_(new FolderTree),
      search_(new QLineEdit),
      roleFilter_(new Picker("roleFilter")),
      stateFilter_(new Picker("stateFilter")),
      view_(makeModelView(document, *table_, pictures_, true)),
      count_(makeLabel({}, TextRole::Muted)),
      news_(makeParagraph()),
      tickAll_(new QCheckBox("Tick all")),
      role_(new Picker("roleToApply")),
      apply_(makeButton("Apply", "applyRole", ButtonRole::Primary)),
      accept_(makeButton("Accept suggestions", "acceptSuggestions")),
      forget_(makeButton("Remove what is gone", "removeGone")),
      modelCard_(new ModelCard(document, *table_, pictures_)),
      packCard_(new PackCard(document)) {
    QPushButton* first = makeButton("Scan a folder…", "scanFirstFolder", ButtonRole::Primary);
    connect(first, &QPushButton::clicked, this, [this] { scan({}); });
    Card* empty = makeEmptyState(
        "What does each prop mean in a fight?",
        "Scan a folder of glTF, GLB, OBJ or FBX models. Foecraft measures each one and suggests a "
        "role: "
        "cover, obstacle, hazard and so on.\nThe pack's own files are never changed.",
        first);
    empty->body()->insertWidget(empty->body()->indexOf(first) + 1,
                                makeRolesButton("editRolesFirst"), 0, Qt::AlignCenter);
    pages_->addWidget(empty);
    pages_->addWidget(makeBrowser());

    connect(&document, &Document::opened, this, [this] {
        news_->clear();
        search_->clear();
        table_->tickAll(false);
        pictures_.reset();
        refresh();
    });
    connect(&document, &Document::edited, this, [this] {
        news_->clear();
        pictures_.reset();
        refresh();
    });
    connect(folders_, &FolderTree::scopeChanged, this, &RolesWorkspace::filter);
    connect(table_, &ModelTable::dataChanged, this, &RolesWorkspace::followRows);
    // Queued, since no row is current just then, and hiding the model's card would move the focus.
    connect(table_, &ModelTable::modelReset, this, &RolesWorkspace::followRows,
            Qt::QueuedConnection);
    connect(view_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &RolesWorkspace::followRows);
    connect(packCard_, &PackCard::scanRequested, this, &RolesWorkspace::scan);
    connect(modelCard_, &ModelCard::roleChosen, this, [this](const std::string& role) {
        change("Set the role of", table_->selectionOf(std::array{view_->currentIndex().row()}),
               [&](const ModelSelection& one) { return withRole(document_.project(), one, role); });
    });
}

QPushButton* RolesWorkspace::makeRolesButton(const char* name) {
    QPushButton* button = makeButton("Edit the roles…", name, ButtonRole::Link);
    connect(button, &QPushButton::clicked, this, [this] {
        const Model* model = table_->modelAt(view_->currentIndex().row());
        (new RoleDialog(document_, actions_, model != nullptr ? model->roleInEffect() : "",
                        window()))
            ->open();
    });
    return button;
}

QWidget* RolesWorkspace::makeBrowser() {
    QPushButton* another = makeButton("Scan a folder…", "scanFolder");
    connect(another, &QPushButton::clicked, this, [this] { scan({}); });
    news_->setObjectName("scanNews");
    auto* packs = new Card("Packs");
    packs->setFixedWidth(216);
    packs->body()->addWidget(folders_, 1);
    packs->body()->addWidget(news_);
    packs->body()->addWidget(another);
    packs->body()->addWidget(makeRolesButton("editRoles"));

    view_->setObjectName("modelTable");
    view_->horizontalHeader()->setSortIndicator(ModelTable::Name, Qt::AscendingOrder);
    view_->setSortingEnabled(true);
    int column = 0;
    for (const int width : {250, 116, 122, 94}) view_->setColumnWidth(column++, width);
    auto* list = new Card;
    list->body()->addLayout(makeFilters());
    list->body()->addWidget(view_, 1);
    list->body()->addLayout(makeActions());

    auto* page = new QWidget;
    QVBoxLayout* side = makeColumn();
    for (QWidget* card : std::array<QWidget*, 2>{modelCard_, packCard_}) {
        card->setFixedWidth(290);
        side->addWidget(card, card == modelCard_ ? 1 : 0);
    }
    QHBoxLayout* row = makeRow(page);
    row->addWidget(packs);
    row->addWidget(list, 1);
    row->addLayout(side);
    return page;
}

QLayout* RolesWorkspace::makeFilters() {
    search_->setObjectName("modelSearch");
    search_->setPlaceholderText("Search models");
    search_->setClearButtonEnabled(true);
    document_.watchInput(search_);
    // In the order of `ModelFilter::State`.
    stateFilter_->offer({{"all", "All models"},
                         {"unassigned", "Unassigned"},
                         {"low", "Low confidence"},
                         {"manual", "Chosen by hand"},
                         {"failed", "Failed"},
                         {"gone", "Gone"}});
    stateFilter_->choose("all");
    stateFilter_->setToolTip(
        tipOf("An unassigned model goes by its suggestion, which each scan may change."));
    QHBoxLayout* row = makeRow();
    row->addWidget(search_, 1);
    connect(search_, &QLineEdit::textChanged, this, &RolesWorkspace::filter);
    for (Picker* picker : {roleFilter_, stateFilter_}) {
        picker->setFixedWidth(150);
        row->addWidget(picker);
        connect(picker, &Picker::activated, this, &RolesWorkspace::filter);
    }
    return row;
}

QLayout* RolesWorkspace::makeActions() {
    tickAll_->setObjectName("tickAll");
    count_->setObjectName("modelCount");
    count_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    role_->setFixedWidth(140);
    accept_->setToolTip(
        tipOf("Make each one's suggestion its role, so that scanning again leaves it alone."));
    connect(tickAll_, &QCheckBox::clicked, table_, &ModelTable::tickAll);
    connect(apply_, &QPushButton::clicked, this, [this] {
        change("Set the role of", chosen(), [this](const ModelSelection& some) {
            return withRole(document_.project(), some, role_->key() == kNoRole ? "" : role_->key());
        });
    });
    for (const auto& [button, verb, edit] :
         {std::tuple{accept_, "Accept the suggestion for", &withSuggestionsAccepted},
          {forget_, "Remove", &withoutGone}}) {
        connect(button, &QPushButton::clicked, this, [this, verb, edit] {
            change(verb, chosen(),
                   [&](const ModelSelection& some) { return edit(document_.project(), some); });
        });
    }
    QHBoxLayout* row = makeRow();
    row->setContentsMargins(6, 0, 0, 0);
    row->addWidget(tickAll_);
    row->addWidget(count_, 1);
    for (QWidget* part : std::array<QWidget*, 4>{forget_, accept_, role_, apply_})
        row->addWidget(part);
    return row;
}

void RolesWorkspace::showEvent(QShowEvent* /*event*/) {
    pictures_.reset();
    refresh();
}

void RolesWorkspace::showRegistry(const std::string& id) {
    refresh();
    folders_->choose({id});
}

void RolesWorkspace::refresh() {
    if (!isVisible() || !document_.isOpen()) return;
    const Assets& assets = document_.project().assets();
    pages_->setCurrentIndex(assets.registries.empty() ? 0 : 1);
    const ModelScope scope = folders_->scope();
    const std::string role = roleFilter_->key();
    folders_->refresh(assets);
    std::vector<Choice> roles = choicesIn(assets, Domain::CombatRole);
    roles.push_back({kNoRole, "Unassigned"});
    role_->offer(roles);
    roles.pop_back();
    roles.insert(roles.begin(), {"", "Any role"});
    roleFilter_->offer(roles);
    if (scope != folders_->scope() || role != roleFilter_->key()) return filter();

    const int row = view_->currentIndex().row();
    const int scrolled = view_->verticalScrollBar()->value();
    const ModelTable::Entry current = row >= 0 ? table_->entryAt(row) : ModelTable::Entry();
    table_->refresh();
    // If it has left the filter, the one that has taken its place is next to be reviewed.
    const int now = table_->rowOf(current);
    view_->setCurrentIndex(
        table_->index(now >= 0 ? now : std::min(row, table_->rowCount() - 1), 0));
    view_->verticalScrollBar()->setValue(scrolled);
    followRows();
}

void RolesWorkspace::filter() {
    if (!document_.isOpen()) return;
    table_->show(folders_->scope(),
                 {search_->text().toStdString(), roleFilter_->key(),
                  static_cast<ModelFilter::State>(stateFilter_->currentIndex())});
    view_->setCurrentIndex(table_->index(0, 0));
    view_->scrollToTop();
    followRows();
}

ModelSelection RolesWorkspace::chosen() const {
    if (ModelSelection ticked = table_->ticked(); !ticked.empty()) return ticked;
    std::vector<int> rows;
    for (const QItemSelectionRange& range : view_->selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row) {
            if (table_->modelAt(row) != nullptr) rows.push_back(row);
        }
    }
    return table_->selectionOf(rows);
}

std::vector<const Model*> RolesWorkspace::modelsOf(const ModelSelection& selection) const {
    std::vector<const Model*> models;
    for (const auto& [id, positions] : selection) {
        const Registry& registry = document_.project().assets().registries.at(id);
        for (const std::size_t at : positions) models.push_back(&registry.models[at]);
    }
    return models;
}

void RolesWorkspace::followRows() {
    if (!document_.isOpen()) return;
    const std::size_t ticked = table_->tickedRowCount();
    const bool areTicked = !table_->ticked().empty();
    const std::vector<const Model*> models = modelsOf(chosen());
    const auto shown = static_cast<std::size_t>(table_->rowCount());
    tickAll_->setChecked(ticked == shown && shown > 0);
    if (areTicked && ticked < models.size()) {
        count_->setText(
            QString("%1 ticked, %2 not shown").arg(models.size()).arg(models.size() - ticked));
    } else if (models.empty()) {
        count_->setText(shown == 0 ? "No model matches." : qt(counted(shown, "model")));
    } else {
        count_->setText(QString("%1 of %2 %3")
                            .arg(models.size())
                            .arg(qt(counted(shown, "model")), areTicked ? "ticked" : "selected"));
    }
    apply_->setEnabled(!models.empty());
    accept_->setEnabled(!models.empty());
    const bool areGone = !models.empty() && std::ranges::all_of(models, &Model::gone);
    forget_->setVisible(areGone);
    accept_->setVisible(!areGone);
    const int row = view_->currentIndex().row();
    modelCard_->showRow(row);
    packCard_->showRegistry(table_->modelAt(row) != nullptr ? table_->entryAt(row).registryId
                                                            : folders_->scope().registry);
}

void RolesWorkspace::change(
    const QString& verb, const ModelSelection& models,
    const std::function<Project::Changes(const ModelSelection&)>& changesFor) {
    const std::vector<const Model*> all = modelsOf(models);
    const QString what =
        all.size() == 1 ? qt(modelName(all[0]->file)) : qt(counted(all.size(), "model"));
    try {
        Project::Changes changes = changesFor(models);
        if (models == table_->ticked()) table_->tickAll(false);
        document_.change(verb + " " + what, std::move(changes));
    } catch (const Failure& failure) {
        showFailure(this, "Nothing was changed.", failure.problems());
    }
}

void RolesWorkspace::scan(const ScanRequest& request) {
    if (request.folder.empty()) {
        auto* dialog = new QFileDialog(this, "Scan a folder of models");
        dialog->setFileMode(QFileDialog::Directory);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        connect(
            dialog, &QFileDialog::fileSelected, this,
            [this, asked = request](const QString& folder) mutable {
                asked.folder = pathFrom(folder.toStdString());
                scan(asked);
            },
            Qt::QueuedConnection);
        dialog->open();
        return;
    }
    if (!request.registry.empty() && isLevel(request.folder)) {
        emit importRequested(qt(textOf(request.folder)), {.scale = request.scale});
        followRows();
        return;
    }
    ScanPlan plan;
    pictures_.reset(true);
    try {
        const auto work = [&, project = document_.project()](const ProgressHook& progress) {
            plan = planScan(project, request, progress);
        };
        if (runUnlessCancelled(window(), "Measuring the models…", work)) {
            if (!plan.changes.empty())
                document_.change("Scan " + qt(plan.key.id), std::move(plan.changes));
            if (request.registry.empty()) showRegistry(plan.key.id);
            news_->setText(qt(summaryOf(plan)));
        }
    } catch (const Failure& failure) {
        showFailure(this, "Nothing was scanned.", failure.problems());
    }
    pictures_.reset();
    followRows();
    update();
}

}  // namespace foe
