#include "browser/kind_list.h"

#include "document/document.h"
#include "look/picker.h"
#include "look/widgets.h"

namespace foe {

KindList::KindList(Document& document, AssetKind kind) : document_(document), kind_(kind) {
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const auto signal : {&Document::opened, &Document::edited, &Document::selectionChanged})
        connect(&document, signal, this, &KindList::refresh);
    connect(this, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row >= 0) document_.select(AssetKey{kind_, shown_[row].key});
    });
}

void KindList::showEvent(QShowEvent* event) {
    refresh();
    QListWidget::showEvent(event);
}

void KindList::refresh() {
    if (!isVisible() || !document_.isOpen()) return;
    const QSignalBlocker blocker(this);
    std::vector<Choice> all = choicesIn(document_.project().assets(), static_cast<Domain>(kind_));
    if (!std::ranges::equal(all, shown_, {}, &Choice::label, &Choice::label)) {
        clear();
        for (const Choice& choice : all) addItem(qt(choice.label));
    }
    shown_ = std::move(all);
    const auto chosen = std::ranges::find_if(shown_, [&](const Choice& choice) {
        return document_.selection() == AssetKey{kind_, choice.key};
    });
    setCurrentRow(chosen == shown_.end() ? -1 : static_cast<int>(chosen - shown_.begin()));
}

}  // namespace foe
