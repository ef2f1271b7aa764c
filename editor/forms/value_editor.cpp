#include "forms/value_editor.h"

#include <QEvent>

#include "assets/path.h"
#include "document/document.h"
#include "forms/container_editors.h"
#include "forms/formula_editor.h"
#include "forms/line_editor.h"
#include "forms/plain_editors.h"
#include "forms/scalar_editor.h"
#include "look/widgets.h"

namespace foe {

ValueEditor::ValueEditor(FormState& form, const Type& type, std::string path)
    : form_(form), type_(type), path_(std::move(path)) {
    setObjectName(qt(path_));
}

const Assets& ValueEditor::assets() const {
    return form_.document.project().assets();
}

const Value& ValueEditor::value() const {
    static const Value none;
    const Value* found = valueAt(form_.effective, path_);
    return found != nullptr ? *found : none;
}

void ValueEditor::commit(Value edited) const {
    if (!canCommit()) return;
    const Value* usual = valueAt(form_.inherited, path_);
    const bool cleared = edited == Value("") && usual != nullptr && *usual == edited;
    form_.document.setField(form_.key, path_, cleared ? Value() : std::move(edited));
}

void ValueEditor::commitOnce(const std::string& at, Value edited) const {
    if (canCommit()) form_.document.setOnce(form_.key, at, std::move(edited));
}

// An editor that has been hidden is on its way out, and its path may mean something else now.
bool ValueEditor::canCommit() const {
    return form_.editable && isVisible() && form_.document.selection() == form_.key &&
           form_.document.isEditable(form_.key) && valueAt(form_.effective, path_) != nullptr;
}

void ValueEditor::watch(QWidget* input) {
    input->setEnabled(form_.editable);
    input->installEventFilter(this);
    form_.document.watchInput(input);
    if (focusProxy() == nullptr) setFocusProxy(input);
}

bool ValueEditor::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::FocusIn && isVisible()) form_.focused(path_);
    return QWidget::eventFilter(watched, event);
}

int listsAround(const std::string& path) {
    const auto isPosition = [](const std::string& key) { return parseNumber(key).has_value(); };
    return static_cast<int>(std::ranges::count_if(splitPath(path), isPosition));
}

ValueEditor* makeEditor(FormState& form, const Type& type, const std::string& path) {
    switch (type.kind) {
        case FieldKind::Record: return makeRecordEditor(form, type, path);
        case FieldKind::List:
            if (type.element->kind == FieldKind::Text) return makePlainEditor(form, type, path);
            [[fallthrough]];
        case FieldKind::Map: return makeCollectionEditor(form, type, path);
        case FieldKind::Scalar: return makeScalarEditor(form, type, path);
        case FieldKind::Formula: return makeFormulaEditor(form, type, path);
        case FieldKind::Name:
            if (!type.parts.empty()) return makePlainEditor(form, type, path);
            [[fallthrough]];
        case FieldKind::Text: return new LineEditor(form, type, path);
        default: return makePlainEditor(form, type, path);
    }
}

}  // namespace foe
