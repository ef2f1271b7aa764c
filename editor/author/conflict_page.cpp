#include "author/conflict_page.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QProcess>
#include <QPushButton>

#include "document/document.h"
#include "io/files.h"
#include "log/narration.h"
#include "look/either_list.h"

namespace foe {

ConflictPage::ConflictPage(Document& document)
    : Card("This file has a git conflict"),
      document_(document),
      key_(*document.selection()),
      conflict_(*document.project().folder().conflict(key_)),
      list_(
          new EitherList("conflictFields", {"Field", qt("Mine: " + conflict_.myLabel),
                                            qt("Theirs: " + conflict_.theirLabel), "Changed by"})),
      status_(makeLabel({}, TextRole::Muted)),
      resolve_(makeButton("Resolve", "resolveConflict", ButtonRole::Primary)) {
    const Project& project = document.project();
    // Edits that were not saved when the conflict came are part of mine.
    if (const Value* unsaved = project.folder().body(key_)) conflict_.mine = *unsaved;
    for (const int column : {0, 3})
        list_->header()->setSectionResizeMode(column, QHeaderView::ResizeToContents);
    list_->header()->setStretchLastSection(false);
    status_->setObjectName("conflictStatus");

    body()->addWidget(makeParagraph(
        "Click the value to keep in each row. All that git could merge is merged already. Then "
        "resolve, save, and mark the file as resolved in git."));
    if (key_.kind == AssetKind::Sheet)
        body()->addWidget(
            makeParagraph("This only records what a spreadsheet held when it was imported, and "
                          "changes no asset. Keep the side of whoever imported the newer sheet.",
                          TextRole::Plain));
    body()->addWidget(list_, 1);
    QHBoxLayout* buttons = makeRow();
    for (const bool isMine : {true, false}) {
        QPushButton* all = isMine ? makeButton("The rest: mine", "restMine")
                                  : makeButton("The rest: theirs", "restTheirs");
        buttons->addWidget(all);
        connect(all, &QPushButton::clicked, this, [this, isMine] {
            for (int i = 0; i < list_->topLevelItemCount(); ++i) {
                if (!choices_[i]) list_->choose(list_->topLevelItem(i), isMine);
            }
        });
    }
    buttons->addStretch();
    buttons->addWidget(status_);
    buttons->addWidget(resolve_);
    body()->addLayout(buttons);
    connect(resolve_, &QPushButton::clicked, this, &ConflictPage::resolve);
    listFields();
    if (!conflict_.base) askGitForBase();
}

ConflictPage::~ConflictPage() {
    // It would otherwise report its end to a page that is half destroyed.
    if (auto* git = findChild<QProcess*>()) {
        git->disconnect();
        git->kill();
        git->waitForFinished();
    }
}

// By default git leaves the common ancestor out of the file, and keeps it in its index.
void ConflictPage::askGitForBase() {
    auto* git = new QProcess(this);
    git->setWorkingDirectory(qt(textOf(document_.project().folder().path())));
    connect(git, &QProcess::finished, this, [this, git] {
        const Result<AssetFile> base =
            parseAssetFile(key_.kind, git->readAllStandardOutput().toStdString());
        if (!base) return;
        conflict_.base = base->body;
        listFields();
    });
    // A repository's own settings could otherwise name a program to run.
    git->start("git",
               {"-c", "core.fsmonitor=false", "cat-file", "blob", qt(":1:./" + fileOf(key_))});
}

void ConflictPage::listFields() {
    const Assets& assets = document_.project().assets();
    if (conflict_.base)
        conflict_.theirs =
            withTwinsApart(key_.kind, conflict_.mine, conflict_.theirs, *conflict_.base);
    list_->removeAll();
    choices_.clear();
    for (const FieldDifference& difference :
         differencesOf(assets, key_.kind, conflict_.mine, conflict_.theirs, conflict_.base)) {
        const bool isOnlyMine = difference.base == difference.second;
        const bool isOnlyOne = isOnlyMine || difference.base == difference.first;
        auto* row = new QTreeWidgetItem(
            list_, {qt(difference.label), qt(wordsOf(assets, difference, Version::First)),
                    qt(wordsOf(assets, difference, Version::Second)),
                    !isOnlyOne   ? "Both"
                    : isOnlyMine ? "Only me"
                                 : "Only them"});
        list_->offer(row, std::nullopt, [this, at = choices_.size()](bool isMine) {
            choices_[at] = isMine ? Version::First : Version::Second;
            refresh();
        });
        choices_.emplace_back();
        if (isOnlyOne) list_->choose(row, isOnlyMine);
    }
    list_->setColumnHidden(3, !conflict_.base);
    refresh();
}

void ConflictPage::refresh() {
    const auto open =
        static_cast<std::size_t>(std::ranges::count(choices_, std::optional<Version>()));
    status_->setText(open > 0           ? qt(counted(open, "field") + " to go")
                     : choices_.empty() ? "The two differ only in their layout."
                                        : "");
    resolve_->setEnabled(open == 0);
}

void ConflictPage::resolve() {
    std::size_t next = 0;
    Document& document = document_;
    document.resolve(
        key_,
        mergeFields(document.project().assets(), key_.kind, conflict_.mine, conflict_.theirs,
                    conflict_.base,
                    [&](const FieldDifference& /*difference*/) { return *choices_[next++]; }),
        conflict_.mine);
    emit document.noticed("Resolved. Save, and then mark it as resolved in git.");
}

}  // namespace foe
