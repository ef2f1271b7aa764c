#include "transfer/import_action.h"

#include <QBoxLayout>
#include <QDialog>
#include <QFileDialog>
#include <QFileInfo>
#include <QHeaderView>
#include <QLabel>
#include <QPointer>
#include <QProgressDialog>
#include <QPushButton>
#include <QTreeWidget>

#include "document/document.h"
#include "io/files.h"
#include "log/narration.h"
#include "look/widgets.h"
#include "project/editing.h"
#include "transfer/map_import_dialog.h"
#include "transfer/sheet_import_dialog.h"

namespace foe {
namespace {

QTreeWidget* makeSkippedTree(const std::vector<Skipped>& skipped) {
    QTreeWidget* tree = makeTable("skippedList");
    tree->setRootIsDecorated(true);
    for (const auto& [why, group] : byReason(skipped)) {
        auto* reason = new QTreeWidgetItem(tree, {QString("%1 × ").arg(group.size()) + qt(why)});
        reason->setToolTip(0, tipOf(qt(why)));
        for (const Skipped* one : group)
            new QTreeWidgetItem(reason, {qt(one->id + ": " + one->what)});
    }
    return tree;
}

}  // namespace

ImportAction::ImportAction(Document& document, const Plugins& plugins, QWidget* window)
    : document_(document), plugins_(plugins), window_(window) {}

void ImportAction::askForFile() {
    auto* dialog = new QFileDialog(
        window_,
        "Import a spreadsheet, a Tiled or Moving AI map, a glTF level or a D&D 5e SRD bestiary");
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(
        dialog, &QFileDialog::fileSelected, this, [this](const QString& file) { importFile(file); },
        Qt::QueuedConnection);
    dialog->open();
}

void ImportAction::importPasted(const QString& text, AssetKind kind) {
    askAboutSheet("the pasted rows", text.toStdString(), {.kind = kind, .isPasted = true});
}

void ImportAction::askAboutSheet(const QString& file, std::optional<std::string> pasted,
                                 sheets::SheetOptions options) {
    auto* dialog = new SheetImportDialog(document_.project(), pathFrom(file.toStdString()),
                                         std::move(pasted), std::move(options), window_);
    connect(dialog, &SheetImportDialog::planAccepted, this, [this, file](const ImportPlan& plan) {
        document_.change("Import " + QFileInfo(file).fileName(), plan.changes);
        emit sheetImported(plan.kind);
        emit document_.noticed(qt(summaryOf(plan)));
    });
    dialog->open();
}

void ImportAction::importFile(const QString& file, const ImportOptions& options) {
    if (isSpreadsheet(plugins_, pathFrom(file.toStdString()))) return askAboutSheet(file, {}, {});
    if (const std::filesystem::path path = pathFrom(file.toStdString());
        hasChoices(plugins_, path)) {
        auto* dialog = new MapImportDialog(document_.project(), plugins_, path, options, window_);
        connect(dialog, &MapImportDialog::planAccepted, this,
                [this, file](const ImportPlan& plan) { finish(plan, file); });
        dialog->open();
        return;
    }
    // The dialog is modal, so the project cannot change under the plan that is being made.
    auto* progress = new QProgressDialog("Importing…", "Cancel", 0, 0, window_);
    progress->setWindowModality(Qt::WindowModal);
    connect(progress, &QProgressDialog::canceled, this, [this, progress] {
        job_.abandon();
        progress->deleteLater();
    });
    progress->show();
    const auto dismiss = [progress] {
        progress->reset();
        progress->deleteLater();
    };

    const auto trial = std::make_shared<Project>(document_.project());
    job_.start(
        [this, trial, file, dismiss](const std::stop_token& /*stop*/, const Job::Deliver& deliver) {
            const auto plan = std::make_shared<const ImportPlan>(
                planImport(*trial, plugins_, pathFrom(file.toStdString())));
            applyIfSound(*trial, plan->changes);
            deliver([this, plan, file, dismiss] {
                dismiss();
                finish(*plan, file);
            });
        },
        [this, dismiss](const Problems& problems) {
            dismiss();
            showFailure(window_, "Nothing was imported.", problems);
        });
}

void ImportAction::finish(const ImportPlan& plan, const QString& file) {
    document_.change("Import " + QFileInfo(file).fileName(), plan.changes);
    if (plan.kind == AssetKind::Arena) {
        document_.select(AssetKey{plan.kind, plan.imported.front()});
        emit arenaImported();
        if (plan.skipped.empty()) return;
    }

    auto* dialog = new QDialog(window_);
    dialog->setObjectName("importReport");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle("Import");
    QVBoxLayout* column = makeColumn(dialog);
    column->setContentsMargins(16, 16, 16, 16);
    column->addWidget(makeLabel(qt(summaryOf(plan)), TextRole::Heading));
    column->addWidget(
        makeParagraph(QString("%1 of them changed an asset that was here already. Undo takes the "
                              "whole import back; Save keeps it.")
                          .arg(plan.updated.size())));
    if (!plan.skipped.empty()) {
        column->addWidget(makeLabel(qt(counted(plan.skipped.size(), "thing")) +
                                    " could not be represented in full:"));
        column->addWidget(makeSkippedTree(plan.skipped), 1);
        dialog->resize(820, 520);
    }
    QPushButton* close = makeButton("Close", "closeReport", ButtonRole::Primary);
    connect(close, &QPushButton::clicked, dialog, &QDialog::accept);
    column->addWidget(close, 0, Qt::AlignRight);
    dialog->open();
}

}  // namespace foe
