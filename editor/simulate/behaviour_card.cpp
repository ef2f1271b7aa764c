#include "simulate/behaviour_card.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QPushButton>
#include <QStackedWidget>
#include <QTreeWidget>

#include "plot/sweep_plot.h"
#include "simulate/bars.h"

namespace foe {
namespace {

struct ShownMeasure : Measure {
    QString shown;
    QString tip;
};
using ShownMeasures = std::vector<ShownMeasure>;

std::array<ShownMeasures, 3> measuresOf(const Fight& fight, const Tally& tally) {
    std::array<ShownMeasures, 3> pages;
    for (const Measure& one : abilityUseOf(*fight.pack, tally))
        pages[0].push_back({one, qt(one.text()), "The share of enemy turns"});
    for (const Measure& one : behaviourOf(tally, kEnemySide)) {
        if (one.value != 0) pages[1].push_back({one, qt(one.text())});
    }
    for (const PhaseStatistics& phase : phaseStatisticsOf(fight, tally)) {
        ShownMeasure& one = pages[2].emplace_back(ShownMeasure{
            {phase.profile + "/" + phase.phase, phase.label, phase.reached.value, true}});
        one.shown = qt(one.text());
        if (one.value == 0) continue;
        one.tip = QString("%1 of battles reach it, in round %2 on average.")
                      .arg(one.shown)
                      .arg(phase.round, 0, 'f', 1);
        one.shown += QString(", %1 turns").arg(phase.turns, 0, 'f', 1);
    }
    return pages;
}

/// Rows are reused, so that a table keeps its place while a run goes on.
void fillMeasures(QTreeWidget& table, ShownMeasures own, const ShownMeasures* rival,
                  bool fitsToLargest) {
    double full = fitsToLargest ? 0.01 : 1;
    for (const ShownMeasure& one : rival != nullptr ? *rival : ShownMeasures()) {
        if (std::ranges::count(own, one.key, &Measure::key) == 0)
            own.push_back({{one.key, one.label, 0, one.isShare}, "–"});
        if (one.isShare) full = std::max(full, one.value);
    }
    for (const ShownMeasure& one : own) full = one.isShare ? std::max(full, one.value) : full;
    while (table.topLevelItemCount() > std::ssize(own)) delete table.takeTopLevelItem(0);
    while (table.topLevelItemCount() < std::ssize(own)) new QTreeWidgetItem(&table);
    table.setColumnHidden(3, rival == nullptr);
    for (int row = 0; row < std::ssize(own); ++row) {
        const ShownMeasure& one = own[row];
        QTreeWidgetItem& item = *table.topLevelItem(row);
        item.setText(0, qt(one.label));
        item.setText(2, one.shown);
        std::optional<double> other;
        if (rival != nullptr) {
            const auto same = std::ranges::find(*rival, one.key, &Measure::key);
            other = same != rival->end() && one.isShare ? same->value / full : 0;
            item.setText(3, same != rival->end() ? same->shown : "–");
            item.setForeground(3, colourOf(ChartLine::Role::Rival));
        }
        BarDelegate::setBars(item, 1, one.isShare ? one.value / full : 0, other);
        for (const int column : {2, 3})
            item.setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
        for (const int column : {1, 2}) item.setToolTip(column, one.tip);
    }
}

}  // namespace

BehaviourCard::BehaviourCard() : pages_(new QStackedWidget) {
    QHBoxLayout* row = makeRow(nullptr, 4);
    const std::array titles{"Ability use", "Behaviour", "Phases"};
    const std::array names{"abilityUse", "behaviour", "phases"};
    const std::array tabNames{"showAbilityUse", "showBehaviour", "showPhases"};
    for (int i = 0; i < std::ssize(tabs_); ++i) {
        row->addWidget(tabs_[i] = makeToggle(titles[i], tabNames[i]));
        connect(tabs_[i], &QPushButton::clicked, this, [this, i] { turnTo(i); });
        QTreeWidget* table = tables_[i] = makeTable(names[i]);
        table->setColumnCount(4);
        table->setSelectionMode(QTreeWidget::NoSelection);
        table->setItemDelegateForColumn(1, new BarDelegate(table));
        table->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        table->header()->setStretchLastSection(false);
        table->header()->setMinimumSectionSize(16);
        table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
        table->header()->setSectionResizeMode(1, QHeaderView::Stretch);
        pages_->addWidget(table);
    }
    row->addStretch();
    body()->addLayout(row);
    body()->addWidget(pages_, 1);
    turnTo(0);
}

void BehaviourCard::turnTo(int page) {
    pages_->setCurrentIndex(page);
    for (int i = 0; i < std::ssize(tabs_); ++i) tabs_[i]->setChecked(i == page);
}

void BehaviourCard::showPoint(const Study& study, const SweepPoint& point) {
    const auto own = measuresOf(study.series.front().fight, point.tally);
    const SweepPoint* other =
        study.rival() != nullptr ? study.rival()->at(point.intelligence) : nullptr;
    std::array<ShownMeasures, 3> rival;
    if (other != nullptr) rival = measuresOf(study.rival()->fight, other->tally);
    for (std::size_t i = 0; i < tables_.size(); ++i)
        fillMeasures(*tables_[i], own[i], other != nullptr ? &rival[i] : nullptr, i == 0);
    const bool hasPhases = tables_[2]->topLevelItemCount() > 0;
    tabs_[2]->setVisible(hasPhases);
    if (!hasPhases && pages_->currentIndex() == 2) turnTo(0);
}

}  // namespace foe
