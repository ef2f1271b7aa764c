#include "transfer/export_workspace.h"

#include <QBoxLayout>
#include <QDir>
#include <QFileDialog>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>
#include <QTreeWidget>

#include "document/document.h"
#include "io/files.h"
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
      nextSteps_(makeParagraph()),
      files_(makeTable("exportFiles", {"File", "Size", "State"})) {
    status_->setObjectName("exportStatus");
    files_->setSelectionMode(QTreeWidget::NoSelection);
    files_->setTextElideMode(Qt::ElideMiddle);
    files_->header()->setStretchLastSection(false);
    files_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    files_->header()->resizeSection(2, 130);
    nextSteps_->setObjectName("exportNextSteps");
    nextSteps_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* planCard = new Card("What will change");
    planCard->body()->addWidget(status_);
    planCard->body()->addWidget(nextSteps_);
    planCard->body()->addWidget(files_, 1);
    QHBoxLayout* row = makeRow(this);
    row->addWidget(makeTargetCard());
    row->addWidget(planCard, 1);

    connect(export_, &QPushButton::clicked, this, &ExportWorkspace::exportNow);
    connect(target_, &Picker::activated, this, &ExportWorkspace::showTarget);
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

QString ExportWorkspace::settingsKey(const std::string& name) const {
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
    showTarget();
}

void ExportWorkspace::showTarget() {
    const std::string target = target_->key();
    std::filesystem::path usual = document_.project().folder().path() / "export";
    if (target != "pack") usual /= target;
    folder_->setText(
        QSettings().value(settingsKey(target + "/folder"), qt(textOf(usual))).toString());
    preview();
}

void ExportWorkspace::showEvent(QShowEvent* /*event*/) {
    preview();
}

void ExportWorkspace::preview() {
    if (isVisible() && document_.isOpen() && !writing_) start(Errand::Preview);
}

void ExportWorkspace::start(Errand errand) {
    const bool writing = errand != Errand::Preview;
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
        settings.setValue(settingsKey(exporter.id() + "/folder"), typed);
        status_->setText("Exporting…");
    }
    writing_ = writing;
    // A relative folder is within the project, as no other place would mean anything here.
    const QString expanded = typed.startsWith("~/") ? QDir::homePath() + typed.mid(1) : typed;
    const std::filesystem::path folder =
        document_.project().folder().path() / pathFrom(expanded.toStdString());
    const auto project = std::make_shared<const Project>(document_.project());
    job_.start(
        [this, project, &exporter, folder, errand](const std::stop_token& /*stop*/,
                                                   const Job::Deliver& deliver) {
            const auto plan = std::make_shared<ExportPlan>(planExport(*project, exporter, folder));
            const bool asks =
                errand == Errand::Write && plan->count(PlannedFile::State::InTheWay) > 0;
            const bool writes = errand != Errand::Preview && !asks;
            if (writes) writeExport(*plan, errand == Errand::ReplaceAny);
            deliver([this, plan, writes, asks] {
                showPlan(*plan, writes);
                if (asks) askToReplace(*plan);
            });
        },
        [this](const Problems& problems) { showErrors(problems); });
}

void ExportWorkspace::showPlan(const ExportPlan& plan, bool written) {
    using State = PlannedFile::State;
    writing_ = false;
    files_->clear();
    std::multimap<State, const ExportedFile*> changesFirst;
    for (const PlannedFile& planned : plan.files)
        changesFirst.emplace(planned.state, &planned.file);
    for (const auto& [state, file] : changesFirst) {
        QString word = qt(describe(state));
        if (written && state < State::Same) word = state == State::Obsolete ? "removed" : "written";
        const QString size = QLocale::c().formattedDataSize(std::ssize(file->bytes), 1);
        auto* row = new QTreeWidgetItem(
            files_, {qt(file->path), state == State::Obsolete ? "" : size, word});
        row->setToolTip(0, tipOf(qt(file->path)));
        if (state == State::InTheWay && !written) row->setIcon(2, iconOf(Severity::Warning));
    }
    QString text = qt(summaryOf(plan, written));
    if (document_.project().folder().isModified()) text += " It includes your unsaved edits.";
    const bool isBlocked = !written && plan.count(State::InTheWay) > 0;
    if (isBlocked) text += " It will ask before it replaces a file that no export wrote.";
    for (const std::string& warning : plan.warnings) text += "\n" + qt(warning);
    status_->setText(text);
    setRole(status_, isBlocked || !plan.warnings.empty() ? TextRole::Warning : TextRole::Plain);
    nextSteps_->setText(qt(plan.nextSteps));
    nextSteps_->setVisible(written || plan.due() == 0);
}

void ExportWorkspace::askToReplace(const ExportPlan& plan) {
    QStringList paths;
    for (const PlannedFile& planned : plan.files) {
        if (planned.state == PlannedFile::State::InTheWay) paths << qt(planned.file.path);
    }
    QMessageBox* question =
        makeQuestion(this, "No export wrote these files, and replacing them cannot be undone:" +
                               indentedList(paths));
    connect(addAnswer(question, "Replace", "replaceFiles"), &QPushButton::clicked, this,
            [this] { start(Errand::ReplaceAny); });
    question->setDefaultButton(question->addButton(QMessageBox::Cancel));
    question->open();
}

void ExportWorkspace::showErrors(const Problems& problems) {
    writing_ = false;
    files_->clear();
    nextSteps_->hide();
    const QString more = problems.size() > 1
                             ? QString("\nThe Problems list has %1 more.").arg(problems.size() - 1)
                             : "";
    status_->setText("It cannot be exported.\n" + qt(describe(problems.front())) + more);
    setRole(status_, TextRole::Error);
}

}  // namespace foe
