#include "simulate/roster_editor.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

#include "base/limits.h"
#include "look/picker.h"
#include "look/widgets.h"
#include "project/fight_request.h"

namespace foe {

RosterEditor::RosterEditor(const char* name)
    : rows_(makeColumn(nullptr, 0)), add_(new Picker("addUnit")) {
    setObjectName(name);
    QVBoxLayout* column = makeColumn(this, 3);
    column->addLayout(rows_);
    column->addWidget(add_);
    connect(add_, &Picker::activated, this, [this](int index) {
        if (index == 0) return;
        std::vector<std::string> units = units_;
        units.insert(std::ranges::find(units, add_->key()), add_->key());
        emit changed(units);
    });
}

void RosterEditor::setRoster(const Assets& assets, const std::vector<Member>& members) {
    clearLayout(rows_);
    units_.clear();
    for (const Member& member : members) {
        const auto position = static_cast<std::ptrdiff_t>(units_.size());
        units_.insert(units_.end(), std::clamp<std::size_t>(member.count, 1, limits::kUnits),
                      member.unit);

        QToolButton* remove = makeIconButton("remove", "Remove one", qt("remove " + member.unit));
        connect(remove, &QToolButton::clicked, this, [this, position] {
            std::vector<std::string> units = units_;
            units.erase(units.begin() + position);
            emit changed(units);
        });
        QLabel* label = makeLabel(qt(rosterText(assets, {member})));
        label->setIndent(7);
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        QHBoxLayout* row = makeRow();
        row->addWidget(label, 1);
        row->addWidget(remove);
        rows_->addLayout(row);
    }
    std::vector<Choice> choices = choicesIn(assets, Domain::Unit);
    add_->setEnabled(!choices.empty());
    choices.insert(choices.begin(),
                   {"", choices.empty() ? "Make a unit in Author first" : "Add a unit…"});
    add_->offer(choices);
    add_->choose("");
}

}  // namespace foe
