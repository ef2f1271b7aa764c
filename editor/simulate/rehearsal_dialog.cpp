#include "simulate/rehearsal_dialog.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QToolButton>
#include <QTreeWidget>

#include "document/document.h"
#include "look/number_box.h"
#include "look/picker.h"
#include "look/widgets.h"
#include "plot/rehearsal_plot.h"
#include "project/study_request.h"

namespace foe {

RehearsalDialog::RehearsalDialog(Document& document, QWidget* parent)
    : QDialog(parent),
      document_(document),
      encounters_(makeTable("route")),
      battles_(new NumberBox(1, 10'000, true)),
      run_(makeButton("Rehearse", "rehearse", ButtonRole::Primary)),
      progress_(new QProgressBar),
      note_(makeParagraph({}, TextRole::Warning)),
      intelligence_(new RehearsalPlot(RehearsalPlot::Shows::Intelligence)),
      wins_(new RehearsalPlot(RehearsalPlot::Shows::PartyWins)),
      summary_(makeTable("rehearsed",
                         {"Player", "Intelligence ends at", "Then wins", "How they play"})) {
    prepareDialog(this, "Rehearse adaptive difficulty", "rehearsalDialog");
    note_->setObjectName("rehearsalNote");
    summary_->setSelectionMode(QTreeWidget::NoSelection);
    summary_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    summary_->setFixedHeight(128);
    QVBoxLayout* right = makeColumn();
    for (const auto& [title, remark, plot] :
         {std::tuple{"Adaptive intelligence",
                     "before an encounter's limits; the mean and the range of 20 playthroughs",
                     intelligence_},
          {"Battles that the party wins", "smoothed over 13 battles", wins_}}) {
        auto* card = new Card(title, remark);
        card->body()->addWidget(plot, 1);
        right->addWidget(card, 1);
    }
    auto* card = new Card;
    card->body()->addWidget(summary_);
    right->addWidget(card);
    QHBoxLayout* row = makeRow();
    row->addWidget(makeRoute());
    row->addLayout(right, 1);
    static_cast<QVBoxLayout*>(layout())->addLayout(row, 1);
    addDialogButtons(this, "Close", run_);
    run_->setDefault(true);
    connect(run_, &QPushButton::clicked, this, &RehearsalDialog::toggleRun);
    resize(1040, 680);
    setRunning(false);
    toggleRun();
}

QWidget* RehearsalDialog::makeRoute() {
    const std::vector<std::string> usual = encountersToRehearse(document_.project());
    for (const Choice& one : choicesIn(document_.project().assets(), Domain::Encounter)) {
        auto* item = new QTreeWidgetItem(encounters_, {qt(one.label)});
        item->setData(0, Qt::UserRole, qt(one.key));
        item->setCheckState(0,
                            std::ranges::count(usual, one.key) > 0 ? Qt::Checked : Qt::Unchecked);
    }
    auto* card = new Card("Encounters", "in order");
    card->setFixedWidth(250);
    for (const auto& [icon, tip, offset] :
         {std::tuple{"up", "Earlier", -1}, {"down", "Later", 1}}) {
        QToolButton* move = makeIconButton(icon, tip, QString("move") + tip);
        connect(move, &QToolButton::clicked, this, [this, by = offset] { moveEncounter(by); });
        card->header()->addWidget(move);
    }
    battles_->setObjectName("rehearsalBattles");
    battles_->setValue(static_cast<double>(Rehearsal().battles));
    progress_->setTextVisible(false);
    QHBoxLayout* row = makeRow();
    row->addWidget(makeLabel("Battles", TextRole::Muted), 1);
    row->addWidget(battles_);
    card->body()->addWidget(encounters_, 1);
    card->body()->addWidget(
        makeParagraph("A player moves on after a win or five losses, and starts again after the "
                      "last encounter."));
    card->body()->addLayout(row);
    card->body()->addWidget(note_);
    card->body()->addWidget(progress_);
    return card;
}

void RehearsalDialog::moveEncounter(int offset) {
    const int from = encounters_->currentIndex().row();
    if (from < 0 || from + offset < 0 || from + offset >= encounters_->topLevelItemCount()) return;
    QTreeWidgetItem* item = encounters_->takeTopLevelItem(from);
    encounters_->insertTopLevelItem(from + offset, item);
    encounters_->setCurrentItem(item);
}

void RehearsalDialog::setRunning(bool isRunning) {
    run_->setText(isRunning ? "Cancel" : "Rehearse");
    progress_->setValue(0);
    progress_->setVisible(isRunning);
}

void RehearsalDialog::toggleRun() {
    job_.abandon();
    setRunning(progress_->isHidden());
    if (progress_->isHidden()) return;
    std::vector<std::string> ids;
    for (int i = 0; i < encounters_->topLevelItemCount(); ++i) {
        const QTreeWidgetItem& item = *encounters_->topLevelItem(i);
        if (item.checkState(0) == Qt::Checked)
            ids.push_back(item.data(0, Qt::UserRole).toString().toStdString());
    }
    battles_->interpretText();
    const auto work = [this, project = document_.project(), ids, battles = battles_->value()](
                          const std::stop_token& stop, const Job::Deliver& deliver) {
        Rehearsal rehearsal = rehearsalOf(project, ids);
        rehearsal.battles = static_cast<std::uint64_t>(battles);
        const auto progress = [&](double share) {
            deliver([this, share] { progress_->setValue(qRound(share * 100)); });
        };
        const QString note =
            project.assets().settings.adaptation.enabled ? "" : qt(adaptationIsOff().message);
        deliver([this, note, players = rehearse(rehearsal, progress, stop)] {
            showPlayers(players, note);
        });
    };
    job_.start(work, [this](const Problems& problems) {
        showPlayers({}, qt(describe(problems.front())));
    });
}

void RehearsalDialog::showPlayers(const std::vector<RehearsedPlayer>& players,
                                  const QString& note) {
    setRunning(false);
    note_->setText(note);
    intelligence_->setPlayers(players);
    wins_->setPlayers(players);
    summary_->clear();
    for (const RehearsedPlayer& player : players) {
        const RehearsedBattle settled = player.settled();
        new QTreeWidgetItem(summary_,
                            {qt(player.label), QString::number(settled.intelligence.value, 'f', 2),
                             shareText(settled.partyWinRate), qt(player.description)});
    }
}

}  // namespace foe
