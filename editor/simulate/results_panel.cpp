#include "simulate/results_panel.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QTreeWidget>

#include "balance/findings.h"
#include "log/narration.h"
#include "look/number_box.h"
#include "look/widgets.h"
#include "simulate/bars.h"

namespace foe {
namespace {

QString percent(double share) {
    return QString("%1%").arg(share * 100, 0, 'f', 1);
}

QString intervalText(const Rate& rate) {
    return percent(rate.low) + " to " + percent(rate.high);
}

/// Gives every column but one the width of its contents.
void stretchColumn(QTreeWidget& table, int column) {
    table.header()->setStretchLastSection(false);
    table.header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table.header()->setSectionResizeMode(column, QHeaderView::Stretch);
}

QTreeWidget* makeMeasureTable(const char* name) {
    QTreeWidget* table = makeTable(name);
    table->setColumnCount(3);
    table->setSelectionMode(QTreeWidget::NoSelection);
    table->setFocusPolicy(Qt::NoFocus);
    table->setItemDelegateForColumn(1, new BarDelegate(table));
    stretchColumn(*table, 1);
    return table;
}

/// A share of `full` fills its bar.
void showMeasures(QTreeWidget& table, const std::vector<Measure>& measures, double full) {
    table.clear();
    for (const Measure& measure : measures) {
        auto* item = new QTreeWidgetItem(&table, {qt(measure.label), {}, qt(measure.text())});
        item->setTextAlignment(2, Qt::AlignRight | Qt::AlignVCenter);
        if (measure.isShare) BarDelegate::setBar(*item, 1, measure.value / full);
    }
}

Card* cardOf(const QString& heading, const QString& note, QWidget* content) {
    auto* card = new Card(heading, note);
    card->body()->addWidget(content, 1);
    return card;
}

}  // namespace

ResultsPanel::ResultsPanel()
    : history_(
          makeTable("runList", {"Run", "Fight", "Intelligence", "Enemy win rate, 0 to 100%", ""})),
      behaviour_(makeMeasureTable("behaviour")),
      abilities_(makeMeasureTable("abilityUse")),
      phases_(makeMeasureTable("phases")) {
    QHBoxLayout* top = makeRow();
    const std::array names{"winRate", "fightLength", "partyFallen", "battlesPlayed"};
    for (std::size_t i = 0; i < figures_.size(); ++i)
        top->addWidget(makeFigure(figures_[i], names[i]), 1);

    history_->setItemDelegateForColumn(3, new BarDelegate(history_));
    stretchColumn(*history_, 3);
    history_->header()->setSectionResizeMode(1, QHeaderView::Stretch);
    history_->header()->setSectionResizeMode(3, QHeaderView::Fixed);
    history_->header()->resizeSection(3, 320);
    historyCard_ = cardOf("Runs", "with 95% intervals; edit, run again, and compare", history_);
    connect(history_, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem* item) {
        if (item != nullptr) emit runChosen(item->data(0, Qt::UserRole).toULongLong());
    });

    auto* findingsPage = new QWidget;
    findingsPage->setObjectName("findings");
    findings_ = makeColumn(findingsPage, 4);
    QVBoxLayout* side = makeColumn();
    side->addWidget(makeBattlesCard());
    side->addWidget(cardOf("Findings", {}, makeScroller(findingsPage)), 1);
    QHBoxLayout* bottom = makeRow();
    bottom->addWidget(cardOf("Enemy behaviour", {}, behaviour_), 6);
    phasesCard_ = cardOf("Phases", "battles that reach each", phases_);
    QVBoxLayout* middle = makeColumn();
    middle->addWidget(phasesCard_, 2);
    middle->addWidget(cardOf("Ability use", "share of enemy turns", abilities_), 3);
    bottom->addLayout(middle, 6);
    bottom->addLayout(side, 5);

    QVBoxLayout* column = makeColumn(this);
    column->addLayout(top);
    column->addWidget(historyCard_, 1);
    column->addLayout(bottom, 2);
}

Card* ResultsPanel::makeFigure(Figure& figure, const char* name) {
    figure = {makeLabel({}, TextRole::Muted), makeLabel({}, TextRole::Figure),
              makeLabel({}, TextRole::Muted)};
    figure.value->setObjectName(name);
    figure.note->setObjectName(QString(name) + "Note");
    for (QLabel* label : {figure.caption, figure.note}) {
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }
    auto* card = new Card;
    card->body()->setSpacing(1);
    for (QLabel* label : {figure.caption, figure.value, figure.note})
        card->body()->addWidget(label);
    return card;
}

Card* ResultsPanel::makeBattlesCard() {
    auto* card = new Card("Why did they do that?");
    card->body()->setSpacing(3);
    endings_ = {makeButton("Open a battle that the party won", "openPartyWin", ButtonRole::Link),
                makeButton("Open a battle that the enemies won", "openEnemyWin", ButtonRole::Link),
                makeButton("Open a draw", "openDraw", ButtonRole::Link)};
    for (std::size_t i = 0; i < endings_.size(); ++i) {
        card->body()->addWidget(endings_[i]);
        connect(endings_[i], &QPushButton::clicked, this,
                [this, i] { emit battleChosen(firstEnding_[i]); });
    }
    battle_ = new NumberBox(1, 1, true);
    battle_->setObjectName("battleToOpen");
    QPushButton* open = makeButton("Open", "openBattle");
    connect(open, &QPushButton::clicked, this,
            [this] { emit battleChosen(static_cast<std::uint64_t>(battle_->value())); });
    QHBoxLayout* row = makeRow();
    row->addWidget(makeLabel("Battle", TextRole::Muted));
    row->addWidget(battle_);
    row->addWidget(open);
    row->addStretch();
    card->body()->addLayout(row);
    return card;
}

void ResultsPanel::setRuns(const std::vector<Run>& runs, std::size_t shown) {
    const Run& run = runs[shown];
    showFigures(run);
    showHistory(runs, shown);
    showFindings(run);
    showPhases(run);
    std::vector<Measure> behaviour = behaviourOf(run.tally, kEnemySide);
    std::erase_if(behaviour, [](const Measure& measure) { return measure.value == 0; });
    showMeasures(*behaviour_, behaviour, 1);
    const std::vector<Measure> uses = abilityUseOf(*run.fight.pack, run.tally, kEnemySide);
    showMeasures(*abilities_, uses, uses.empty() ? 1 : uses.front().value);

    firstEnding_ = run.tally.firstEnding;
    for (std::size_t i = 0; i < endings_.size(); ++i) endings_[i]->setVisible(firstEnding_[i] != 0);
    battle_->setMaximum(static_cast<double>(run.settings.battles));
}

void ResultsPanel::showFigures(const Run& run) {
    const Tally& tally = run.tally;
    const auto show = [&](std::size_t index, const QString& caption, const QString& value,
                          const QString& note) {
        figures_[index].caption->setText(caption);
        figures_[index].value->setText(tally.battles > 0 ? value : "–");
        figures_[index].note->setText(note);
    };
    const auto each = [&](double total) {
        return QString::number(ratio(total, static_cast<double>(tally.battles)), 'f', 1);
    };
    const Rate rate = rateOf(tally.enemyWins, tally.battles);
    const auto partySize =
        std::ranges::count(run.fight.opening.units, kPartySide, &Combatant::side);
    const std::array states{"so far", "seed %1", "cancelled early"};
    show(0, QString("Enemy win rate at %1").arg(run.intelligence, 0, 'f', 2), percent(rate.value),
         "95% interval: " + intervalText(rate));
    show(1, "Fight length", each(static_cast<double>(tally.rounds)) + " rounds",
         qt(counted(tally.draws, "draw")));
    show(2, "Party members fallen",
         each(tally.sides[kPartySide].fallen) + QString(" of %1").arg(partySize), run.party);
    show(3, "Battles", QLocale(QLocale::English).toString(qulonglong{tally.battles}),
         QString(states[static_cast<std::size_t>(run.state)])
             .replace("%1", QString::number(run.settings.seed)));
}

void ResultsPanel::showHistory(const std::vector<Run>& runs, std::size_t shown) {
    const QSignalBlocker blocker(history_);
    // Rows are reused, since this is also called from within the table's own signal.
    const auto count = static_cast<int>(runs.size());
    while (history_->topLevelItemCount() > count) delete history_->takeTopLevelItem(0);
    while (history_->topLevelItemCount() < count) new QTreeWidgetItem(history_);
    for (std::size_t i = 0; i < runs.size(); ++i) {
        const Run& run = runs[i];
        const Rate rate = rateOf(run.tally.enemyWins, run.tally.battles);
        QTreeWidgetItem& item = *history_->topLevelItem(count - 1 - static_cast<int>(i));
        item.setData(0, Qt::UserRole, qulonglong{i});
        item.setText(0, QString::number(run.number));
        item.setText(1, run.edit.isEmpty() ? run.title : run.title + "  ·  " + run.edit);
        item.setToolTip(1, tipOf(item.text(1) + "; " + run.party));
        item.setText(2, QString::number(run.intelligence, 'f', 2));
        BarDelegate::setInterval(item, 3, rate);
        item.setToolTip(3, intervalText(rate));
        item.setText(4, percent(rate.value));
        item.setTextAlignment(4, Qt::AlignRight | Qt::AlignVCenter);
        if (i == shown && history_->currentItem() != &item) history_->setCurrentItem(&item);
    }
}

void ResultsPanel::showPhases(const Run& run) {
    phases_->clear();
    for (const PhaseStatistics& phase : phaseStatisticsOf(run.fight, run.tally)) {
        QString text = QString("%1%").arg(phase.reached.value * 100, 0, 'f', 0);
        if (phase.reached.value > 0) text += QString(", %1 turns").arg(phase.turns, 0, 'f', 1);
        auto* item = new QTreeWidgetItem(phases_, {qt(phase.label), {}, text});
        item->setTextAlignment(2, Qt::AlignRight | Qt::AlignVCenter);
        BarDelegate::setBar(*item, 1, phase.reached.value);
        if (phase.reached.value == 0) continue;
        for (int column = 0; column < phases_->columnCount(); ++column) {
            item->setToolTip(
                column, QString("It begins in round %1 on average.").arg(phase.round, 0, 'f', 1));
        }
    }
    phasesCard_->setVisible(phases_->topLevelItemCount() > 0);
}

void ResultsPanel::showFindings(const Run& run) {
    clearLayout(findings_);
    const bool running = run.state == Run::State::Running;
    const std::vector<Finding> findings =
        running ? std::vector<Finding>() : findingsOf(run.fight, run.tally);
    for (const Finding& finding : findings) {
        QPushButton* open = makeButton("Show", "showFinding", ButtonRole::Link);
        connect(open, &QPushButton::clicked, this,
                [this, battle = finding.battle] { emit battleChosen(battle); });
        QHBoxLayout* row = makeRow();
        row->addWidget(makeParagraph(qt(finding.message), TextRole::Warning), 1);
        row->addWidget(open, 0, Qt::AlignTop);
        findings_->addLayout(row);
    }
    if (findings.empty()) {
        findings_->addWidget(
            makeParagraph(running ? "These come when the run ends."
                                  : "No stalemate, and no ability is known to go unused."));
    }
    findings_->addStretch();
}

}  // namespace foe
