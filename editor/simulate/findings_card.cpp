#include "simulate/findings_card.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

#include "look/number_box.h"

namespace foe {

FindingsCard::FindingsCard()
    : Card("Findings"),
      party_(makeParagraph()),
      battle_(new NumberBox(1, 1, true)),
      where_(makeLabel({}, TextRole::Muted)),
      endings_{makeButton("A party win", "openPartyWin", ButtonRole::Link),
               makeButton("An enemy win", "openEnemyWin", ButtonRole::Link),
               makeButton("A draw", "openDraw", ButtonRole::Link)} {
    party_->setObjectName("findingsParty");
    auto* page = new QWidget;
    page->setObjectName("findings");
    list_ = makeColumn(page, 10);

    battle_->setObjectName("battleToOpen");
    battle_->setFixedWidth(64);
    QPushButton* open = makeButton("Open", "openBattle");
    connect(open, &QPushButton::clicked, this, [this] {
        emit battleChosen(intelligence_, {static_cast<std::uint64_t>(battle_->value())});
    });
    QHBoxLayout* byNumber = makeRow();
    byNumber->addWidget(where_, 1);
    byNumber->addWidget(battle_);
    byNumber->addWidget(open);
    QHBoxLayout* byEnding = makeRow(nullptr, 14);
    for (std::size_t i = 0; i < endings_.size(); ++i) {
        byEnding->addWidget(endings_[i]);
        connect(endings_[i], &QPushButton::clicked, this,
                [this, i] { emit battleChosen(intelligence_, {firstEnding_[i]}); });
    }
    byEnding->addStretch();
    body()->setSpacing(4);
    body()->addWidget(party_);
    body()->addSpacing(4);
    body()->addWidget(makeScroller(page), 1);
    body()->addLayout(byNumber);
    body()->addLayout(byEnding);
}

void FindingsCard::showFindings(const Run& run) {
    party_->setText("The brain played the party: " + qt(run.study.cast.partyPlay) + ".");
    setHeading("Findings", run.findings.empty() ? QString() : QString::number(run.findings.size()));
    clearLayout(list_);
    for (const Finding& finding : run.findings) {
        QLabel* icon = makeLabel();
        icon->setPixmap(iconOf(Severity::Warning).pixmap(14, 14));
        QLabel* title = makeParagraph(qt(finding.title), TextRole::Heading);
        title->setObjectName("findingTitle");
        QVBoxLayout* words = makeColumn(nullptr, 1);
        words->addWidget(title);
        words->addWidget(makeParagraph(qt(finding.detail)));
        QPushButton* open = makeButton("Show", "showFinding");
        open->setToolTip("Open a battle that shows it");
        connect(open, &QPushButton::clicked, this,
                [this, finding] { emit battleChosen(*finding.intelligence, finding.sighting); });
        QHBoxLayout* row = makeRow();
        row->addWidget(icon, 0, Qt::AlignTop);
        row->addLayout(words, 1);
        row->addWidget(open, 0, Qt::AlignTop);
        list_->addLayout(row);
    }
    if (run.state == Run::State::Running) {
        list_->addWidget(makeParagraph("These come when the run ends."));
    } else if (run.findings.empty()) {
        list_->addWidget(makeParagraph("Nothing was found.", TextRole::Good));
        list_->addWidget(makeParagraph(
            "It looks for smarter playing worse or no better, unused abilities, rules and phases, "
            "stalemates, shuttling and idle turns."));
    }
    list_->addStretch();
}

void FindingsCard::showPoint(const SweepPoint& point) {
    intelligence_ = point.intelligence;
    firstEnding_ = point.tally.firstEnding;
    where_->setText(QString("See a battle at %1").arg(intelligence_, 0, 'f', 2));
    for (std::size_t i = 0; i < endings_.size(); ++i) endings_[i]->setVisible(firstEnding_[i] != 0);
    battle_->setLimits(1, std::max(1.0, static_cast<double>(point.tally.battles)));
}

}  // namespace foe
