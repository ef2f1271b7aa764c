#include "roles/role_dialog.h"

#include <QAction>
#include <QBoxLayout>
#include <QListWidget>
#include <QPushButton>
#include <QScrollArea>

#include "browser/asset_actions.h"
#include "browser/kind_list.h"
#include "document/document.h"
#include "forms/asset_form.h"
#include "look/widgets.h"

namespace foe {

RoleDialog::RoleDialog(Document& document, AssetActions& actions, const std::string& first,
                       QWidget* parent)
    : QDialog(parent),
      document_(document),
      list_(new KindList(document, AssetKind::CombatRole)),
      form_(makeColumn()) {
    prepareDialog(this, "Combat roles", "roleDialog");
    list_->setObjectName("roleList");
    QPushButton* add = makeButton("New…", "newRole");
    connect(add, &QPushButton::clicked, this,
            [&actions] { actions.askToCreate(AssetKind::CombatRole); });
    auto* side = new Card;
    side->setFixedWidth(200);
    side->body()->addWidget(list_, 1);
    side->body()->addWidget(add);
    side->body()->addWidget(makeButton(actions.rename(), "renameRole"));
    side->body()->addWidget(makeButton(actions.remove(), "deleteRole"));
    auto* page = new Card;
    page->body()->addLayout(form_, 1);
    QHBoxLayout* row = makeRow();
    row->addWidget(side);
    row->addWidget(page, 1);
    auto* column = static_cast<QVBoxLayout*>(layout());
    column->addLayout(row, 1);
    column->addWidget(makeParagraph(
        "What a role does applies at once. Its words, shape and heights apply at the next scan."));
    addDialogButtons(this, "Close");
    for (QPushButton* button : findChildren<QPushButton*>()) button->setAutoDefault(false);
    // The window's own shortcuts do not reach a dialog.
    addAction("Undo", QKeySequence::Undo, &document.undoStack(), &QUndoStack::undo);
    addAction("Redo", Qt::CTRL | Qt::Key_Y, &document.undoStack(), &QUndoStack::redo);
    resize(880, 620);

    const std::map<std::string, CombatRole>& roles = document.project().assets().roles;
    if (!roles.empty())
        document.select(
            AssetKey{AssetKind::CombatRole, roles.contains(first) ? first : roles.begin()->first});
    connect(&document, &Document::selectionChanged, this, &RoleDialog::refresh);
    refresh();
}

void RoleDialog::refresh() {
    const std::optional<AssetKey>& key = document_.selection();
    const bool isRole = key && key->kind == AssetKind::CombatRole &&
                        document_.project().folder().body(*key) != nullptr;
    clearLayout(form_);
    form_->addWidget(
        isRole ? static_cast<QWidget*>(makeScroller(new AssetForm(document_, *key)))
               : makeEmptyState("No role is chosen", "Pick one on the left, or make a new one."));
}

}  // namespace foe
