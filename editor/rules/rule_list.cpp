#include "rules/rule_list.h"

#include <QBoxLayout>
#include <QMenu>
#include <QPushButton>

#include "assets/path.h"
#include "brain/condition_kinds.h"
#include "brain/scorer_kinds.h"
#include "document/document.h"
#include "look/flow_layout.h"
#include "project/editing.h"
#include "project/sentences.h"

namespace foe {
namespace {

/// Gives a button a menu of the kinds of condition or scorer.
template <class Kinds, class Chosen>
void offerKinds(QPushButton* button, const Kinds& kinds, const Chosen& chosen) {
    auto* menu = new QMenu(button);
    for (const Kind& kind : kinds) {
        // Queued, since the choice makes the sentence anew, and this menu with it.
        QObject::connect(
            menu->addAction(qt(kind.label)), &QAction::triggered, button,
            [chosen, key = std::string(kind.key)] { chosen(key); }, Qt::QueuedConnection);
    }
    button->setMenu(menu);
}

}  // namespace

RuleList::RuleList(Document& document)
    : SentenceList(document, "Rules", "rules",
                   "force, favour or forbid an action in a particular case") {
    QPushButton* add = makeButton("Add rule", "addRule");
    header()->addWidget(add);
    add->setVisible(isEditable());
    connect(add, &QPushButton::clicked, this, [this, &document] {
        const std::string path = "rules." + std::to_string(entryCount());
        document.setOnce(key(), path, newEntry(document.project(), key(), "rules"));
        openChip(path + ".abilities");
    });
    SentenceList::refresh();
}

void RuleList::write(const Sentence& sentence, std::size_t entry) {
    const Rule& rule = profile().rules[entry];
    const std::string& path = sentence.path;
    sentence.say(rule.conditions.empty() ? "Always" : "If");
    for (std::size_t i = 0; i < rule.conditions.size(); ++i) {
        const std::string at = path + ".conditions." + std::to_string(i);
        if (i > 0) sentence.say("and");
        sentence.chip(qt(conditionText(assets(), rule.conditions[i])),
                      {"Condition", {at}, at, at + ".who"});
    }
    if (isEditable()) addConditionButton(sentence, rule.conditions.size());
    const bool isAlways = rule.from == 0 && rule.to == 1;
    sentence.chip(qt(bandText(rule)), {"When it is sharp enough", {path, {"from", "to"}}},
                  isAlways ? ButtonRole::FaintChip : ButtonRole::Chip);
    sentence.chip(qt(effectText(rule)), {"What the rule does", {path, {"effect", "bonus"}}});
    const std::string action = actionText(assets(), rule);
    sentence.chip(action.empty() ? "choose an action…" : qt(action),
                  {"Which action",
                   {path, {"abilities", "action", "aim", "item", "tag"}},
                   {},
                   path + ".abilities"},
                  action.empty() ? ButtonRole::FaintChip : ButtonRole::Chip);
    sentence.chip(qt(rule.label()),
                  {"Its name in the debugger", {path, {"name", "id"}}, {}, path + ".name"},
                  ButtonRole::QuietChip);
}

void RuleList::addConditionButton(const Sentence& sentence, std::size_t count) {
    const std::string list = sentence.path + ".conditions";
    QPushButton* add =
        makeChip(count == 0 ? "+ if" : "+ and", qt("extend " + list), ButtonRole::FaintChip);
    sentence.words->addWidget(add);
    offerKinds(add, conditionKinds(), [this, list, count](const std::string& kind) {
        const std::string path = childPath(list, std::to_string(count));
        document().setOnce(key(), path, newEntry(document().project(), key(), list, kind));
        openChip(path);
    });
}

void RuleList::showResults(const LiveCurve* curve) {
    for (std::size_t i = 0; i < entryCount(); ++i) {
        const Rule& rule = profile().rules[i];
        const double intelligence = document().intelligence();
        const double share = curve != nullptr
                                 ? curve->firingShare(key().id, rule.id, intelligence).value_or(-1)
                                 : -1;
        QString text;
        if (intelligence < rule.from || intelligence > rule.to) {
            text = "asleep at this intelligence";
        } else if (share > 0) {
            text = "fires in " + shareText(share) + " of turns";
        } else if (share == 0) {
            const bool isUnusable = rule.action == RuleAction::Ability && !rule.abilities.empty() &&
                                    !curve->anyPlayerHas(key().id, rule.abilities);
            text =
                isUnusable ? "no unit in this fight has the ability" : "never fires in this fight";
        }
        remark(i, text);
    }
}

ScorerList::ScorerList(Document& document)
    : SentenceList(document, "Scorers", "scorers", "favour a kind of target") {
    QPushButton* add = makeButton("Add scorer ▾", "addScorer");
    header()->addWidget(add);
    add->setVisible(isEditable());
    offerKinds(add, scorerKinds(), [this, &document](const std::string& kind) {
        const std::string path = "scorers." + std::to_string(entryCount());
        document.setOnce(key(), path, newEntry(document.project(), key(), "scorers", kind));
        openChip(path + ".weight");
    });
    SentenceList::refresh();
}

void ScorerList::write(const Sentence& sentence, std::size_t entry) {
    const Scorer& scorer = profile().scorers[entry];
    const std::string& path = sentence.path;
    sentence.say("Add");
    sentence.chip(qt(scalarText(scorer.weight)), {"How much", {path, {"weight"}}});
    sentence.say("for");
    sentence.chip(
        qt(scorerText(assets(), scorer)),
        {"What it looks for", {path, {"kind", "on", "status", "calling", "range", "formula"}}});
    sentence.chip(qt(scorer.label()),
                  {"Its name in the debugger", {path, {"name", "id"}}, {}, path + ".name"},
                  ButtonRole::QuietChip);
}

}  // namespace foe
