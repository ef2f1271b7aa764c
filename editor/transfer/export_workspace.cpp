#include "transfer/export_workspace.h"

#include <QBoxLayout>
#include <QDir>
#include <QFileDialog>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>
#include <QTreeWidget>

#include "document/document.h"
#include "io/files.h"
#include "log/narration.h"
#include "look/picker.h"
#include "look/widgets.h"

namespace foe {

ExportWorkspace::ExportWorkspace(Document& document, const Plugins& plugins)
    : document_(document),
      plugins_(plugins),
      target_(new Picker("exportTarget")),
      description_(makeParagraph()),
      folder_(new QLineEdit),
      export_(makeButton("Export", "export", ButtonRole::Primary)),
      status_(makeParagraph()),
      files_(makeTable("exportFiles", {"File", "Size", "State"})) {
    status_->setObjectName("exportStatus");
    files_->setSelectionMode(QTreeWidget::NoSelection);
    files_->header()->resizeSection(0, 360);
    auto* planCard = new Card("What will change");
    planCard->body()->addWidget(status_);
    planCard->body()->addWidget(files_, 1);
    QHBoxLayout* row = makeRow(this);
    row->addWidget(makeTargetCard());
    row->addWidget(planCard, 1);

    connect(export_, &QPushButton::clicked, this, &ExportWorkspace::exportNow);
    connect(target_, &Picker::activated, this, &ExportWorkspace::preview);
    connect(folder_, &QLineEdit::textChanged, this, &ExportWorkspace::preview);
    connect(&document, &Document::opened, this, &ExportWorkspace::restore);
    connect(&document, &Document::edited, this, &ExportWorkspace::preview);
    connect(&document, &Document::saved, this, &ExportWorkspace::preview);
}

Card* ExportWorkspace::makeTargetCard() {
    std::vector<Choice> targets;
    targets.reserve(plugins_.exporters.size());
    for (const auto& exporter : plugins_.exporters)
        targets.push_back({exporter->id(), exporter->label()});
    target_->offer(targets);
    folder_->setObjectName("exportFolder");
    folder_->setPlaceholderText("A folder in your game");
    QPushButton* browse = makeButton("Browse…", "browseExport");
    connect(browse, &QPushButton::clicked, this, [this] {
        const QString chosen =
            QFileDialog::getExistingDirectory(this, "Export to", folder_->text());
        if (!chosen.isEmpty()) folder_->setText(chosen);
    });

    auto* card = new Card("Export");
    card->setFixedWidth(440);
    QHBoxLayout* folderRow = makeRow();
    folderRow->addWidget(folder_, 1);
    folderRow->addWidget(browse);
    card->body()->addWidget(makeLabel("Target", TextRole::Muted));
    card->body()->addWidget(target_);
    card->body()->addWidget(description_);
    card->body()->addSpacing(kGap);
    card->body()->addWidget(makeLabel("Folder", TextRole::Muted));
    card->body()->addLayout(folderRow);
    card->body()->addSpacing(kGap);
    card->body()->addWidget(export_, 0, Qt::AlignLeft);
    card->body()->addWidget(makeParagraph("Ctrl+E exports again from anywhere in the studio."));
    card->body()->addStretch();
    return card;
}

QString ExportWorkspace::settingsKey(const char* name) const {
    const std::string folder = textOf(document_.project().folder().path());
    return qt("export/" + hashText(Hasher().addText(folder).value()) + "/" + name);
}

void ExportWorkspace::restore() {
    job_.abandon();
    writing_ = false;
    const QSettings settings;
    if (!target_->choose(settings.value(settingsKey("target")).toString().toStdString())) {
        target_->setCurrentIndex(0);
    }
    const QString usual = qt(textOf(document_.project().folder().path() / "export"));
    folder_->setText(settings.value(settingsKey("folder"), usual).toString());
    preview();
}

void ExportWorkspace::showEvent(QShowEvent* /*event*/) {
    preview();
}

void ExportWorkspace::preview() {
    if (isVisible() && document_.isOpen() && !writing_) start(false);
}

void ExportWorkspace::start(bool writing) {
    const Exporter& exporter = exporterFor(plugins_, target_->key());
    description_->setText(qt(exporter.description()));
    const QString typed = folder_->text().trimmed();
    if (typed.isEmpty()) {
        job_.abandon();
        showErrors({{"Choose a folder to export to."}});
        return;
    }
    if (writing) {
        QSettings settings;
        settings.setValue(settingsKey("target"), qt(exporter.id()));
        settings.setValue(settingsKey("folder"), typed);
        status_->setText("Exporting…");
    }
    writing_ = writing;
    // A relative folder is within the project, as no other place would mean anything here.
    const QString expanded = typed.startsWith("~/") ? QDir::homePath() + typed.mid(1) : typed;
    const std::filesystem::path folder =
        document_.project().folder().path() / pathFrom(expanded.toStdString());
    const auto project = std::make_shared<const Project>(document_.project());
    job_.start(
        [this, project, &exporter, folder, writing](const std::stop_token& /*stop*/,
                                                    const Job::Deliver& deliver) {
            std::vector<PlannedFile> plan = planExport(exporter.files(*project->pack()), folder);
            if (writing) writeExport(plan, folder);
            deliver([this, plan = std::move(plan), writing] { showPlan(plan, writing); });
        },
        [this](const Problems& problems) { showErrors(problems); });
}

void ExportWorkspace::showPlan(const std::vector<PlannedFile>& plan, bool written) {
    writing_ = false;
    files_->clear();
    std::uint64_t changes = 0;
    for (const PlannedFile& planned : plan) {
        const bool differs = planned.state != PlannedFile::State::Same;
        changes += differs ? 1 : 0;
        new QTreeWidgetItem(files_, {qt(planned.file.path),
                                     QLocale::c().formattedDataSize(
                                         static_cast<qint64>(planned.file.bytes.size()), 1),
                                     written && differs ? "written" : qt(describe(planned.state))});
    }
    QString text = "The export is up to date.";
    if (changes > 0)
        text = (written ? "Exported " : "Export will write ") + qt(counted(changes, "file")) + ".";
    if (document_.project().folder().isModified()) text += " It includes your unsaved edits.";
    status_->setText(text);
    setRole(status_, TextRole::Plain);
}

void ExportWorkspace::showErrors(const Problems& problems) {
    writing_ = false;
    files_->clear();
    const QString more = problems.size() > 1
                             ? QString("\nThe Problems list has %1 more.").arg(problems.size() - 1)
                             : "";
    status_->setText("It cannot be exported.\n" + qt(describe(problems.front())) + more);
    setRole(status_, TextRole::Error);
}

}  // namespace foe
