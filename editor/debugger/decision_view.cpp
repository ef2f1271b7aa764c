#include "debugger/decision_view.h"

#include <QAction>
#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QStackedWidget>
#include <QToolButton>
#include <QTreeWidget>

#include "brain/labels.h"
#include "debugger/field_panel.h"
#include "debugger/options_table.h"
#include "debugger/why_not_panel.h"
#include "document/document.h"
#include "field/field_view.h"
#include "log/narration.h"
#include "look/plain_cells.h"
#include "look/theme.h"
#include "look/widgets.h"
#include "plot/chance_plot.h"

namespace foe {
namespace {

constexpr int kBelowField = 136;
/// From this height on, the terms and the chances are both shown.
constexpr int kTall = 500;

template <class Things>
QString narrateAll(const Step& step, const Things& things) {
    QStringList lines;
    for (const auto& thing : things) lines << qt(narrate(step, thing));
    return lines.join('\n');
}

QPixmap swatchOf(const QColor& colour) {
    QPixmap swatch(10, 10);
    swatch.fill(colour);
    return swatch;
}

}  // namespace

DecisionView::DecisionView(Document& document, QAction* bookmark)
    : document_(document),
      field_(new FieldPanel),
      optionsCard_(new Card("Options")),
      options_(new OptionsTable),
      withheld_(makeParagraph()),
      notes_(makeParagraph({}, TextRole::Plain)),
      idleRules_(makeParagraph()),
      earlier_(makeParagraph({}, TextRole::Warning)),
      termsCard_(new Card("Terms")),
      terms_(makeTable("termList", {"Term", "Raw", "Weight", "Value"})),
      predicted_(makeParagraph({}, TextRole::Plain)),
      actual_(makeParagraph({}, TextRole::Plain)),
      whyNot_(new WhyNotPanel(document)),
      chancesCard_(new Card("Chance of each option")),
      chances_(new ChancePlot),
      asksWhyNot_(
          makeToggle("Why not…", "whyNot", "Ask what stopped any unit from doing anything.")),
      showsChances_(
          makeToggle("Chances", "showChances",
                     "Show each option's chance over intelligence, in place of the terms.")) {
    optionsCard_->setObjectName("optionsCard");
    optionsCard_->body()->addWidget(options_, 1);
    terms_->setSelectionMode(QTreeWidget::NoSelection);
    for (QWidget* text : std::initializer_list<QWidget*>{terms_, notes_, idleRules_, withheld_,
                                                         predicted_, actual_})
        drawTextPlainly(text);
    terms_->setItemDelegate(new PlainCells(terms_, 7));
    terms_->setFocusPolicy(Qt::NoFocus);
    terms_->header()->setStretchLastSection(false);
    terms_->header()->setDefaultSectionSize(68);
    terms_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    for (int column = 1; column < terms_->columnCount(); ++column) {
        terms_->headerItem()->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
    }
    termsCard_->body()->addWidget(terms_);

    chancesCard_->body()->addWidget(chances_, 1);
    addHeaderControls(bookmark);

    auto* below = new QStackedWidget;

    below->setMinimumHeight(kBelowField * 2 / 3);
    below->setMaximumHeight(kBelowField);
    field_->view()->setMinimumHeight(60);
    below->addWidget(makeResults());
    below->addWidget(whyNot_);
    QVBoxLayout* middle = makeColumn();
    middle->addWidget(field_, 2);
    middle->addWidget(below, 1);
    auto* beside = new QWidget;
    QVBoxLayout* side = makeColumn(beside);
    for (const auto& [card, share] :
         {std::pair{optionsCard_, 6}, {termsCard_, 5}, {chancesCard_, 5}}) {
        card->body()->setContentsMargins(12, 6, 8, 4);
        card->body()->setSpacing(2);
        card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        side->addWidget(card, share);
    }
    QHBoxLayout* row = makeRow(this);
    row->addLayout(middle, 11);
    row->addWidget(beside, 10);

    QPushButton* large =
        makeToggle("Large", "largeField", "Give the field the room of the options and the notes.");
    field_->header()->addWidget(large);
    connect(large, &QPushButton::toggled, this, [below, beside](bool isOn) {
        below->setVisible(!isOn);
        beside->setVisible(!isOn);
    });
    connect(asksWhyNot_, &QPushButton::toggled, this, [this, below](bool isOn) {
        below->setCurrentIndex(isOn ? 1 : 0);
        emit examined();
    });
    connect(options_, &QTreeWidget::currentItemChanged, this,
            [this](QTreeWidgetItem* item) { showOption(options_->indexOfTopLevelItem(item)); });
    connect(options_, &QTreeWidget::itemClicked, this, [this](QTreeWidgetItem* item) {
        const ScoredOption& option =
            step_.record.options[static_cast<std::size_t>(options_->indexOfTopLevelItem(item))];
        if (&option != step_.chosen()) whyNot_->ask(wishOf(step_, option.intent));
        emit examined();
    });
    connect(whyNot_, &WhyNotPanel::decisionWanted, this, &DecisionView::decisionWanted);
    connect(whyNot_, &WhyNotPanel::pinWanted, this,
            [this](const Wish& wish, Expectation expectation) {
                addPin(document_, this, step_, wish, expectation);
            });
}

void DecisionView::addHeaderControls(QAction* bookmark) {
    QToolButton* star = makeIconButton("bookmark", "Bookmark this decision (Ctrl+B)", "bookmark");
    connect(star, &QToolButton::clicked, bookmark, &QAction::trigger);
    optionsCard_->header()->addWidget(star);
    optionsCard_->header()->addWidget(showsChances_);
    optionsCard_->header()->addWidget(asksWhyNot_);
    connect(showsChances_, &QPushButton::toggled, this, &DecisionView::arrangeSide);

    pins_ = {makeButton("Pin: must", "pinMust"), makeButton("Pin: never", "pinNever")};
    for (const Expectation expectation : {Expectation::Must, Expectation::Never}) {
        QPushButton* pin = pins_[static_cast<std::size_t>(expectation)];
        pin->setToolTip(
            tipOf(QString("Save in the open project that here, this unit must %1do that.")
                      .arg(expectation == Expectation::Must ? "" : "never ")));
        termsCard_->header()->addWidget(pin);
        connect(pin, &QPushButton::clicked, this, [this, expectation] {
            const ScoredOption& option =
                step_.record.options[static_cast<std::size_t>(options_->currentIndex().row())];
            addPin(document_, this, step_, wishOf(step_, option.intent), expectation);
        });
        connect(&document_, &Document::opened, pin,
                [this, pin] { pin->setEnabled(options_->currentItem() != nullptr); });
    }
}

void DecisionView::resizeEvent(QResizeEvent* /*event*/) {
    arrangeSide();
}

void DecisionView::arrangeSide() {
    const bool isTall = height() >= kTall;
    showsChances_->setVisible(!isTall);
    termsCard_->setVisible(isTall || !showsChances_->isChecked());
    chancesCard_->setVisible(isTall || showsChances_->isChecked());
    showChances();
}

// It takes a decision at each of many intelligences, so it runs beside the drawing of the rest,
// and only once it can be seen.
void DecisionView::showChances() {
    if (chancesCard_->isHidden() || chancesState_ != Chances::Stale) return;
    chancesState_ = Chances::Coming;
    const auto show = [this](std::vector<ChanceLine> lines) {
        chances_->setLines(std::move(lines), step_.record.mind.intelligence);
        chancesState_ = Chances::Shown;
    };
    chancesJob_.start(
        [show, dilemma = dilemmaOf(step_)](const std::stop_token&, const Job::Deliver& deliver) {
            deliver([show, lines = chancesOverIntelligence(dilemma)] { show(lines); });
        },
        [show](const Problems&) { show({}); });
}

QWidget* DecisionView::makeResults() {
    auto* notesPage = new QWidget;
    QVBoxLayout* notesColumn = makeColumn(notesPage, 6);
    for (const auto& [label, name] :
         {std::pair{notes_, "notes"}, {idleRules_, "idleRules"}, {withheld_, "withheld"}}) {
        label->setObjectName(name);
        notesColumn->addWidget(label);
    }
    notesColumn->addStretch();
    notesCard_ = new Card("Rules and circumstances");
    notesCard_->body()->addWidget(makeScroller(notesPage));

    predicted_->setObjectName("predicted");
    actual_->setObjectName("actual");
    auto* outcomePage = new QWidget;
    QVBoxLayout* outcomeColumn = makeColumn(outcomePage, 4);
    earlier_->setObjectName("earlier");
    earlier_->setContentsMargins(0, 0, 0, kGap);
    outcomeColumn->addWidget(earlier_);
    outcomeColumn->addWidget(makeLabel("Predicted", TextRole::Heading));
    outcomeColumn->addWidget(predicted_);
    outcomeColumn->addSpacing(kGap);
    outcomeColumn->addWidget(makeLabel("What happened", TextRole::Heading));
    outcomeColumn->addWidget(actual_);
    outcomeColumn->addStretch();
    auto* outcomeCard = new Card;
    outcomeCard->body()->addWidget(makeScroller(outcomePage));

    for (Card* card : {outcomeCard, notesCard_}) {
        card->body()->setContentsMargins(12, 8, 6, 6);
        card->body()->setSpacing(4);
    }
    auto* results = new QWidget;
    QHBoxLayout* row = makeRow(results);
    row->addWidget(outcomeCard, 1);
    row->addWidget(notesCard_, 1);
    return results;
}

void DecisionView::setStep(const LogPtr& log, Step step) {
    step_ = std::move(step);
    const DecisionRecord& record = step_.record;
    const Situation& situation = record.situation;
    chancesJob_.abandon();
    chancesState_ = Chances::Stale;
    showChances();
    field_->setStep(step_);
    optionsCard_->setHeading(
        qt(unitName(situation, situation.actor)) + QString(", decision %1").arg(step_.number),
        qt(profileName(step_)) + QString(" at %1  ·  ").arg(record.mind.intelligence, 0, 'f', 2) +
            qt(counted(record.optionCount, "option")));
    showNotes();
    showOption(-1);
    options_->setRecord(record);
    whyNot_->setStep(log, step_);
}

void DecisionView::showNotes() {
    const DecisionRecord& record = step_.record;
    QStringList notes;
    QStringList idle;
    for (const Note& note : record.notes)
        (note.kind == NoteKind::RuleIdle ? idle : notes) << qt(note.text);
    QStringList withheld;
    for (const WithheldOption& one : record.withheld)
        withheld << qt(one.label + " (" + one.reasonText + ")");
    earlier_->setText(narrateAll(step_, scriptedPart(step_.earlier)));
    earlier_->setVisible(!earlier_->text().isEmpty());
    notes_->setText(notes.join('\n'));
    idleRules_->setText(idle.join('\n'));
    withheld_->setText(withheld.isEmpty() ? QString()
                                          : "Not available: " + withheld.join(", ") + ".");
    bool any = false;
    for (QLabel* label : {notes_, idleRules_, withheld_}) {
        label->setVisible(!label->text().isEmpty());
        any = any || !label->text().isEmpty();
    }
    notesCard_->setVisible(any);
}

void DecisionView::showOption(int row) {
    const DecisionRecord& record = step_.record;
    const ScoredOption* option = row < 0 ? nullptr : &record.options[static_cast<std::size_t>(row)];
    field_->setOption(option);
    for (QPushButton* pin : pins_) pin->setEnabled(option != nullptr && document_.isOpen());
    removeRows(terms_);
    predicted_->clear();
    actual_->clear();
    if (option == nullptr) return;

    showTerms(*option);
    predicted_->setText(option->outcomes.empty() ? "No change."
                                                 : narrateAll(step_, option->outcomes));
    QString actual = narrateAll(step_, step_.result);
    if (actual.isEmpty())
        actual = !step_.hasResult ? "The game has not said."
                 : record.situation.mode == Mode::Action && !option->intent.usesAbility()
                     ? "It did so."
                     : "Nothing took hold.";
    if (!step_.later.empty())
        actual += "\n\nBefore the next decision:\n" + narrateAll(step_, step_.later);
    const bool chosen = static_cast<Index>(row) == record.chosen;
    actual_->setText(chosen ? actual : "This option was not chosen.");
    setRole(actual_, chosen ? TextRole::Plain : TextRole::Muted);
}

void DecisionView::showTerms(const ScoredOption& option) {
    termsCard_->setHeading(
        "Terms", option.terms.empty() ? "none: it changes nothing" : "of " + qt(option.label));
    std::vector<TermValue> terms = option.terms;
    std::ranges::stable_sort(terms, std::greater(),
                             [](const TermValue& term) { return std::abs(term.value()); });
    for (const TermValue& term : terms) {
        auto* item = new QTreeWidgetItem(
            terms_,
            {qt(termLabel(term)), QString::number(term.raw, 'f', 3),
             QString::number(term.weight, 'f',
                             term.weight != 0 && std::abs(term.weight) < 0.01 ? 3 : 2),
             QString(term.value() > 0 ? "+" : "") + QString::number(term.value() + 0.0, 'f', 3)});
        item->setToolTip(0, tipOf(item->text(0)));
        item->setData(0, Qt::DecorationRole,
                      swatchOf(term.weight == 0 ? theme().border : termColour(term.name)));
        for (int column = 0; column < terms_->columnCount(); ++column) {
            if (column > 0) item->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
            if (term.weight == 0) item->setForeground(column, theme().faint);
        }
    }
}

}  // namespace foe
