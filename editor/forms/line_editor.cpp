#include "forms/line_editor.h"

#include <QBoxLayout>
#include <QLineEdit>

#include "assets/value_io.h"
#include "look/widgets.h"

namespace foe {

LineEditor::LineEditor(FormState& state, const Type& described, const std::string& at)
    : ValueEditor(state, described, at), line_(adopt(new QLineEdit)) {
    line_->setPlaceholderText(qt(described.whenEmpty));
    makeColumn(this, 2)->addWidget(line_);
    connect(line_, &QLineEdit::textEdited, this, [this] { commit(typed()); });
}

void LineEditor::refresh() {
    if (typed() == value()) return;
    line_->setText(qt(value().isNumber() ? value().digits() : value().text()));
    line_->setCursorPosition(0);
}

Value LineEditor::typed() const {
    const std::string text = line_->text().toStdString();
    return toValue(type(), &text);
}

}  // namespace foe
