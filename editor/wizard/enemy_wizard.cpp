#include "wizard/enemy_wizard.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QScrollArea>
#include <QTreeWidget>

#include "assets/names.h"
#include "forms/asset_form.h"
#include "look/picker.h"
#include "look/widgets.h"
#include "project/editing.h"
#include "project/new_enemy.h"
#include "wizard/style_cards.h"

namespace foe {

EnemyWizard::EnemyWizard(Document& document, QWidget* parent)
    : Wizard(document, AssetKind::Unit, "Enemy wizard", parent) {
    restart(newEnemy(document.project()));
    goTo(0);
}

std::vector<Wizard::Step> EnemyWizard::steps() {
    return {
        {"Name and stats",
         "The stats start as those of a middling unit of your game. Each can be a formula of "
         "level.",
         [this] { return makeStats(); }},
        {"Abilities", "Tick what it can do on its turn. A boss style brings abilities of its own.",
         [this] { return makeAbilities(); }},
        {"Style", "Pick how it thinks.", [this] { return makeStyle(); }}};
}

Wizard::Verdict EnemyWizard::verdict() const {
    if (name_.isEmpty()) return {"Give it a name.", 0};
    if (assetCalled(document().project(), AssetKind::Unit, name_.toStdString()))
        return {"There is a unit called " + name_ + " already. Choose another name.", 0};
    for (const Problem& problem : drafted().problemsOf(key())) {
        if (problem.severity == Severity::Error)
            return {qt(problem.path + ": " + problem.message),
                    problem.path.starts_with("abilities") ? 1 : 0};
    }
    const auto style = drafted().assets().profiles.find(unit().profile);
    const bool hasNone = unit().abilities.empty() && (style == drafted().assets().profiles.end() ||
                                                      style->second.abilities.empty());
    return {hasNone && step() > 0 ? "With no ability, it can only guard or wait." : ""};
}

void EnemyWizard::finish() {
    Value body = *drafted().folder().body(key());
    body.set("name", name_.toStdString());
    document().change(
        "Create " + name_,
        {{{AssetKind::Unit, freeId(document().project(), AssetKind::Unit, name_.toStdString())},
          std::move(body)}});
}

QWidget* EnemyWizard::makeStats() {
    auto* name = new QLineEdit(name_);
    name->setObjectName("enemyName");
    name->setPlaceholderText("Such as Bandit scout");
    connect(name, &QLineEdit::textEdited, this, [this](const QString& typed) {
        name_ = typed.trimmed();
        refresh();
    });
    connect(name, &QLineEdit::returnPressed, this, &EnemyWizard::goOn);
    auto* like = new Picker("startFrom");
    std::vector<Choice> units = choicesIn(document().project().assets(), Domain::Unit);
    units.insert(units.begin(), {"", "A middling unit"});
    like->offer(units);
    like->choose(like_);
    connect(like, &Picker::activated, this, [this, like] {
        like_ = like->key();
        draft().change("Start from another unit", {{key(), newEnemy(document().project(), like_)}});
    });

    auto* who = new Card("Who it is");
    who->body()->setSpacing(4);
    who->body()->addLayout(makeFieldLike("Name", name));
    who->body()->addLayout(makeFieldLike("Start from", like));
    who->body()->addWidget(
        makeScroller(new AssetForm(
            draft(), key(), {"", {"description", "level", "row", "size", "speed", "weaknesses"}})),
        1);
    auto* stats = new Card;
    stats->body()->setContentsMargins(12, 0, 4, 4);
    stats->body()->addWidget(makeScroller(new AssetForm(draft(), key(), {"", {"attributes"}})));
    auto* page = new QWidget;
    QHBoxLayout* row = makeRow(page);
    row->addWidget(who, 5);
    row->addWidget(stats, 4);
    page->setFocusProxy(name);
    return page;
}

QWidget* EnemyWizard::makeAbilities() {
    const Assets& assets = document().project().assets();
    QTreeWidget* list = makeTable("abilityList", {"Ability", "What it does"});
    list->setColumnWidth(0, 240);
    std::vector<Choice> abilities = choicesIn(assets, Domain::Ability);
    std::ranges::stable_partition(
        abilities, [&](const Choice& one) { return !assets.abilities.at(one.key).ready; });
    for (const Choice& ability : abilities) {
        auto* item = new QTreeWidgetItem(
            list,
            {qt(ability.label), qt(assets.abilities.at(ability.key).description).simplified()});
        item->setData(0, Qt::UserRole, qt(ability.key));
        item->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable);
    }
    const auto idOf = [](const QTreeWidgetItem* item) {
        return item->data(0, Qt::UserRole).toString().toStdString();
    };
    const auto showTicks = [this, list, idOf] {
        for (QTreeWidgetItemIterator at(list); *at != nullptr; ++at)
            (*at)->setCheckState(0, std::ranges::count(unit().abilities, idOf(*at)) > 0
                                        ? Qt::Checked
                                        : Qt::Unchecked);
    };
    const auto toggle = [this, idOf](const QTreeWidgetItem* item) {
        if (item == nullptr) return;
        Value own = ownList(drafted(), key(), "abilities");
        if (std::erase(own.items(), Value(idOf(item))) == 0) own.items().emplace_back(idOf(item));
        draft().setOnce(key(), "abilities", std::move(own));
    };
    showTicks();
    connect(&draft(), &Document::edited, list, showTicks);
    connect(list, &QTreeWidget::itemClicked, this, toggle);
    list->addAction("Tick", Qt::Key_Space, this, [list, toggle] { toggle(list->currentItem()); })
        ->setShortcutContext(Qt::WidgetShortcut);

    auto* search = new QLineEdit;
    search->setPlaceholderText("Search abilities");
    connect(search, &QLineEdit::textChanged, list, [list](const QString& wanted) {
        for (QTreeWidgetItemIterator at(list); *at != nullptr; ++at)
            (*at)->setHidden(
                !((*at)->text(0) + (*at)->text(1)).contains(wanted.trimmed(), Qt::CaseInsensitive));
    });
    auto* card = new Card;
    card->body()->addWidget(search);
    card->body()->addWidget(list, 1);
    card->setFocusProxy(search);
    return card;
}

QWidget* EnemyWizard::makeStyle() {
    const Assets& assets = document().project().assets();
    auto* cards = new StyleCards(
        assets, unit().profile.empty() ? assets.settings.defaultProfile : unit().profile, true);
    connect(cards, &StyleCards::picked, this,
            [this](const std::string& style) { draft().setOnce(key(), "profile", style); });
    return cards;
}

}  // namespace foe
