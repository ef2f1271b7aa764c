#include "author/fields_page.h"

#include <QBoxLayout>
#include <QLabel>
#include <QScrollArea>
#include <QScrollBar>
#include <QTimer>
#include <QTreeWidget>

#include "assets/path.h"
#include "author/arena_preview.h"
#include "document/document.h"
#include "forms/asset_form.h"
#include "look/widgets.h"
#include "plot/weights_plot.h"
#include "project/formula_help.h"

namespace foe {

FieldsPage::FieldsPage(Document& document)
    : document_(document),
      key_(*document.selection()),
      form_(new AssetForm(document, key_)),
      scroller_(makeScroller(form_)) {
    auto* formCard = new Card;
    formCard->body()->setContentsMargins(12, 10, 4, 4);
    formCard->body()->addWidget(scroller_);
    formCard->setMinimumWidth(555);
    const bool hasPicture = key_.kind == AssetKind::Profile || key_.kind == AssetKind::Arena ||
                            key_.kind == AssetKind::Encounter || key_.kind == AssetKind::Pin;
    QHBoxLayout* columns = makeRow(this);
    columns->addWidget(formCard, hasPicture ? 1 : 2);
    columns->addLayout(makeSidePanels(), 1);

    connect(form_, &AssetForm::fieldFocused, this, &FieldsPage::explainField);
    connect(&document, &Document::edited, this, &FieldsPage::refresh);
    explainField({});
    refresh();
}

QLayout* FieldsPage::makeSidePanels() {
    QVBoxLayout* column = makeColumn();
    if (key_.kind == AssetKind::Profile) {
        plotCard_ = new Card("Weights", "with their values at the previewed intelligence");
        plot_ = new WeightsPlot;
        plot_->setIntelligence(document_.intelligence());
        plotCard_->body()->addWidget(plot_, 1);
        column->addWidget(plotCard_, 4);
        connect(plot_, &WeightsPlot::picked, this, &FieldsPage::goToField);
        connect(&document_, &Document::intelligenceChanged, this,
                [this] { plot_->setIntelligence(document_.intelligence()); });
    }
    arena_ = new ArenaPreview;
    column->addWidget(arena_, 4);

    helpCard_ = new Card("Help");
    help_ = makeParagraph();
    help_->setObjectName("fieldHelp");
    help_->setAlignment(Qt::AlignTop);
    help_->setMinimumHeight(36);
    helpCard_->body()->addWidget(help_);
    column->addWidget(helpCard_);

    usersCard_ = new Card("Used by");
    users_ = makeTable("userList");
    users_->setColumnCount(2);
    users_->setColumnWidth(0, 220);
    users_->setMinimumHeight(24);
    users_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    usersCard_->body()->addWidget(users_, 1);
    column->addWidget(usersCard_, 1);
    connect(users_, &QTreeWidget::itemClicked, this, [this](QTreeWidgetItem* item) {
        document_.select(parseKey(item->data(0, Qt::UserRole).toString().toStdString()));
    });
    return column;
}

void FieldsPage::refresh() {
    const Project& project = document_.project();
    if (document_.selection() != key_ || project.folder().body(key_) == nullptr) return;
    if (plot_ != nullptr) plot_->setScalars(scalarsOf(project, key_.id));
    arena_->showAsset(project, key_);
    refreshUsers();
}

void FieldsPage::refreshUsers() {
    const std::vector<AssetKey> users = document_.project().usersOf(key_);
    users_->clear();
    for (const AssetKey& user : users) {
        auto* item = new QTreeWidgetItem(
            users_,
            {qt(displayName(document_.project().assets(), user)), qt(infoOf(user.kind).singular)});
        item->setData(0, Qt::UserRole, qt(keyText(user)));
    }
    usersCard_->setHeading("Used by", users.empty() ? "no other asset" : "");
}

void FieldsPage::explainField(const std::string& path) {
    const KindInfo& info = infoOf(key_.kind);
    const Assets& assets = document_.project().assets();
    if (plot_ != nullptr) plot_->highlight(path);
    const Field* field = fieldAt(*info.type, path);
    if (field == nullptr) {
        const std::span<const std::string> aliases = aliasesOf(assets, key_);
        helpCard_->setHeading(qt(nameFromId(info.singular)), qt(fileOf(key_)));
        help_->setText(
            qt(info.row->help +
               " Click a field to see what it does. A grey label means that the value is inherited "
               "or the default." +
               (aliases.empty() ? ""
                                : " Games can still call it " +
                                      join({aliases.begin(), aliases.end()}, " or ") + ".")));
        return;
    }
    const Type& type = **typeAt(*info.type, path);
    helpCard_->setHeading(qt(field->label), qt(path));
    help_->setText(
        qt(field->help +
           (type.kind == FieldKind::Formula ? "\n\n" + formulaNames(assets, type.scope) : "")));
}

void FieldsPage::goToField(const std::string& path) {
    QWidget* editor = form_->focusField(path);
    // A form that has only just been made has no geometry until the event loop lays it out.
    QTimer::singleShot(0, editor,
                       [this, editor] { scroller_->ensureWidgetVisible(editor, 0, 80); });
}

void FieldsPage::goToSection(const std::string& key) {
    const QWidget* row = form_->focusField(key)->parentWidget();
    scroller_->verticalScrollBar()->setValue(row->mapTo(form_, QPoint()).y());
}

}  // namespace foe
