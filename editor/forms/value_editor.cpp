#include "forms/value_editor.h"

#include <QKeyEvent>

#include "assets/path.h"
#include "document/document.h"
#include "forms/container_editors.h"
#include "forms/plain_editors.h"
#include "forms/scalar_editor.h"
#include "look/widgets.h"

namespace foe {

ValueEditor::ValueEditor(FormState& form, const Type& type, std::string path)
    : form_(form), type_(type), path_(std::move(path)) {
    setObjectName(qt(path_));
}

const Value& ValueEditor::value() const {
    static const Value none;
    const Value* found = valueAt(form_.effective, path_);
    return found != nullptr ? *found : none;
}

void ValueEditor::commit(Value edited) const {
    // An editor that has been hidden is on its way out, and its path may mean something else now.
    if (!form_.editable || !isVisible()) return;
    const Value* usual = valueAt(form_.inherited, path_);
    const bool cleared = edited == Value("") && usual != nullptr && *usual == edited;
    form_.document.setField(form_.key, path_, cleared ? Value() : std::move(edited));
}

void ValueEditor::commitOnce(const std::string& at, Value edited) const {
    if (!form_.editable) return;
    Document& document = form_.document;
    document.endGesture();
    document.setField(form_.key, at, std::move(edited));
    document.endGesture();
}

void ValueEditor::watch(QWidget* input) {
    input->setEnabled(form_.editable);
    input->installEventFilter(this);
    if (focusProxy() == nullptr) setFocusProxy(input);
}

bool ValueEditor::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::FocusIn && isVisible()) {
        form_.document.endGesture();
        form_.focused(path_);
    }
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* key = static_cast<QKeyEvent*>(event);
        if (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo)) return true;
    }
    return QWidget::eventFilter(watched, event);
}

ValueEditor* makeEditor(FormState& form, const Type& type, const std::string& path) {
    switch (type.kind) {
        case FieldKind::Record: return makeRecordEditor(form, type, path);
        case FieldKind::List:
            if (type.element->kind == FieldKind::Text) return makePlainEditor(form, type, path);
            [[fallthrough]];
        case FieldKind::Map: return makeCollectionEditor(form, type, path);
        case FieldKind::Scalar: return makeScalarEditor(form, type, path);
        default: return makePlainEditor(form, type, path);
    }
}

}  // namespace foe
