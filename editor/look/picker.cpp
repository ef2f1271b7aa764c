#include "look/picker.h"

#include <algorithm>

#include <QAbstractItemView>
#include <QWheelEvent>

#include "assets/names.h"
#include "base/text.h"
#include "look/widgets.h"

namespace foe {

std::vector<Choice> choicesIn(const Assets& assets, Domain domain) {
    std::vector<Choice> choices;
    std::map<std::string, int> uses;
    for (const std::string& id : idsIn(assets, domain)) {
        choices.push_back({id, displayName(assets, domain, id)});
        ++uses[choices.back().label];
    }
    for (Choice& choice : choices) {
        if (uses[choice.label] > 1) choice.label += " (" + choice.key + ")";
    }
    // The ruleset's own names keep the order that the designer gave them.
    if (kindOf(domain)) {
        std::ranges::sort(choices, {},
                          [](const Choice& choice) { return lowerCase(choice.label); });
    }
    return choices;
}

Picker::Picker(const char* name) {
    setObjectName(name);
    setFocusPolicy(Qt::StrongFocus);
    setMaxVisibleItems(20);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(6);
}

void Picker::offer(const std::vector<Choice>& choices) {
    const auto same = [](const Choice& one, const Choice& other) {
        return one.key == other.key && one.label == other.label;
    };
    if (std::ranges::equal(choices, offered_, same)) return;
    const QSignalBlocker blocker(this);
    const std::string chosen = key();
    offered_ = choices;
    clear();
    for (const Choice& choice : choices) addItem(qt(choice.label), qt(choice.key));
    if (!choose(chosen)) setCurrentIndex(0);
}

bool Picker::choose(const std::string& wanted) {
    const QSignalBlocker blocker(this);
    setCurrentIndex(findData(qt(wanted)));
    return currentIndex() >= 0;
}

void Picker::showOnly(const Choice& choice) {
    if (count() == 0 || key() != choice.key || !currentText().startsWith(qt(choice.label)))
        offer({choice});
}

void Picker::load() {
    if (!source_) return;
    std::vector<Choice> choices = source_();
    if (count() > 0 && std::ranges::count(choices, key(), &Choice::key) == 0)
        choices.insert(choices.begin(), {key(), currentText().toStdString()});
    offer(choices);
}

void Picker::showPopup() {
    load();
    QComboBox::showPopup();
}

void Picker::keyPressEvent(QKeyEvent* event) {
    load();
    const bool isTyped = !event->text().isEmpty() && event->text().front().isLetterOrNumber() &&
                         !event->modifiers().testFlag(Qt::ControlModifier);
    const bool steps = event->key() >= Qt::Key_Home && event->key() <= Qt::Key_PageDown;
    if (opensOnKeys_ && (isTyped || steps)) {
        showPopup();
        if (isTyped) view()->keyboardSearch(event->text());
        return;
    }
    QComboBox::keyPressEvent(event);
}

void Picker::wheelEvent(QWheelEvent* event) {
    event->ignore();
}

}  // namespace foe
