#include "browser/rename_dialog.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

#include "document/document.h"
#include "io/failure.h"
#include "log/narration.h"
#include "look/widgets.h"
#include "project/editing.h"

namespace foe {
namespace {

std::string typedIn(const QLineEdit* line) {
    return line->text().trimmed().toStdString();
}

}  // namespace

RenameDialog::RenameDialog(Document& document, AssetKey key, QWidget* parent)
    : QDialog(parent),
      document_(document),
      key_(std::move(key)),
      name_(new QLineEdit(qt(displayName(document.project().assets(), key_)))),
      id_(new QLineEdit(qt(key_.id))),
      effect_(makeParagraph()),
      confirm_(makeButton("Rename", "confirmRename", ButtonRole::Primary)) {
    setWindowTitle("Rename " + name_->text());
    setAttribute(Qt::WA_DeleteOnClose);
    setFixedWidth(420);
    name_->setObjectName("newName");
    name_->selectAll();
    id_->setObjectName("newId");
    effect_->setObjectName("renameEffect");
    effect_->setMinimumHeight(52);
    effect_->setAlignment(Qt::AlignTop);
    QPushButton* cancel = makeButton("Cancel", "cancelRename");
    QHBoxLayout* buttons = makeRow();
    buttons->addStretch();
    buttons->addWidget(cancel);
    buttons->addWidget(confirm_);
    QVBoxLayout* column = makeColumn(this, 6);
    column->setContentsMargins(16, 14, 16, 14);
    column->addWidget(makeLabel("Name", TextRole::Muted));
    column->addWidget(name_);
    column->addWidget(makeLabel("Id, which its file and your game use", TextRole::Muted));
    column->addWidget(id_);
    column->addWidget(effect_);
    column->addLayout(buttons);
    confirm_->setDefault(true);

    connect(name_, &QLineEdit::textEdited, this, [this] {
        const bool isSameName =
            lowerCase(typedIn(name_)) == lowerCase(displayName(document_.project().assets(), key_));
        if (!id_->isModified()) id_->setText(qt(isSameName ? key_.id : idFromName(typedIn(name_))));
        check();
    });
    connect(id_, &QLineEdit::textEdited, this, &RenameDialog::check);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(confirm_, &QPushButton::clicked, this, &QDialog::accept);
    check();
}

void RenameDialog::check() {
    const Project& project = document_.project();
    const std::size_t users = project.usersOf(key_).size();
    std::string text = "The id stays, so nothing else changes.";
    if (typedIn(id_) != key_.id)
        text = (users > 0 ? "It is updated in " + counted(users, "other asset") + ". " : "") +
               "A game can still ask for it as " + key_.id + ".";
    bool isSound = !typedIn(name_).empty();
    try {
        requireFreeId(project, {key_.kind, typedIn(id_)}, key_.id);
    } catch (const Failure& failure) {
        text = describe(failure.problems());
        isSound = false;
    }
    effect_->setText(qt(typedIn(name_).empty() ? "Give it a name." : text));
    setRole(effect_, isSound ? TextRole::Muted : TextRole::Error);
    confirm_->setEnabled(isSound);
}

void RenameDialog::accept() {
    if (!confirm_->isEnabled()) return;
    document_.rename(key_, typedIn(name_), typedIn(id_));
    QDialog::accept();
}

}  // namespace foe
