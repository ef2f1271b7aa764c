#include "roles/model_card.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>

#include "document/document.h"
#include "look/picker.h"
#include "roles/model_pictures.h"

namespace foe {
namespace {

class Portrait : public QWidget {
public:
    Portrait(const ModelTable& table, ModelPictures& pictures, const int& row)
        : table_(table), pictures_(pictures), row_(row) {
        setMinimumHeight(90);
        setMaximumHeight(210);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        if (const Model* model = table_.modelAt(row_))
            pictures_.paintBesidePerson(painter, rect(), *table_.registryAt(row_), *model);
    }

private:
    const ModelTable& table_;
    ModelPictures& pictures_;
    const int& row_;
};

}  // namespace

ModelCard::ModelCard(const Document& document, const ModelTable& table, ModelPictures& pictures)
    : document_(document),
      table_(table),
      picture_(new Portrait(table, pictures, row_)),
      name_(makeParagraph({}, TextRole::Heading)),
      size_(makeParagraph()),
      reason_(makeParagraph()),
      role_(new Picker("modelRole")) {
    name_->setObjectName("modelName");
    reason_->setObjectName("modelReason");
    role_->setAccessibleName("Combat role");
    role_->chooseOnlyFromList();
    body()->addWidget(picture_, 100);
    for (QWidget* part : std::array<QWidget*, 4>{name_, size_, role_, reason_}) {
        part->setMinimumWidth(1);
        body()->addWidget(part);
    }
    body()->addStretch(1);
    connect(role_, &Picker::activated, this, [this] { emit roleChosen(role_->key()); });
}

void ModelCard::showRow(int row) {
    row_ = row;
    const Model* model = table_.modelAt(row);
    for (QWidget* part : std::array<QWidget*, 4>{picture_, name_, size_, role_})
        part->setVisible(model != nullptr);
    picture_->update();
    if (model == nullptr) {
        reason_->setText("Click a model to see it beside a person, and to choose its role.");
        setRole(reason_, TextRole::Muted);
        return;
    }
    const Assets& assets = document_.project().assets();
    const auto cell = [&](ModelTable::Column column) {
        return table_.index(row, column).data().toString();
    };
    QStringList sides;
    for (const double side : model->size)
        sides << QString::number(side * table_.registryAt(row)->scale, 'f', 2);
    name_->setText(cell(ModelTable::Name));
    size_->setText(
        sides.size() == 3
            ? QString("%1 m high, %2 × %3 m on the ground").arg(sides[1], sides[0], sides[2])
            : "");
    reason_->setText(cell(ModelTable::Reason));
    setRole(reason_, model->gone || !model->failure.empty() ? TextRole::Error : TextRole::Muted);
    std::vector<Choice> roles = choicesIn(assets, Domain::CombatRole);
    roles.insert(roles.begin(),
                 {"", model->suggested.empty()
                          ? "Unassigned"
                          : "As suggested: " +
                                displayName(assets, {AssetKind::CombatRole, model->suggested})});
    role_->offer(roles);
    role_->choose(model->role);
}

}  // namespace foe
