#include "simulate/matrix_card.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QStackedWidget>
#include <QTreeWidget>

#include "log/narration.h"
#include "simulate/bars.h"

namespace foe {
namespace {

/// A heat map is read by eye, and has many cells.
constexpr double kMatrixPrecision = 0.05;
constexpr const char* kMatrixHeading = "Against this party";

/// Among a few units, they all meet. Among many, only the two sides of the fight do.
FightRequest withContenders(const Project& project, FightRequest request) {
    constexpr std::ptrdiff_t kFewUnits = 30;
    const auto isOwn = [](const auto& entry) { return !entry.second.ready; };
    const bool areFew = std::ranges::count_if(project.assets().units, isOwn) <= kFewUnits;
    const Encounter cast = request.game ? Encounter() : encounterFor(project, request);
    for (const auto& [side, ids] :
         {std::pair{&cast.party, &request.party}, {&cast.enemies, &request.enemies}}) {
        ids->emplace();
        if (!areFew) std::ranges::transform(*side, std::back_inserter(**ids), &Member::unit);
    }
    return request;
}

}  // namespace

MatrixCard::MatrixCard()
    : Card(kMatrixHeading),
      pages_(new QStackedWidget),
      table_(makeTable("matrix", {""})),
      cancel_(makeButton("Cancel", "cancelMatrix", ButtonRole::Link)) {
    header()->addWidget(cancel_);
    connect(cancel_, &QPushButton::clicked, this, [this] { job_.requestStop(); });
    for (const auto& [text, name, rows] :
         {std::tuple{"Every style", "fillStyles", MatrixRows::Styles},
          {"Every encounter", "fillEncounters", MatrixRows::Encounters},
          {"Unit against unit", "fillUnits", MatrixRows::Units}}) {
        QPushButton* button = makeButton(text, name);
        header()->addWidget(button);
        connect(button, &QPushButton::clicked, this,
                [this, wanted = rows] { emit fillRequested(wanted); });
    }
    QLabel* advice = makeParagraph(
        "Press Every style or Every encounter for a heat map of the enemies' "
        "win rate over intelligence, or Unit against unit to see who beats whom.");
    advice->setAlignment(Qt::AlignCenter);
    pages_->addWidget(advice);
    table_->setSelectionMode(QTreeWidget::NoSelection);
    table_->header()->setStretchLastSection(false);
    table_->setItemDelegate(new HeatDelegate(table_));
    pages_->addWidget(table_);
    body()->setSpacing(4);
    body()->addWidget(pages_, 1);
    clear();
}

void MatrixCard::clear() {
    job_.abandon();
    study_.reset();
    cancel_->hide();
    setHeading(kMatrixHeading);
    pages_->setCurrentIndex(0);
}

void MatrixCard::fill(const Project& project, const FightRequest& request, MatrixRows rows,
                      std::uint64_t seed) {
    clear();
    cancel_->show();
    const auto work = [this, project, request, rows, seed](const std::stop_token& stop,
                                                           const Job::Deliver& deliver) {
        const GameLease lease(request.game);
        Study study = matrixOf(
            project, rows == MatrixRows::Units ? withContenders(project, request) : request, rows,
            kMatrixSteps, seed);
        study.precision = rows == MatrixRows::Units ? 2 * kMatrixPrecision : kMatrixPrecision;
        deliver([this, run = playRun(std::move(study), stop, deliver, [this](const Run& soFar) {
                           showRun(soFar);
                       })] { showRun(run); });
    };
    job_.start(work, [this](const Problems& problems) {
        clear();
        emit failed(problems);
    });
}

void MatrixCard::showRun(const Run& run) {
    const Study& study = study_.emplace(run.study);
    const QString done = run.state == Run::State::Running ? shareText(study.progress()) + " done"
                         : run.state == Run::State::Cancelled  ? "cancelled early"
                         : study.kind == Study::Kind::Matchups ? "how often the row wins"
                                                               : "enemy win rate";
    setHeading(qt(study.cast.title), done);
    const Problems& warnings = study.series.front().warnings;
    table_->setToolTip(warnings.empty() ? "" : tipOf(qt(describe(warnings))));
    cancel_->setVisible(run.state == Run::State::Running);
    const HeatMap map = heatMapOf(study);
    const bool isOfUnits = study.kind == Study::Kind::Matchups;
    QStringList titles;
    int widest = 20;
    for (const std::string& title : map.titles) {
        // A unit's name takes two lines, and the table scrolls if it must.
        QString text = qt(title);
        if (isOfUnits && text.contains(' ')) text[text.lastIndexOf(' ')] = '\n';
        titles << text;
        if (isOfUnits)
            widest = std::max(widest, table_->header()->fontMetrics().size(0, text).width() + 12);
    }
    table_->setColumnCount(static_cast<int>(titles.size()));
    table_->setHeaderLabels(titles);
    table_->header()->setMinimumSectionSize(std::min(widest, 120));
    table_->header()->setTextElideMode(Qt::ElideRight);
    table_->header()->setSectionResizeMode(QHeaderView::Stretch);
    table_->header()->setSectionResizeMode(0, QHeaderView::Fixed);
    table_->header()->resizeSection(0, isOfUnits ? 120 : 190);
    while (table_->topLevelItemCount() > std::ssize(map.rows)) delete table_->takeTopLevelItem(0);
    while (table_->topLevelItemCount() < std::ssize(map.rows)) new QTreeWidgetItem(table_);
    for (int row = 0; row < std::ssize(map.rows); ++row) {
        QTreeWidgetItem& item = *table_->topLevelItem(row);
        item.setText(0, qt(map.rows[row].label));
        for (int column = 1; const SweepPoint* point : map.rows[row].cells) {
            const Rate rate = estimateOf(point->tally);
            const std::string pair =
                isOfUnits ? map.rows[row].label + " beats " + map.titles[column] + ": " : "";
            table_->headerItem()->setTextAlignment(column, Qt::AlignCenter);
            table_->headerItem()->setToolTip(column,
                                             isOfUnits ? tipOf(qt(map.titles[column])) : "");
            item.setText(column, point->tally.battles > 0
                                     ? QString("%1%").arg(qRound(rate.value * 100))
                                     : "");
            item.setToolTip(column,
                            tipOf(qt(pair + valueText(rate.low) + " to " + valueText(rate.high) +
                                     ", over " + counted(point->tally.battles, "battle"))));
            HeatDelegate::setHeat(item, column++, rate.value);
        }
    }
    pages_->setCurrentWidget(table_);
}

}  // namespace foe
