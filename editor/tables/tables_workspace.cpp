#include "tables/tables_workspace.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QFileDialog>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

#include "document/busy.h"
#include "document/document.h"
#include "io/failure.h"
#include "io/files.h"
#include "look/picker.h"
#include "look/widgets.h"
#include "project/editing.h"
#include "tables/asset_grid.h"

namespace foe {

TablesWorkspace::TablesWorkspace(Document& document)
    : document_(document),
      kinds_(new Picker("tableKind")),
      search_(new QLineEdit),
      ready_(new QCheckBox("Ready-made too")),
      grid_(new AssetGrid(document)),
      hint_(makeParagraph()) {
    kinds_->setFixedWidth(170);
    search_->setObjectName("tableSearch");
    search_->setPlaceholderText("Filter by id, name or tag");
    search_->setClearButtonEnabled(true);
    search_->setFixedWidth(240);
    document.watchInput(search_);
    ready_->setObjectName("tableReady");
    hint_->setObjectName("tableHint");
    QPushButton* import = makeButton("Import a sheet…", "importSheet");
    QPushButton* exporting = makeButton("Export as CSV…", "exportCsv");

    auto* card = new Card;
    QHBoxLayout* top = makeRow(nullptr, 10);
    for (QWidget* widget : std::initializer_list<QWidget*>{kinds_, search_, ready_})
        top->addWidget(widget);
    top->addStretch();
    top->addWidget(import);
    top->addWidget(exporting);
    card->body()->addLayout(top);
    card->body()->addWidget(grid_, 1);
    card->body()->addWidget(hint_);
    makeColumn(this)->addWidget(card);

    const auto filter = [this] { grid_->assets().filter(search_->text(), ready_->isChecked()); };
    connect(search_, &QLineEdit::textChanged, this, filter);
    connect(ready_, &QCheckBox::toggled, this, filter);
    connect(kinds_, &Picker::activated, this, [this] { showKind(parseKind(kinds_->key())); });
    connect(import, &QPushButton::clicked, this, &TablesWorkspace::importRequested);
    connect(exporting, &QPushButton::clicked, this, &TablesWorkspace::askToExport);
    connect(grid_, &AssetGrid::refused, this, &TablesWorkspace::showHint);
    connect(grid_, &AssetGrid::formRequested, this, &TablesWorkspace::formRequested);
    connect(grid_, &AssetGrid::sheetPasted, this,
            [this](const QString& text) { emit sheetPasted(text, kind()); });
    connect(&grid_->assets(), &AssetModel::modelReset, this, [this, exporting] {
        exporting->setEnabled(kind() < AssetKind::Sheet);
        showHint({});
    });
    for (const auto signal : {&Document::opened, &Document::edited}) {
        connect(&document, signal, this, [this] {
            if (isVisible()) refresh();
        });
    }
}

void TablesWorkspace::showEvent(QShowEvent* /*event*/) {
    refresh();
    grid_->setFocus();
}

void TablesWorkspace::refresh() {
    std::vector<Choice> kinds;
    for (const KindInfo& info : assetKinds()) {
        if (info.kind != AssetKind::Settings &&
            (info.kind == kind() || isOffered(document_.project().assets(), *info.row)))
            kinds.push_back({info.row->key, info.row->label});
    }
    kinds_->offer(kinds);
    kinds_->choose(infoOf(kind()).row->key);
    grid_->assets().refresh();
}

AssetKind TablesWorkspace::kind() const {
    return grid_->assets().kind();
}

void TablesWorkspace::showKind(AssetKind kind) {
    search_->clear();
    grid_->horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    grid_->assets().showKind(kind);
    refresh();
}

void TablesWorkspace::showHint(const QString& refusal) {
    setRole(hint_, refusal.isEmpty() ? TextRole::Muted : TextRole::Error);
    if (!refusal.isEmpty()) return hint_->setText("Nothing was changed. " + refusal);
    hint_->setText(grid_->assets().rowCount() == 0
                       ? "There are none to show. Import a sheet, or paste rows with their header."
                       : "Type to set every selected cell, or += 5, -= 10% or *= 1.2 to change "
                         "each. Delete resets. Ctrl+V pastes from a spreadsheet. "
                         "Grey is a default, or inherited.");
}

void TablesWorkspace::askToExport() {
    auto* dialog =
        new QFileDialog(this, "Export as CSV", qt(infoOf(kind()).row->key + ".csv"), "CSV (*.csv)");
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix("csv");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    const auto write = [this](const QString& file) {
        try {
            runWhileBusy(window(), "Exporting…", [&] {
                const std::string csv = sheets::csvOf(document_.project(), kind());
                if (csv.empty())
                    throw Failure("The project has none of its own to put in a sheet.");
                FileTransaction transaction;
                transaction.write(pathFrom(file.toStdString()), csv);
                transaction.commit();
                sheets::keepExportedCopy(document_.project(), kind(), csv);
            });
            emit document_.noticed("Wrote " + file + ".");
        } catch (const Failure& failure) {
            showFailure(this, "Nothing was exported.", failure.problems());
        }
    };
    connect(dialog, &QFileDialog::fileSelected, this, write, Qt::QueuedConnection);
    dialog->open();
}

}  // namespace foe
