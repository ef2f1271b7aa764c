#include "simulate/roster_editor.h"

#include <QBoxLayout>
#include <QPushButton>

#include "base/limits.h"
#include "look/flow_layout.h"
#include "look/picker.h"
#include "look/widgets.h"
#include "project/fight_request.h"

namespace foe {

RosterEditor::RosterEditor(const char* name) : chips_(new QWidget), add_(new Picker("addUnit")) {
    setObjectName(name);
    new FlowLayout(chips_);
    add_->chooseOnlyFromList();
    QVBoxLayout* column = makeColumn(this, 4);
    column->addWidget(chips_);
    column->addWidget(add_);
    connect(add_, &Picker::activated, this, [this](int index) {
        if (index == 0) return;
        std::vector<std::string> units = units_;
        units.insert(std::ranges::find(units, add_->key()), add_->key());
        emit changed(units);
    });
}

void RosterEditor::setRoster(const Assets& assets, const std::vector<Member>& members) {
    clearLayout(chips_->layout());
    units_.clear();
    for (const Member& member : members) {
        const auto position = static_cast<std::ptrdiff_t>(units_.size());
        units_.insert(units_.end(), std::clamp<std::size_t>(member.count, 1, limits::kUnits),
                      member.unit);

        QPushButton* remove = makeChip(qt(rosterText(assets, {member})) + "  ✕",
                                       qt("remove " + member.unit), ButtonRole::Chip);
        remove->setToolTip("Remove one");
        connect(remove, &QPushButton::clicked, this, [this, position] {
            std::vector<std::string> units = units_;
            units.erase(units.begin() + position);
            emit changed(units);
        });
        chips_->layout()->addWidget(remove);
    }
    std::vector<Choice> choices = choicesIn(assets, Domain::Unit);
    add_->setEnabled(!choices.empty());
    choices.insert(choices.begin(),
                   {"", choices.empty() ? "Make a unit in Author first" : "Add a unit…"});
    add_->offer(choices);
    add_->choose("");
}

}  // namespace foe
