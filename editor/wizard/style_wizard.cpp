#include "wizard/style_wizard.h"

#include <QBoxLayout>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QSlider>

#include "curves/curves_row.h"
#include "forms/asset_form.h"
#include "log/narration.h"
#include "look/number_box.h"
#include "look/widgets.h"
#include "project/phase_edits.h"
#include "project/traits.h"
#include "wizard/style_cards.h"
#include "wizard/trial_page.h"

namespace foe {
namespace {

constexpr std::size_t kCharacterStep = 1;
constexpr std::size_t kFirstPhaseStep = 3;
constexpr int kTraitEnd = 100;

}  // namespace

StyleWizard::StyleWizard(Document& document, QWidget* parent)
    : Wizard(document, AssetKind::Profile, "Style wizard", parent),
      amounts_(traits().size()),
      addPhase_(makeButton("Add a boss phase", "addPhaseStep")) {
    footer()->insertWidget(0, addPhase_);
    addPhase_->setEnabled(false);
    connect(addPhase_, &QPushButton::clicked, this, &StyleWizard::addPhase);
    goTo(0);
}

std::vector<Wizard::Step> StyleWizard::steps() {
    std::vector<Step> all{
        {"Style",
         "Pick the ready style that is nearest to what you want. It stays as it is; yours is based "
         "on it.",
         [this] { return makeCards(); }},
        {"Character", "Name it, give it a job in its team, and say how it differs from its base.",
         [this] { return makeCharacter(); }},
        {"Curves",
         "Each weight can change with intelligence. Those that you have moved are bright, and "
         "their base is dashed.",
         [this] {
             const Value& own = (*drafted().folder().body(key()))["weights"];
             return new CurvesRow(
                 draft(),
                 "weights." + (own.members().empty() ? "kill" : own.members().front().key));
         }}};
    for (std::size_t i = 0; i < profile().phases.size(); ++i)
        all.push_back({qt(profile().phases[i].label()),
                       "A phase of the boss: what begins it, and what happens then.",
                       [this, i] { return makePhase(i); }});
    all.push_back({"Try it", "The party fights your style and its base, on the same dice.",
                   [this] { return makeTrialPage(draft()); }});
    addPhase_->setEnabled(!verdict().blocks);
    return all;
}

Wizard::Verdict StyleWizard::verdict() const {
    if (profile().base.empty()) return {"Pick a card to go on.", 0};
    if (name_.isEmpty()) return {"Give it a name.", kCharacterStep};
    const Project& project = document().project();
    const StylePlace place = placeOfStyle(project, name_.toStdString());
    const QString other = qt(displayName(project.assets(), place.key));
    switch (place.state) {
        case StylePlace::State::Free: return {};
        case StylePlace::State::ReadyMade:
            return {other + " is a ready style, and those never change. Choose another name.",
                    kCharacterStep};
        case StylePlace::State::Broken:
            return {qt(fileOf(place.key)) +
                        " cannot be read, so it is not replaced. Choose another name.",
                    kCharacterStep};
        case StylePlace::State::Updates: break;
    }
    const std::size_t users = project.usersOf(place.key).size();
    return {other + " exists, and this replaces its weights, rules and phases." +
                (users > 0 ? qt(" It stays in use by " + counted(users, "asset") + ".") : ""),
            std::nullopt, "Update"};
}

void StyleWizard::finish() {
    const std::string name = name_.toStdString();
    const StylePlace place = placeOfStyle(document().project(), name);
    document().change((place.state == StylePlace::State::Updates ? "Update " : "Create ") + name_,
                      {{place.key, finishedStyle(document().project(), place,
                                                 *drafted().folder().body(key()), name)}});
    document().select(place.key);
}

void StyleWizard::pickBase(const std::string& base) {
    std::ranges::fill(amounts_, 0);
    restart(Value::object({{"name", "Your style"}, {"base", base}}));
}

void StyleWizard::addPhase() {
    AddedPhase added = withPhaseAdded(drafted(), key(), {PhaseTrack::By::Hp, {}});
    draft().setOnce(key(), "phases", std::move(added.phases));
    goTo(kFirstPhaseStep + added.index);
}

QWidget* StyleWizard::makeCards() {
    auto* cards = new StyleCards(document().project().assets(), profile().base, false);
    connect(cards, &StyleCards::picked, this, &StyleWizard::pickBase, Qt::QueuedConnection);
    return cards;
}

QWidget* StyleWizard::makeCharacter() {
    auto* name = new QLineEdit(name_);
    name->setObjectName("styleName");
    name->setPlaceholderText("Such as Cowardly Archer");
    connect(name, &QLineEdit::textEdited, this, [this](const QString& typed) {
        name_ = typed.trimmed();
        refresh();
    });
    connect(name, &QLineEdit::returnPressed, this, &StyleWizard::goOn);
    auto* who = new Card;
    who->body()->setSpacing(0);
    who->body()->addLayout(makeFieldLike("Name", name));
    who->body()->addSpacing(2);
    who->body()->addWidget(new AssetForm(draft(), key(), {"", {"description"}}));
    who->body()->addWidget(new AssetForm(draft(), key(), {"role", {"kind"}}));

    auto* page = new QWidget;
    QVBoxLayout* column = makeColumn(page);
    column->addWidget(who);
    column->addWidget(makeTraits(), 1);
    page->setFocusProxy(name);
    return page;
}

QWidget* StyleWizard::makeTraits() {
    auto* card = new Card(
        "Temperament",
        qt("In the middle, it is as " +
           displayName(drafted().assets(), {AssetKind::Profile, profile().base}) + " is."));
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(16);
    grid->setHorizontalSpacing(12);
    grid->setColumnStretch(1, 1);
    card->body()->addLayout(grid);
    card->body()->addStretch(1);
    for (std::size_t i = 0; i < traits().size(); ++i) {
        const Trait& trait = traits()[i];
        auto* slider = new QSlider(Qt::Horizontal);
        slider->setObjectName(trait.key);
        slider->setAccessibleName(QString(trait.low) + " to " + trait.high);
        slider->setProperty("role", "centred");
        slider->setRange(-kTraitEnd, kTraitEnd);
        slider->setSingleStep(5);
        slider->setPageStep(25);
        slider->setValue(amounts_[i]);
        auto* box = new NumberBox(-kTraitEnd, kTraitEnd, true);
        box->setFixedWidth(52);
        box->display(amounts_[i]);
        QLabel* help = makeLabel(qt(traitHelp(trait)), TextRole::Muted);
        help->setProperty("small", true);
        const auto row = static_cast<int>(i);
        grid->addWidget(makeLabel(trait.low), row, 0, Qt::AlignRight);

        int column = 0;
        for (QWidget* part :
             std::initializer_list<QWidget*>{slider, makeLabel(trait.high), box, help})
            grid->addWidget(part, row, ++column);

        connect(box, &NumberBox::valueChanged, slider,
                [slider](double amount) { slider->setValue(static_cast<int>(amount)); });
        connect(slider, &QSlider::sliderPressed, &draft(), &Document::endGesture);
        connect(slider, &QSlider::valueChanged, this, [this, i, box](int amount) {
            const double before =
                static_cast<double>(std::exchange(amounts_[i], amount)) / kTraitEnd;
            box->display(amount);
            const Trait& moved = traits()[i];
            draft().setFields(key(), std::string("weights.") + moved.levers.front().weight,
                              withTrait(drafted(), key(), moved, before,
                                        static_cast<double>(amount) / kTraitEnd));
        });
        connect(&draft(), &Document::edited, slider, [this, i, slider, box] {
            // After an undo, the slider goes to wherever its weights now are.
            amounts_[i] = amountOf(drafted(), key(), traits()[i], amounts_[i], kTraitEnd);
            const QSignalBlocker blocker(slider);
            slider->setValue(amounts_[i]);
            box->display(amounts_[i]);
        });
    }
    return card;
}

QWidget* StyleWizard::makePhase(std::size_t phase) {
    const std::string path = "phases." + std::to_string(phase);
    auto* page = new QWidget;
    QHBoxLayout* row = makeRow(page);
    const auto add = [&](const char* heading, const FormPart& part) {
        auto* card = new Card(heading);
        card->body()->setContentsMargins(12, 10, 4, 4);
        card->body()->addWidget(makeScroller(new AssetForm(draft(), key(), part)));
        row->addWidget(card, 1);
        return card;
    };
    QPushButton* remove = makeButton("Remove this phase", "removePhaseStep", ButtonRole::Link);
    add("When", {path, {"name", "hp_below", "turn", "allies_down", "conditions", "unskippable"}})
        ->header()
        ->addWidget(remove);
    add("Then", {path + ".then"});
    connect(remove, &QPushButton::clicked, this,
            [this, path] { draft().setOnce(key(), path, {}); });
    return page;
}

}  // namespace foe
