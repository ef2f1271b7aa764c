#include "arena/selection_page.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QTreeWidget>

#include "assets/model_index.h"
#include "document/document.h"
#include "forms/asset_form.h"
#include "log/narration.h"
#include "look/widgets.h"

namespace foe {

SelectionPage::SelectionPage(Document& document, ArenaEditor& editor)
    : document_(document),
      editor_(editor),
      title_(makeParagraph({}, TextRole::Heading)),
      note_(makeParagraph()),
      form_(makeColumn()),
      listTitle_(makeLabel({}, TextRole::Heading)),
      list_(makeTable("selectionList")),
      turn_(makeButton("Rotate", "rotateProp")),
      simulate_(makeButton("Simulate here", "simulateArea", ButtonRole::Primary)),
      remove_(makeButton("Remove", "removeSelected")) {
    note_->setObjectName("selectionNote");
    list_->setMinimumHeight(30);
    list_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    QHBoxLayout* buttons = makeRow();
    for (QPushButton* button : {turn_, simulate_, remove_}) buttons->addWidget(button);
    QVBoxLayout* column = makeColumn(this);
    column->addWidget(title_);
    column->addWidget(note_);
    column->addLayout(form_);
    column->addLayout(buttons);
    column->addWidget(listTitle_);
    column->addWidget(list_, 1);

    connect(&editor, &ArenaEditor::selectionChanged, this, &SelectionPage::refresh);
    connect(turn_, &QPushButton::clicked, this, [this] { editor_.turn(90); });
    connect(remove_, &QPushButton::clicked, &editor, &ArenaEditor::removeSelected);
    connect(simulate_, &QPushButton::clicked, this, &SelectionPage::simulateRequested);
    connect(list_, &QTreeWidget::clicked, this, [this](const QModelIndex& index) {
        const auto [prop, area] = targets_[index.row()];
        editor_.select(prop, area);
    });
}

void SelectionPage::showForm(const std::string& path, std::vector<std::string> keys) {
    if (std::exchange(shown_, editor_.id() + path) == editor_.id() + path) return;
    clearLayout(form_);
    if (path.empty()) return;
    auto* form =
        new AssetForm(document_, {AssetKind::Arena, editor_.id()}, {path, std::move(keys), true});
    form->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Maximum);
    form_->addWidget(form);
    form->show();
}

void SelectionPage::addRow(const QString& text, std::optional<std::size_t> prop,
                           std::optional<std::size_t> area) {
    new QTreeWidgetItem(list_, {text});
    targets_.emplace_back(prop, area);
}

void SelectionPage::refresh() {
    if (!document_.isOpen()) return;
    const Assets& assets = document_.project().assets();
    const Arena& arena = editor_.arena();
    const std::optional<std::size_t> prop = editor_.selectedProp();
    const std::optional<std::size_t> area = editor_.selectedArea();
    title_->setVisible(prop || area);
    turn_->setVisible(prop.has_value());
    simulate_->setVisible(area.has_value());
    remove_->setVisible(prop || area);
    removeRows(list_);
    targets_.clear();
    listTitle_->clear();
    if (prop) {
        const Model* model = PropFinder(assets)(arena.props[*prop]).model;
        title_->setText(qt(modelName(arena.props[*prop].model)));
        note_->setText(
            model == nullptr ? "Its registry has no such model."
            : model->roleInEffect().empty()
                ? "Its model has no role."
                : qt("Its model's role is " +
                     displayName(assets, {AssetKind::CombatRole, model->roleInEffect()}) + "."));
        showForm("props." + std::to_string(*prop), {"x", "z", "rotation", "scale", "role"});
    } else if (area) {
        constexpr std::size_t kMostListed = 500;
        const AreaCheck& check = editor_.check();
        title_->setText(qt(arena.areas[*area].label()));
        note_->setText(qt(describe(check)));
        showForm("areas." + std::to_string(*area), {});
        listTitle_->setText(check.clutter.empty()
                                ? "No clutter"
                                : qt(counted(check.clutter.size(), "piece") + " of clutter"));
        for (const Clutter& one :
             std::span(check.clutter).first(std::min(check.clutter.size(), kMostListed)))
            addRow(QString("%1, at %2,%3").arg(qt(one.name)).arg(one.tile.x).arg(one.tile.y),
                   one.prop, one.prop ? std::nullopt : area);
    } else {
        note_->setText(
            "Click a prop or a combat area to edit it, and drag a prop to move it. R rotates, and "
            "Delete removes.");
        showForm({}, {});
        if (!arena.areas.empty()) listTitle_->setText("Combat areas");
        for (std::size_t i = 0; i < arena.areas.size(); ++i)
            addRow(qt(arena.areas[i].label()), {}, i);
    }
}

}  // namespace foe
