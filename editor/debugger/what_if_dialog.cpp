#include "debugger/what_if_dialog.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QTreeWidget>

#include "document/document.h"
#include "log/narration.h"
#include "look/widgets.h"
#include "project/debugging.h"

namespace foe {
namespace {

constexpr int kSteps = 200;

struct Stopped : std::exception {};

}  // namespace

WhatIfDialog::WhatIfDialog(Document& document, LogPtr log, QWidget* parent)
    : QDialog(parent),
      document_(document),
      log_(std::move(log)),
      summary_(makeParagraph({}, TextRole::Heading)),
      progress_(new QProgressBar),
      changes_(makeTable("changeList", {"Decision", "Unit", "Was", "Would be"})),
      playOn_(makeButton("Play on", "playOn", ButtonRole::Primary)) {
    prepareDialog(this, "What if", "whatIfDialog");
    summary_->setObjectName("whatIfSummary");
    progress_->setRange(0, kSteps);
    progress_->setTextVisible(false);
    for (const auto& [column, width] : {std::pair{0, 76}, {1, 130}, {2, 200}})
        changes_->header()->resizeSection(column, width);
    auto* card = new Card;
    card->body()->addWidget(summary_);
    card->body()->addWidget(progress_);
    card->body()->addWidget(changes_, 1);
    auto* column = static_cast<QVBoxLayout*>(layout());
    column->addWidget(
        makeParagraph("Every decision is made again with the project as it is now, in the same "
                      "situation and with the same draw. Keep this open as you edit."));
    column->addWidget(card, 1);
    addDialogButtons(this, "Close", playOn_);
    playOn_->setEnabled(false);
    resize(680, 440);

    connect(playOn_, &QPushButton::clicked, this, &WhatIfDialog::playOnFromHere);
    connect(changes_, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        if (item != nullptr) emit decisionWanted(item->text(0).toULongLong());
    });
    for (const auto signal : {&Document::opened, &Document::edited})
        connect(&document, signal, this, &WhatIfDialog::start);
    start();
}

void WhatIfDialog::setStep(const Step& step) {
    decision_ = step.number;
    // A live log grows.
    if (rescored_ && *rescored_ != log_->decisionCount()) start();
    const bool isSimulated = log_->battle(step.battle).openingBlock != 0;
    playOn_->setText(QString("Play on from decision %1").arg(decision_));
    playOn_->setEnabled(isSimulated);
    playOn_->setToolTip(tipOf(isSimulated
                                  ? "Play the rest of this battle with the project as it is now."
                                  : "Only a simulated battle can be played on."));
}

void WhatIfDialog::start() {
    rescored_.reset();
    if (summary_->text().isEmpty()) summary_->setText("Rescoring…");
    setRole(summary_, TextRole::Heading);
    progress_->setValue(0);
    progress_->show();
    const auto work = [this, log = log_, project = document_.project()](
                          const std::stop_token& stop, const Job::Deliver& deliver) {
        int shown = 0;
        const Rescoring found = rescore(*log, editOf(project), [&](double share) {
            if (stop.stop_requested()) throw Stopped();
            const auto now = static_cast<int>(share * kSteps);
            if (std::exchange(shown, now) != now)
                deliver([this, now] { progress_->setValue(now); });
        });
        deliver([this, found] { showResult(found); });
    };
    rescoring_.start(work, [this](const Problems& problems) { fail(problems); });
}

void WhatIfDialog::showResult(const Rescoring& found) {
    rescored_ = found.decisions + found.damaged;
    progress_->hide();
    summary_->setText(
        qt(describe(found)) +
        (found.changed > found.changes.size()
             ? " The first " + qt(counted(found.changes.size(), "change")) + " are listed."
             : ""));
    const QSignalBlocker blocker(changes_);
    changes_->clear();
    QList<QTreeWidgetItem*> items;
    for (const ChangedDecision& one : found.changes)
        items << new QTreeWidgetItem(
            {QString::number(one.number), qt(one.unit), qt(one.was), qt(one.now)});
    changes_->addTopLevelItems(items);
}

void WhatIfDialog::fail(const Problems& problems) {
    progress_->hide();
    changes_->clear();
    summary_->setText(qt(describe(problems.front())));
    setRole(summary_, TextRole::Error);
}

void WhatIfDialog::playOnFromHere() {
    const auto work = [this, log = log_, project = document_.project(), from = decision_](
                          const std::stop_token& /*stop*/, const Job::Deliver& deliver) {
        const PlayedOn played = playOn(*log, from, editOf(project));
        const QString title = QString("Played on from decision %1 (before: ").arg(from) +
                              qt(lowerCase(narrate(log->battle(log->step(from).battle)))) + ")";
        deliver([this, played, title] { emit playedOn(played, title); });
    };
    playing_.start(work, [this](const Problems& problems) {
        showFailure(this, "It cannot be played on.", problems);
    });
}

}  // namespace foe
