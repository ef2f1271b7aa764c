#include "wizard/trial_page.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QTreeWidget>

#include "curves/win_rate_card.h"
#include "document/document.h"
#include "phases/phase_timeline.h"

namespace foe {
namespace {

void compare(QTreeWidget& table, const WinRateCard& results, double intelligence) {
    const bool hasBoth = results.curve() != nullptr && results.other() != nullptr;
    if (!hasBoth) table.clear();
    if (!hasBoth) return;
    const auto measuresOf = [&](const LiveCurve& curve) {
        const Tally& tally = curve.nearest(intelligence);
        std::vector<Measure> measures = behaviourOf(tally, kEnemySide);
        measures.insert(measures.begin(),
                        {{"", "Battles won", rateOf(tally.enemyWins, tally.battles).value, true},
                         {"", "Rounds a battle", estimateOf(tally, Quantity::Rounds).value}});
        return measures;
    };
    const std::vector<Measure> own = measuresOf(*results.curve());
    const std::vector<Measure> base = measuresOf(*results.other());
    for (std::size_t i = 0; i < own.size(); ++i) {
        QTreeWidgetItem* row = table.topLevelItem(static_cast<int>(i));
        if (row == nullptr) row = new QTreeWidgetItem(&table, {qt(own[i].label)});
        QFont font = table.font();
        const double gap = std::abs(own[i].value - base[i].value);
        font.setBold(
            gap >
            (own[i].isShare ? 0.04 : std::max(0.15, std::max(own[i].value, base[i].value) / 6)));
        for (const auto& [column, measure] : {std::pair{1, &own[i]}, {2, &base[i]}}) {
            row->setText(column, qt(measure->text()));
            row->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
        }
        row->setFont(0, font);
        row->setFont(1, font);
        row->setHidden(i > 0 && own[i].value == 0 && base[i].value == 0);
    }
}

}  // namespace

QWidget* makeTrialPage(Document& document) {
    auto* results = new WinRateCard(document, WinRateCard::Against::Base);
    QTreeWidget* table = makeTable("trialTable", {"", "Yours", "Base"});
    table->setSelectionMode(QTreeWidget::NoSelection);
    table->header()->setStretchLastSection(false);
    table->header()->setDefaultSectionSize(62);
    table->header()->setDefaultAlignment(Qt::AlignRight);
    table->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    auto* behaviour = new Card("How they fight");
    behaviour->body()->addWidget(table);
    auto* phases = new PhaseTimeline(document);

    auto* page = new QWidget;
    QHBoxLayout* row = makeRow();
    row->addWidget(results, 4);
    row->addWidget(behaviour, 3);
    QVBoxLayout* column = makeColumn(page);
    column->addLayout(row, 1);
    column->addWidget(phases);
    phases->setVisible(
        !document.project().assets().profiles.at(document.selection()->id).phases.empty());
    QObject::connect(
        results, &WinRateCard::updated, page, [&document, results, table, behaviour, phases] {
            behaviour->setHeading("How they fight", QString("at %1. Click the plot for another.")
                                                        .arg(document.intelligence(), 0, 'f', 1));
            compare(*table, *results, document.intelligence());
            phases->showResults(results->curve());
        });
    return page;
}

}  // namespace foe
