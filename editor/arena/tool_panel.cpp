#include "arena/tool_panel.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPainter>
#include <QPushButton>
#include <QStackedLayout>
#include <QTableView>

#include "arena/agent_tool.h"
#include "arena/selection_page.h"
#include "document/document.h"
#include "field/field_painting.h"
#include "look/number_box.h"
#include "look/picker.h"
#include "roles/model_cells.h"
#include "roles/model_table.h"

namespace foe {
namespace {

QWidget* pageOf(const QString& help, std::initializer_list<QWidget*> parts,
                QWidget* growing = nullptr) {
    auto* page = new QWidget;
    QVBoxLayout* column = makeColumn(page);
    column->addWidget(makeParagraph(help));
    for (QWidget* part : parts) column->addWidget(part, part == growing ? 1 : 0);
    if (growing == nullptr) column->addStretch();
    return page;
}

QIcon swatchOf(const CombatRole* role) {
    QPixmap pixmap(40, 40);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    if (role != nullptr) paintRoleSwatch(painter, pixmap.rect(), *role);
    return pixmap;
}

}  // namespace

ToolPanel::ToolPanel(Document& document, ArenaEditor& editor)
    : Card("Select"),
      document_(document),
      editor_(editor),
      pictures_(document),
      pages_(new QStackedLayout),
      roles_(new QListWidget),
      heightNote_(makeParagraph(
          "The ruleset has Height off, so levels neither show nor count. Turn it on in Author.",
          TextRole::Warning)),
      models_(new ModelTable(document, this)),
      modelView_(makeModelView(document, *models_, pictures_, false)),
      search_(new QLineEdit),
      scan_(makeButton("Scan a folder of models first…", "scanForProps")) {
    auto* selection = new SelectionPage(document, editor);
    body()->addLayout(pages_, 1);
    // In the order of `ArenaTool`.
    for (QWidget* page : {static_cast<QWidget*>(selection), makePaintPage(), makeHeightPage(),
                          makePlacePage(), makeMarksPage(),
                          pageOf("Drag a rectangle over the place where a fight should be. "
                                 "Foecraft then counts its free tiles "
                                 "and lists its clutter, and a fight can start in it.",
                                 {})})
        pages_->addWidget(page);
    auto* agents = new AgentTool(document, editor);
    pages_->addWidget(agents);
    connect(agents, &AgentTool::sandboxRequested, this, &ToolPanel::sandboxRequested);
    auto* snaps = new QCheckBox("Snap props to half tiles");
    snaps->setObjectName("snap");
    snaps->setChecked(editor.brush().snaps);
    body()->addWidget(snaps);
    connect(snaps, &QCheckBox::toggled, this, [this](bool isOn) {
        editor_.changeBrush([&](ArenaBrush& brush) { brush.snaps = isOn; });
    });
    connect(selection, &SelectionPage::simulateRequested, this, &ToolPanel::simulateRequested);
    connect(&editor, &ArenaEditor::brushChanged, this, [this, snaps] {
        constexpr std::array kTitles{"Select",          "Paint",       "Height", "Place props",
                                     "Starts and goal", "Combat area", "Agents"};
        const ArenaTool tool = editor_.brush().tool;
        setHeading(kTitles[static_cast<std::size_t>(tool)]);
        snaps->setVisible(tool == ArenaTool::Select || tool == ArenaTool::Place);
        if (pages_->currentIndex() == static_cast<int>(tool)) return;
        pages_->setCurrentIndex(static_cast<int>(tool));
        refresh();
    });
}

QWidget* ToolPanel::makePaintPage() {
    roles_->setObjectName("paintRoles");
    roles_->setIconSize({20, 20});
    connect(roles_, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        if (item != nullptr)
            editor_.changeBrush([&](ArenaBrush& brush) {
                brush.role = item->data(Qt::UserRole).toString().toStdString();
            });
    });
    return pageOf("Drag to paint tiles. With Shift, a drag fills a rectangle.", {roles_}, roles_);
}

QWidget* ToolPanel::makeHeightPage() {
    auto* level = new NumberBox(0, 9, true);
    level->setObjectName("paintLevel");
    level->display(editor_.brush().level);
    connect(level, &NumberBox::valueChanged, this, [this](double value) {
        editor_.changeBrush([&](ArenaBrush& brush) { brush.level = static_cast<int>(value); });
    });
    auto* row = new QWidget;
    makeColumn(row)->addLayout(makeFieldLike("Level, from 0 to 9", level));
    return pageOf(
        "Drag to set the ground's level. A level is half a tile high, and a unit climbs one at a "
        "step.",
        {row, heightNote_});
}

QWidget* ToolPanel::makePlacePage() {
    search_->setObjectName("propSearch");
    search_->setPlaceholderText("Search models");
    search_->setClearButtonEnabled(true);
    document_.watchInput(search_);
    modelView_->setObjectName("propList");
    modelView_->setSelectionMode(QAbstractItemView::SingleSelection);
    modelView_->horizontalHeader()->hide();
    modelView_->setColumnWidth(ModelTable::Name, 200);
    for (const int column : {ModelTable::Role, ModelTable::Confidence, ModelTable::Reason})
        modelView_->hideColumn(column);
    connect(search_, &QLineEdit::textChanged, this, &ToolPanel::filterModels);
    connect(scan_, &QPushButton::clicked, this, &ToolPanel::scanRequested);
    connect(modelView_->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& index) {
                const Model* model = models_->modelAt(index.row());
                if (model == nullptr) return;
                editor_.changeBrush([&](ArenaBrush& brush) {
                    brush.prop.registry = models_->entryAt(index.row()).registryId;
                    brush.prop.model = model->file;
                });
            });
    return pageOf("Pick a model, and click to place a copy. R turns it by 90°, and Shift+R by 15°.",
                  {scan_, search_, modelView_}, modelView_);
}

QWidget* ToolPanel::makeMarksPage() {
    auto* marks = new QListWidget;
    marks->setObjectName("markKinds");
    // In the order of `TileMark`.
    marks->addItems({"The party starts here", "The enemies start here", "The place to reach"});
    marks->setCurrentRow(0);
    connect(marks, &QListWidget::currentRowChanged, this, [this](int row) {
        editor_.changeBrush(
            [&](ArenaBrush& brush) { brush.mark = static_cast<TileMark>(std::max(row, 0)); });
    });
    return pageOf(
        "Click a tile to mark it, and again to take the mark off. Units take their starts in "
        "order.",
        {marks}, marks);
}

void ToolPanel::refresh() {
    const Assets& assets = document_.project().assets();
    const ArenaTool tool = editor_.brush().tool;
    heightNote_->setVisible(!assets.ruleset().height);
    scan_->setVisible(assets.registries.empty());
    search_->setVisible(!assets.registries.empty());
    if (tool == ArenaTool::Place) {
        pictures_.reset();
        filterModels();
    }
    if (tool != ArenaTool::Paint) return;
    std::vector<Choice> roles = choicesIn(assets, Domain::CombatRole);
    roles.insert(roles.begin(), {"", "Open ground"});
    const auto chosen = std::ranges::find(roles, editor_.brush().role, &Choice::key);
    roles_->clear();
    for (const Choice& role : roles) {
        const CombatRole* asset = role.key.empty() ? nullptr : &assets.roles.at(role.key);
        auto* item = new QListWidgetItem(swatchOf(asset), qt(role.label), roles_);
        item->setData(Qt::UserRole, qt(role.key));
        item->setToolTip(
            tipOf(asset != nullptr ? qt(asset->description) : "Rubs out what is painted."));
    }
    roles_->setCurrentRow(chosen == roles.end() ? 0 : static_cast<int>(chosen - roles.begin()));
}

void ToolPanel::filterModels() {
    const PlacedProp wanted = editor_.brush().prop;
    models_->show({}, {search_->text().toStdString()});
    int row = std::max(0, models_->rowCount() - 1);
    while (row > 0 && (models_->modelAt(row)->file != wanted.model ||
                       models_->entryAt(row).registryId != wanted.registry))
        --row;
    editor_.changeBrush([](ArenaBrush& brush) { brush.prop.model.clear(); });
    modelView_->setCurrentIndex(models_->index(row, 0));
}

}  // namespace foe
