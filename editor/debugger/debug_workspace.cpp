#include "debugger/debug_workspace.h"

#include <QAction>
#include <QBoxLayout>
#include <QEvent>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPainter>
#include <QPushButton>
#include <QStackedWidget>
#include <QTreeWidget>

#include "debugger/decision_view.h"
#include "debugger/field_panel.h"
#include "io/failure.h"
#include "log/narration.h"
#include "look/number_box.h"
#include "look/theme.h"
#include "look/widgets.h"

namespace foe {
namespace {

enum Column : std::uint8_t { Number, Who, What };

QPushButton* buttonFor(QAction* action, const char* name) {
    QPushButton* button = makeButton("Open a log…", name);
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return button;
}

}  // namespace

DebugWorkspace::DebugWorkspace(QAction* openLog)
    : pages_(new QStackedWidget),
      detail_(new QStackedWidget),
      view_(new DecisionView),
      failure_(makeParagraph({}, TextRole::Error)) {
    failure_->setAlignment(Qt::AlignCenter);
    detail_->addWidget(view_);
    detail_->addWidget(failure_);
    connect(view_->field(), &FieldPanel::stepWanted, this, &DebugWorkspace::stepBy);

    auto* page = new QWidget;
    QHBoxLayout* row = makeRow();
    row->addWidget(makeDecisionList());
    row->addWidget(detail_, 1);
    QVBoxLayout* column = makeColumn(page);
    column->addWidget(makeHeader(openLog));
    column->addLayout(row, 1);

    pages_->addWidget(makeEmptyState(
        "No battle open", "Run a fight in Simulate and open one of its battles, or open a log.",
        buttonFor(openLog, "openFirstLog")));
    pages_->addWidget(page);
    makeColumn(this)->addWidget(pages_);
}

QWidget* DebugWorkspace::makeHeader(QAction* openLog) {
    title_ = makeLabel({}, TextRole::Heading);
    title_->setObjectName("debugTitle");
    title_->setMinimumWidth(1);
    outcome_ = makeLabel({}, TextRole::Muted);
    outcome_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    battleNumber_ = new NumberBox(1, 1, true);
    battleNumber_->setObjectName("logBattle");
    battleNumber_->setKeyboardTracking(false);
    battleCount_ = makeLabel({}, TextRole::Muted);
    connect(battleNumber_, &NumberBox::valueChanged, this,
            [this](double number) { showBattle(static_cast<std::uint64_t>(number)); });
    battlePicker_ = new QWidget;
    QHBoxLayout* picker = makeRow(battlePicker_);
    picker->addWidget(makeLabel("Battle", TextRole::Muted));
    picker->addWidget(battleNumber_);
    picker->addWidget(battleCount_);

    auto* card = new Card;
    QHBoxLayout* row = makeRow(nullptr, 12);
    row->addWidget(title_);
    row->addWidget(outcome_, 1);
    row->addWidget(battlePicker_);
    row->addWidget(buttonFor(openLog, "openAnotherLog"));
    card->body()->addLayout(row);
    return card;
}

QWidget* DebugWorkspace::makeDecisionList() {
    filter_ = new QLineEdit;
    filter_->setObjectName("decisionFilter");
    filter_->setPlaceholderText("Filter by unit, ability or target");
    filter_->setClearButtonEnabled(true);
    decisions_ = makeTable("decisionList");
    decisions_->setColumnCount(3);
    decisions_->header()->setMinimumSectionSize(20);

    decisions_->header()->setSectionResizeMode(Number, QHeaderView::ResizeToContents);
    decisions_->header()->resizeSection(Who, 98);
    decisions_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(filter_, &QLineEdit::textChanged, this, &DebugWorkspace::filter);
    connect(decisions_, &QTreeWidget::currentItemChanged, this, &DebugWorkspace::showDecision);

    auto* card = new Card("Decisions", "▴ not the best option");
    card->setFixedWidth(310);
    card->body()->addWidget(filter_);
    card->body()->addWidget(decisions_);
    return card;
}

void DebugWorkspace::open(std::shared_ptr<const DecisionSource> source, const QString& title) {
    source_ = std::move(source);
    title_->setText(title);
    const std::uint64_t battles = source_->battleCount();
    {
        const QSignalBlocker blocker(battleNumber_);
        battleNumber_->setMaximum(static_cast<double>(std::max<std::uint64_t>(battles, 1)));
        battleNumber_->setValue(1);
    }
    battleCount_->setText(QString("of %1").arg(battles));
    battlePicker_->setVisible(battles > 1);
    pages_->setCurrentIndex(1);
    showBattle(1);
    decisions_->setFocus();
}

void DebugWorkspace::guarded(const std::function<void()>& read) {
    try {
        read();
    } catch (const Failure& failure) {
        failure_->setText(qt(failure.what()));
        detail_->setCurrentWidget(failure_);
    }
}

void DebugWorkspace::showBattle(std::uint64_t number) {
    view_->field()->setPlaying(false);
    {
        const QSignalBlocker blocker(decisions_);
        decisions_->clear();
    }
    outcome_->clear();
    guarded([&] {
        battle_ = source_->battle(number);
        outcome_->setText(qt(narrate(battle_.result)));
        const std::vector<DecisionRow> rows = source_->rows(number);
        if (rows.empty()) throw Failure("Nobody made a decision in this battle.");
        listDecisions(rows);
        const auto enemy = std::ranges::find(rows, kEnemySide, &DecisionRow::side);
        decisions_->setCurrentItem(decisions_->topLevelItem(
            enemy == rows.end() ? 0 : static_cast<int>(enemy - rows.begin())));
    });
}

void DebugWorkspace::listDecisions(const std::vector<DecisionRow>& rows) {
    std::uint64_t number = battle_.firstDecision;
    for (const DecisionRow& row : rows) {
        auto* item = new QTreeWidgetItem(decisions_, {QString::number(number++), qt(row.unit),
                                                      (row.isBest ? "" : "▴ ") + qt(row.choice)});
        item->setForeground(Number, theme().muted);
        item->setForeground(Who, row.side == kPartySide ? theme().party : theme().enemy);
        for (const int column : {Who, What})
            item->setToolTip(column, tipOf(QString("Round %1, ").arg(row.turn) +
                                           qt(row.unit + ": " + row.choice)));
    }
    filter();
}

void DebugWorkspace::showDecision() {
    const int row = decisions_->indexOfTopLevelItem(decisions_->currentItem());
    if (row < 0) return;
    guarded([&] {
        const std::uint64_t number = battle_.firstDecision + static_cast<std::uint64_t>(row);
        view_->setStep(source_->step(number), number);
        detail_->setCurrentWidget(view_);
    });
}

// Decisions that the filter hides are passed over.
void DebugWorkspace::stepBy(int offset) {
    QTreeWidgetItem* now = decisions_->currentItem();
    QTreeWidgetItem* wanted = offset < 0 ? decisions_->itemAbove(now) : decisions_->itemBelow(now);
    if (wanted != nullptr) {
        decisions_->setCurrentItem(wanted);
    } else {
        view_->field()->endPlayback();
    }
}

void DebugWorkspace::filter() {
    const QString wanted = filter_->text().trimmed();
    for (int i = 0; i < decisions_->topLevelItemCount(); ++i) {
        QTreeWidgetItem& item = *decisions_->topLevelItem(i);
        item.setHidden(
            !(item.text(Who) + " " + item.text(What)).contains(wanted, Qt::CaseInsensitive));
    }
}

void DebugWorkspace::changeEvent(QEvent* event) {
    if (event->type() != QEvent::StyleChange || !source_) return;
    // The lists' items hold colours of the old theme.
    const int row = decisions_->indexOfTopLevelItem(decisions_->currentItem());
    showBattle(static_cast<std::uint64_t>(battleNumber_->value()));
    if (row >= 0) decisions_->setCurrentItem(decisions_->topLevelItem(row));
}

}  // namespace foe
