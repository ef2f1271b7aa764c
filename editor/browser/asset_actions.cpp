#include "browser/asset_actions.h"

#include <QAction>
#include <QInputDialog>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>

#include "base/text.h"
#include "browser/rename_dialog.h"
#include "document/document.h"
#include "look/widgets.h"
#include "project/editing.h"
#include "wizard/enemy_wizard.h"
#include "wizard/style_wizard.h"

namespace foe {

AssetActions::AssetActions(Document& document, QWidget* window)
    : QObject(window),
      document_(document),
      window_(window),
      newMenu_(new QMenu("&New asset", window)),
      rename_(new QAction("Re&name…", this)),
      duplicate_(new QAction("D&uplicate…", this)),
      remove_(new QAction("&Delete…", this)) {
    const auto run = [this](Wizard* wizard) {
        connect(wizard, &QDialog::accepted, this, &AssetActions::created);
        wizard->open();
    };
    newStyle_ = newMenu_->addAction("&Style wizard…", Qt::CTRL | Qt::SHIFT | Qt::Key_N, this,
                                    [this, run] { run(new StyleWizard(document_, window_)); });
    newEnemy_ = newMenu_->addAction("&Enemy wizard…", Qt::CTRL | Qt::SHIFT | Qt::Key_E, this,
                                    [this, run] { run(new EnemyWizard(document_, window_)); });
    newMenu_->addSeparator();
    for (const KindInfo& info : assetKinds()) {
        // A pin is made from a decision, in Debug, a registry by a scan, and a sheet by an import.
        if (info.kind == AssetKind::Settings || !isShipped(info.kind) ||
            info.kind == AssetKind::Registry)
            continue;
        QAction* action = newMenu_->addAction(qt(nameFromId(info.singular)) + "…", this,
                                              [this, kind = info.kind] { askToCreate(kind, {}); });
        action->setObjectName(qt("new " + info.singular));
        connect(newMenu_, &QMenu::aboutToShow, action, [this, action, &info] {
            action->setVisible(isOffered(document_.project().assets(), *info.row));
        });
    }
    rename_->setObjectName("rename");
    rename_->setShortcut(Qt::Key_F2);
    connect(rename_, &QAction::triggered, this,
            [this] { (new RenameDialog(document_, *document_.selection(), window_))->open(); });
    duplicate_->setObjectName("duplicate");
    duplicate_->setShortcut(Qt::CTRL | Qt::Key_D);
    remove_->setObjectName("delete");
    remove_->setShortcut(QKeySequence::Delete);
    remove_->setShortcutContext(Qt::WidgetShortcut);
    connect(duplicate_, &QAction::triggered, this,
            [this] { askToCreate(document_.selection()->kind, document_.selection()->id); });
    connect(remove_, &QAction::triggered, this, &AssetActions::askToRemove);
    connect(&document, &Document::selectionChanged, this, &AssetActions::updateEnabled);
    connect(&document, &Document::edited, this, &AssetActions::updateEnabled);
    connect(&document, &Document::opened, this, &AssetActions::updateEnabled);
    updateEnabled();
}

void AssetActions::updateEnabled() {
    const std::optional<AssetKey>& key = document_.selection();
    const bool isAsset = key && key->kind != AssetKind::Settings;
    newMenu_->setEnabled(document_.isOpen());
    newStyle_->setEnabled(document_.isOpen());
    newEnemy_->setEnabled(document_.isOpen());
    rename_->setEnabled(isAsset && document_.isEditable(*key));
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
    dialog->findChild<QLineEdit*>()->selectAll();
}

void AssetActions::askToRemove() {
    const AssetKey key = *document_.selection();
    const Project& project = document_.project();
    const QString name = qt(displayName(project.assets(), key));
    QStringList users;
    for (const AssetKey& user : project.usersOf(key))
        users << qt(displayName(project.assets(), user) + " (" + infoOf(user.kind).singular + ")");
    QMessageBox* box = makeQuestion(
        window_,
        "Delete " + name + "?\n\n" +
            (users.isEmpty() ? "Nothing uses it."
                             : "These use it, and will have an error until you change them:" +
                                   indentedList(users)));
    QPushButton* confirm = addAnswer(box, "Delete", "confirmDelete");
    QPushButton* cancel = addAnswer(box, "Cancel", "cancelDelete");
    box->setDefaultButton(cancel);
    box->setEscapeButton(cancel);
    connect(confirm, &QPushButton::clicked, this,
            [this, key, name] { document_.change("Delete " + name, {{key, std::nullopt}}); });
    box->open();
}

}  // namespace foe
