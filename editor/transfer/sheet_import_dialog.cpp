#include "transfer/sheet_import_dialog.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

#include "base/limits.h"
#include "io/failure.h"
#include "io/files.h"
#include "log/narration.h"
#include "look/either_list.h"
#include "look/picker.h"
#include "look/widgets.h"
#include "transfer/sheet_preview.h"

namespace foe {
namespace {

using sheets::CellChange;
using sheets::Prefer;

/// Of each group in the list.
constexpr int kMostRows = 2000;

void addSentence(QTreeWidgetItem* group, const std::string& text) {
    if (group->childCount() >= kMostRows) return;
    auto* row = new QTreeWidgetItem(group, {qt(text)});
    row->setFirstColumnSpanned(true);
    row->setToolTip(0, tipOf(qt(text)));
}

}  // namespace

SheetImportDialog::SheetImportDialog(Project project, std::filesystem::path file,
                                     std::optional<std::string> pasted,
                                     sheets::SheetOptions options, QWidget* parent)
    : QDialog(parent),
      project_(std::make_shared<const Project>(std::move(project))),
      file_(std::move(file)),
      pasted_(std::move(pasted)),
      options_(std::move(options)),
      kind_(new Picker("sheetKind")),
      tab_(new Picker("sheetTab")),
      decimal_(new Picker("sheetDecimal")),
      encoding_(new Picker("sheetEncoding")),
      preview_(new SheetPreview),
      outcome_(new EitherList("sheetOutcome", {"What will happen", "Here", "In the sheet"})),
      status_(makeParagraph()),
      settleAll_{makeButton("Conflicts: keep mine", "conflictsHere"),
                 makeButton("Conflicts: take the sheet's", "conflictsSheet")},
      import_(makeButton("Import", "confirmImport", ButtonRole::Primary)) {
    prepareDialog(this, "Import " + qt(textOf(file_.filename())), "sheetImport");
    auto* column = static_cast<QVBoxLayout*>(layout());
    column->addLayout(makeChoices());
    outcome_->setRootIsDecorated(true);
    for (QWidget* table : std::initializer_list<QWidget*>{preview_, outcome_}) {
        auto* card = new Card;
        card->body()->addWidget(table);
        column->addWidget(card, 1);
    }
    status_->setObjectName("importStatus");
    QHBoxLayout* foot = makeRow();
    foot->addWidget(status_, 1);
    for (const Prefer winner : {Prefer::Here, Prefer::Sheet}) {
        QPushButton* button = settleAll_[static_cast<std::size_t>(winner)];
        foot->addWidget(button);
        button->hide();
        connect(button, &QPushButton::clicked, this, [this, winner] {
            options_.conflicts = winner;
            replan();
        });
    }
    column->addLayout(foot);
    addDialogButtons(this, "Cancel", import_);
    for (QPushButton* button : findChildren<QPushButton*>()) button->setAutoDefault(false);
    connect(import_, &QPushButton::clicked, this, [this] {
        accept();
        emit planAccepted(plan_.import);
    });
    connect(preview_, &SheetPreview::mapped, this,
            [this](const std::string& header, const std::string& field) {
                options_.mapping[header] = field;
                replan();
            });
    // Whoever sees that a row has gone, and leaves its asset, need not be told again.
    options_.gone = sheets::Fate::Keep;
    resize(1120, 660);
    replan();
}

QLayout* SheetImportDialog::makeChoices() {
    std::vector<Choice> kinds;
    for (const AssetKind kind : sheets::sheetKinds())
        kinds.push_back({infoOf(kind).row->key, infoOf(kind).row->label});
    kind_->offer(kinds);
    decimal_->offer({{"", "Decimal mark: as it seems"},
                     {"point", "Decimal point: 1,200.5"},
                     {"comma", "Decimal comma: 1.200,5"}});
    encoding_->offer({{"", "Western European text"},
                      {"Windows-1250", "Central European text"},
                      {"Windows-1251", "Cyrillic text"},
                      {"Windows-1253", "Greek text"},
                      {"Windows-1254", "Turkish text"},
                      {"CP932", "Japanese text"},
                      {"GB18030", "Simplified Chinese text"},
                      {"BIG5", "Traditional Chinese text"},
                      {"CP949", "Korean text"}});
    QHBoxLayout* row = makeRow(nullptr, 10);
    row->addWidget(makeLabel("It holds", TextRole::Muted));
    for (Picker* picker : {kind_, tab_, decimal_, encoding_}) {
        picker->setFixedWidth(200);
        row->addWidget(picker);
        connect(picker, &Picker::activated, this, [this, picker] {
            if (picker == kind_ || picker == tab_) options_.mapping.clear();
            if (picker == kind_) options_.kind = parseKind(picker->key());
            if (picker == tab_) options_.kind.reset();
            if (picker == tab_) options_.tab = picker->key();
            if (picker == decimal_) options_.decimal = sheets::decimalMarkCalled(picker->key());
            if (picker == encoding_) options_.encoding = picker->key();
            replan();
        });
    }
    tab_->hide();
    encoding_->hide();
    row->addStretch();
    return row;
}

void SheetImportDialog::replan(bool isShownAnew) {
    isStale_ |= isShownAnew;
    import_->setEnabled(false);
    status_->setText("Reading…");
    setRole(status_, TextRole::Muted);
    const auto work = [this, project = project_, options = options_](
                          const std::stop_token& /*stop*/, const Job::Deliver& deliver) {
        const std::string bytes =
            pasted_ ? *pasted_ : valueOrThrow(readFile(file_, limits::kImportBytes));
        const auto plan =
            std::make_shared<sheets::SheetPlan>(planSheetImport(*project, file_, bytes, options));
        deliver([this, plan] {
            plan_ = std::move(*plan);
            if (std::exchange(isStale_, false)) showPlan();
            showStatus();
        });
    };
    job_.start(work, [this](const Problems& problems) {
        status_->setText(qt(problems.front().message));
        setRole(status_, TextRole::Error);
        // It may be only that the text is in another encoding.
        if (plan_.columns.empty() && !pasted_) encoding_->show();
    });
}

void SheetImportDialog::showPlan() {
    const sheets::Layout& found = plan_.layout;
    std::vector<Choice> tabs;
    tabs.reserve(found.tabs.size());
    for (const std::string& tab : found.tabs) tabs.push_back({tab, "Tab: " + tab});
    tab_->offer(tabs);
    tab_->choose(found.grid.tab);
    tab_->setVisible(tabs.size() > 1);
    kind_->choose(infoOf(found.kind).row->key);
    decimal_->choose(wordFor(found.options.decimal));
    encoding_->choose(found.options.encoding);
    encoding_->setVisible(!found.grid.encoding.empty() && !found.grid.encoding.starts_with("UTF"));
    preview_->showPlan(project_->assets(), plan_);
    listOutcome();
}

QTreeWidgetItem* SheetImportDialog::addGroup(const QString& title, std::size_t count, bool isOpen) {
    auto* group = new QTreeWidgetItem(outcome_, {QString("%1 (%2)").arg(title).arg(count)});
    QFont bold = outcome_->font();
    bold.setWeight(QFont::DemiBold);
    group->setFont(0, bold);
    group->setFirstColumnSpanned(true);
    group->setExpanded(isOpen);
    group->setHidden(count == 0);
    return group;
}

void SheetImportDialog::listCells(CellChange::State state, const QString& title) {
    QTreeWidgetItem* group = addGroup(
        title, static_cast<std::size_t>(std::ranges::count(plan_.cells, state, &CellChange::state)),
        true);
    for (const CellChange& cell : plan_.cells) {
        if (cell.state != state || group->childCount() >= kMostRows) continue;
        auto* row = new QTreeWidgetItem(
            group,
            {qt(displayName(project_->assets(), {plan_.layout.kind, cell.id}) + ": " + cell.label),
             qt(cell.here).simplified(), qt(cell.sheet).simplified()});
        outcome_->offer(row,
                        cell.winner ? std::optional(cell.winner == Prefer::Here) : std::nullopt,
                        [this, place = std::pair(cell.id, cell.path)](bool isHere) {
                            options_.choices[place] = isHere ? Prefer::Here : Prefer::Sheet;
                            replan(false);
                        });
    }
}

void SheetImportDialog::listOutcome() {
    outcome_->removeAll();
    QTreeWidgetItem* group = addGroup("To mend first", plan_.problems.size(), true);
    group->setIcon(0, iconOf(Severity::Error));
    for (const Problem& problem : plan_.problems)
        addSentence(group, problem.file == textOf(file_) ? problem.message : describe(problem));
    listCells(CellChange::State::Conflict, "Changed both here and in the sheet: choose one");
    group = addGroup("No longer in the sheet", plan_.gone.size(), true);
    for (const std::string& id : plan_.gone) {
        auto* row = new QTreeWidgetItem(
            group,
            {qt(displayName(project_->assets(), {plan_.layout.kind, id})), "Keep it", "Delete it"});
        outcome_->offer(row, std::ranges::count(plan_.removed, id) == 0, [this, id](bool keeps) {
            options_.fates[id] = keeps ? sheets::Fate::Keep : sheets::Fate::Remove;
            // Something may still use it, which the list must then say.
            replan();
        });
    }
    listCells(CellChange::State::Edited, "Set here, and not changed in the sheet");
    listCells(CellChange::State::Updated, "Changed in the sheet");
    group = addGroup("Also", plan_.notes.size(), true);
    for (const std::string& note : plan_.notes) addSentence(group, note);
    group = addGroup("New", plan_.added.size(), false);
    for (const std::string& id : plan_.added) addSentence(group, id);
    group = addGroup("Left out", plan_.import.skipped.size(), true);
    for (const Skipped& one : plan_.import.skipped)
        addSentence(group, (one.id.empty() ? "" : one.id + ": ") + one.what + ". " + one.why);
}

void SheetImportDialog::showStatus() {
    const std::size_t undecided = plan_.undecided();
    for (QPushButton* button : settleAll_) button->setVisible(undecided > 0);
    import_->setEnabled(plan_.problems.empty() && undecided == 0);
    if (!plan_.problems.empty()) {
        setRole(status_, TextRole::Error);
        return status_->setText("Nothing can be imported yet. " +
                                qt(plan_.problems.front().message));
    }
    setRole(status_, undecided > 0 ? TextRole::Warning : TextRole::Plain);
    status_->setText(
        qt(undecided > 0 ? counted(undecided, "conflict") + " to settle." : plan_.summary()));
}

}  // namespace foe
