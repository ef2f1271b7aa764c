#include "browser/asset_actions.h"

#include <QAction>
#include <QInputDialog>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>

#include "base/text.h"
#include "document/document.h"
#include "look/widgets.h"
#include "project/editing.h"

namespace foe {

AssetActions::AssetActions(Document& document, QWidget* window)
    : QObject(window),
      document_(document),
      window_(window),
      newMenu_(new QMenu("&New asset", window)),
      duplicate_(new QAction("D&uplicate…", this)),
      remove_(new QAction("&Delete…", this)) {
    for (const KindInfo& info : assetKinds()) {
        if (info.kind == AssetKind::Settings) continue;
        QAction* action = newMenu_->addAction(qt(nameFromId(info.singular)) + "…", this,
                                              [this, kind = info.kind] { askToCreate(kind, {}); });
        action->setObjectName(qt("new " + info.singular));
    }
    duplicate_->setObjectName("duplicate");
    duplicate_->setShortcut(Qt::CTRL | Qt::Key_D);
    remove_->setObjectName("delete");
    connect(duplicate_, &QAction::triggered, this,
            [this] { askToCreate(document_.selection()->kind, document_.selection()->id); });
    connect(remove_, &QAction::triggered, this, &AssetActions::askToRemove);
    connect(&document, &Document::selectionChanged, this, &AssetActions::updateEnabled);
    connect(&document, &Document::opened, this, &AssetActions::updateEnabled);
    updateEnabled();
}

void AssetActions::updateEnabled() {
    const std::optional<AssetKey>& key = document_.selection();
    const bool isAsset = key && key->kind != AssetKind::Settings;
    newMenu_->setEnabled(document_.isOpen());
    duplicate_->setEnabled(isAsset && document_.project().folder().body(*key) != nullptr);
    remove_->setEnabled(isAsset && document_.isEditable(*key));
}

void AssetActions::askToCreate(AssetKind kind, const std::string& from) {
    const QString singular = qt(infoOf(kind).singular);
    auto* dialog = new QInputDialog(window_);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle("New " + singular);
    dialog->setLabelText("Name of the new " + singular);
    dialog->setOkButtonText("Create");
    dialog->setTextValue(from.empty() ? "New " + singular
                                      : "My " + qt(lowerCase(displayName(
                                                    document_.project().assets(), {kind, from}))));
    dialog->resize(380, 0);
    connect(dialog, &QInputDialog::textValueSelected, this,
            [this, kind, from, singular](const QString& typed) {
                const QString name =
                    typed.trimmed().isEmpty() ? "New " + singular : typed.trimmed();
                document_.create(kind, name.toStdString(), from);
                emit created();
            });
    dialog->open();
}

void AssetActions::askToRemove() {
    const AssetKey key = *document_.selection();
    const Project& project = document_.project();
    const QString name = qt(displayName(project.assets(), key));
    constexpr std::size_t kMostListed = 12;
    const std::vector<AssetKey> users = project.usersOf(key);
    QString text = "Delete " + name + "?\n\n";
    text += users.empty() ? "Nothing uses it."
                          : "These use it, and will have an error until you change them:";
    for (std::size_t i = 0; i < std::min(users.size(), kMostListed); ++i) {
        text += "\n    " + qt(displayName(project.assets(), users[i]) + " (" +
                              infoOf(users[i].kind).singular + ")");
    }
    if (users.size() > kMostListed)
        text += QString("\n    and %1 more").arg(users.size() - kMostListed);

    auto* box = new QMessageBox(QMessageBox::NoIcon, "Delete", text, QMessageBox::Cancel, window_);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    QPushButton* confirm = box->addButton("Delete", QMessageBox::AcceptRole);
    confirm->setObjectName("confirmDelete");
    box->setDefaultButton(QMessageBox::Cancel);
    connect(confirm, &QPushButton::clicked, this,
            [this, key, name] { document_.change("Delete " + name, {{key, std::nullopt}}); });
    box->open();
}

}  // namespace foe
