#include "wizard/style_cards.h"

#include <QBoxLayout>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QTabBar>

#include "assets/names.h"
#include "log/narration.h"
#include "look/picker.h"
#include "look/widgets.h"

namespace foe {
namespace {

enum Tab : std::uint8_t { Styles, Bosses, Own };

constexpr int kColumns = 4;
constexpr int kMostCards = 48;

Tab tabOf(const Profile& profile) {
    if (!profile.ready) return Own;
    return profile.phases.empty() ? Styles : Bosses;
}

QPushButton* makeCard(const Assets& assets, const Choice& choice) {
    const Profile& profile = assets.profiles.at(choice.key);
    QPushButton* card = makeToggle("", ("style " + choice.key).c_str());
    card->setProperty("role", "style");
    card->setAccessibleName(qt(choice.label));
    card->setAutoExclusive(true);
    card->setFixedHeight(106);
    card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    std::string about = profile.description;
    if (about.empty() && !profile.base.empty())
        about = "Based on " + displayName(assets, Domain::Profile, profile.base) + ".";
    QLabel* text = makeParagraph(qt(about));
    text->setProperty("small", true);
    text->setAlignment(Qt::AlignTop);
    QLabel* name = makeLabel(qt(choice.label), TextRole::Heading);
    name->setMinimumWidth(1);
    QVBoxLayout* column = makeColumn(card, 3);
    column->setContentsMargins(12, 9, 10, 7);
    column->addWidget(name);
    column->addWidget(text, 1);
    if (!profile.phases.empty()) {
        QLabel* phases = makeLabel(qt(
            counted(profile.phases.size() + (profile.phases.front().turn == 1 ? 0 : 1), "phase")));
        phases->setProperty("small", true);
        column->addWidget(phases);
    }
    return card;
}

}  // namespace

StyleCards::StyleCards(const Assets& assets, std::string chosen, bool offersOwn)
    : assets_(assets),
      chosen_(std::move(chosen)),
      tabs_(new QTabBar),
      search_(new QLineEdit),
      grid_(new QGridLayout) {
    tabs_->setObjectName("styleTabs");
    tabs_->setDrawBase(false);
    tabs_->addTab("Styles");
    tabs_->addTab("Bosses");
    if (offersOwn) tabs_->addTab("Your own");
    if (assets.profiles.contains(chosen_))
        tabs_->setCurrentIndex(tabOf(assets.profiles.at(chosen_)));
    search_->setPlaceholderText("Search");
    search_->setFixedWidth(180);
    QHBoxLayout* top = makeRow();
    top->addWidget(tabs_);
    top->addStretch();
    top->addWidget(search_);
    auto* page = new QWidget;
    QVBoxLayout* cards = makeColumn(page);
    cards->addLayout(grid_);
    cards->addStretch();
    grid_->setSpacing(kGap);
    for (int column = 0; column < kColumns; ++column) grid_->setColumnStretch(column, 1);
    QVBoxLayout* column = makeColumn(this);
    column->addLayout(top);
    column->addWidget(makeScroller(page), 1);
    connect(tabs_, &QTabBar::currentChanged, this, &StyleCards::fill);
    connect(search_, &QLineEdit::textChanged, this, &StyleCards::fill);
    fill();
}

void StyleCards::fill() {
    clearLayout(grid_);
    int count = 0;
    for (const Choice& choice : choicesIn(assets_, Domain::Profile)) {
        const Profile& profile = assets_.profiles.at(choice.key);
        if (tabOf(profile) != tabs_->currentIndex() ||
            !qt(choice.label + " " + profile.description)
                 .contains(search_->text().trimmed(), Qt::CaseInsensitive))
            continue;
        if (count == kMostCards) {
            grid_->addWidget(makeParagraph("There are more. Search for a word of the name."),
                             count / kColumns, 0, 1, kColumns);
            return;
        }
        QPushButton* card = makeCard(assets_, choice);
        grid_->addWidget(card, count / kColumns, count % kColumns);
        card->setChecked(choice.key == chosen_);
        if (count == 0 || card->isChecked()) setFocusProxy(card);
        connect(card, &QPushButton::toggled, this, [this, id = choice.key](bool isOn) {
            if (isOn && std::exchange(chosen_, id) != id) emit picked(id);
        });
        ++count;
    }
    if (count > 0) return;
    const bool hasNone = search_->text().isEmpty() && tabs_->currentIndex() == Own;
    grid_->addWidget(
        makeParagraph(hasNone ? "You have no styles of your own yet. The style wizard makes them."
                              : "No style here has that in its name or description."),
        0, 0, 1, kColumns);
}

}  // namespace foe
