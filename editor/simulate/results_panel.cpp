#include "simulate/results_panel.h"

#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

#include "document/document.h"
#include "log/narration.h"
#include "look/picker.h"
#include "plot/sweep_plot.h"
#include "simulate/behaviour_card.h"
#include "simulate/findings_card.h"
#include "simulate/matrix_card.h"

namespace foe {

ResultsPanel::ResultsPanel(Document& document)
    : document_(document),
      quantity_(new Picker("quantity")),
      status_(makeLabel({}, TextRole::Muted)),
      dropPlaytests_(makeButton("Remove playtests", "dropPlaytests", ButtonRole::Link)),
      plot_(new SweepPlot),
      findings_(new FindingsCard),
      matrix_(new MatrixCard),
      behaviour_(new BehaviourCard) {
    QHBoxLayout* top = makeRow();
    const std::array names{"winRate", "difference", "fightLength", "partyFallen"};
    for (std::size_t i = 0; i < figures_.size(); ++i)
        top->addWidget(makeFigure(figures_[i], names[i]), 1);

    auto* grid = new QGridLayout;
    grid->setSpacing(kGap);
    for (int at = 0; QWidget * card :
                     std::array<QWidget*, 4>{makeCurveCard(), findings_, matrix_, behaviour_}) {
        // The cards keep their shares of the room, whatever is in them.
        card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        grid->addWidget(card, at / 2, at % 2);
        ++at;
    }
    grid->setColumnStretch(0, 16);
    grid->setColumnStretch(1, 9);
    grid->setRowStretch(0, 3);
    grid->setRowStretch(1, 2);
    QVBoxLayout* column = makeColumn(this);
    column->addLayout(top);
    column->addLayout(grid, 1);

    connect(&document, &Document::intelligenceChanged, this, &ResultsPanel::showPoint);
    connect(plot_, &SweepPlot::intelligencePicked, &document, &Document::setIntelligence);
}

Card* ResultsPanel::makeFigure(Figure& figure, const char* name) {
    figure = {makeLabel({}, TextRole::Muted), makeLabel({}, TextRole::Figure),
              makeLabel({}, TextRole::Muted)};
    figure.caption->setObjectName(QString(name) + "Caption");
    figure.value->setObjectName(name);
    figure.note->setObjectName(QString(name) + "Note");
    for (QLabel* label : {figure.caption, figure.note})
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QHBoxLayout* row = makeRow(nullptr, 6);
    row->addWidget(figure.value);
    row->addWidget(figure.note, 1, Qt::AlignBottom);
    figure.note->setContentsMargins(0, 0, 0, 4);
    auto* card = new Card;
    card->body()->setSpacing(1);
    card->body()->addWidget(figure.caption);
    card->body()->addLayout(row);
    return card;
}

Card* ResultsPanel::makeCurveCard() {
    std::vector<Choice> choices;
    choices.reserve(kQuantities.size());
    for (const Quantity one : kQuantities) choices.push_back({keyOf(one), labelOf(one)});
    quantity_->offer(choices);
    quantity_->setFixedWidth(210);
    connect(quantity_, &Picker::activated, this, &ResultsPanel::showCurves);
    status_->setObjectName("runStatus");
    status_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QPushButton* playtest = makeButton("Add a playtest…", "addPlaytest", ButtonRole::Link);
    playtest->setToolTip(tipOf("Plot the real battles of a log or a trace beside these."));
    connect(playtest, &QPushButton::clicked, this, &ResultsPanel::playtestRequested);
    connect(dropPlaytests_, &QPushButton::clicked, this, &ResultsPanel::playtestsDropped);
    QHBoxLayout* row = makeRow(nullptr, 12);
    row->addWidget(quantity_);
    row->addWidget(makeLabel("with 95% intervals", TextRole::Muted), 1);
    row->addWidget(dropPlaytests_);
    row->addWidget(playtest);
    auto* card = new Card;
    card->body()->setSpacing(4);
    card->body()->addLayout(row);
    card->body()->addWidget(plot_, 1);
    card->body()->addWidget(status_);
    return card;
}

void ResultsPanel::clear() {
    run_.reset();
    matrix_->clear();
}

void ResultsPanel::setRun(Run run) {
    const bool keepsFindings = run_ && run_->state == Run::State::Running &&
                               run.state == run_->state &&
                               run_->study.cast.partyPlay == run.study.cast.partyPlay;
    run_ = std::move(run);
    const Study& study = run_->study;
    const QString battles = qt(counted(study.battlesPlayed(), "battle"));
    const QString state =
        std::array{battles + " so far", battles,
                   "stopped after " + battles}[static_cast<std::size_t>(run_->state)];
    status_->setText((run_->number > 0 ? QString("Run %1: ").arg(run_->number) : "") +
                     qt(study.cast.title) +
                     (study.cast.setting.empty() ? "" : " · " + qt(study.cast.setting)) + " · " +
                     state + QString(", seed %1").arg(study.series.front().seed));
    status_->setToolTip(tipOf(qt(study.cast.party + " against " + study.cast.enemies)));
    dropPlaytests_->setVisible(!study.playtests.empty());
    if (!keepsFindings) findings_->showFindings(*run_);
    showCurves();
    showPoint();
}

void ResultsPanel::showCurves() {
    const Quantity quantity = kQuantities[static_cast<std::size_t>(quantity_->currentIndex())];
    plot_->setLines(chartLinesOf(run_->study, quantity), quantity);
}

void ResultsPanel::showPoint() {
    if (!run_) return;
    const SweepPoint& point = run_->study.series.front().nearest(document_.intelligence());
    plot_->setIntelligence(point.intelligence);
    showFigures(point);
    findings_->showPoint(point);
    behaviour_->showPoint(run_->study, point);
}

void ResultsPanel::showFigures(const SweepPoint& point) {
    const Study& study = run_->study;
    const auto show = [&](std::size_t index, const QString& caption, const QString& value,
                          const QString& note) {
        figures_[index].caption->setText(caption);
        figures_[index].value->setText(point.tally.battles > 0 ? value : "–");
        figures_[index].note->setText(point.tally.battles > 0 ? note : "");
    };
    const auto showMean = [&](std::size_t index, const QString& caption, Quantity quantity,
                              const QString& unit) {
        const Rate rate = estimateOf(point.tally, quantity);
        const double margin = rate.margin() * (quantity == Quantity::WinRate ? 100 : 1);
        show(index, caption, qt(valueText(rate.value, quantity)),
             QString("± %1").arg(margin, 0, 'f', margin < 10 ? 1 : 0) + unit);
    };
    const auto party =
        std::ranges::count(study.series.front().fight.opening.units, kPartySide, &Combatant::side);
    showMean(0, QString("Enemy win rate at %1").arg(point.intelligence, 0, 'f', 2),
             Quantity::WinRate, " points");
    showMean(2, "Fight length", Quantity::Rounds, " rounds");
    showMean(3, QString("Party members fallen, of %1").arg(party), Quantity::PartyFallen, "");
    if (study.rival() == nullptr)
        return showMean(1, "Damage taken by the party", Quantity::PartyDamage, " HP");
    const QString caption = "Against " + qt(study.rival()->label);
    const std::optional<Pairs> pairs = study.pairsAt(point.intelligence);
    if (!pairs) return show(1, caption, "–", "not played there");
    const Difference difference = differenceOf(*pairs);
    show(1, caption, QString::asprintf("%+.1f", difference.value * 100),
         QString("± %1 points%2")
             .arg((difference.high - difference.low) * 50, 0, 'f', 1)
             .arg(difference.significant() ? "" : ": may be chance"));
}

}  // namespace foe
