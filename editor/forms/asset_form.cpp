#include "forms/asset_form.h"

#include <QBoxLayout>

#include "assets/path.h"
#include "document/document.h"
#include "forms/container_editors.h"
#include "look/widgets.h"

namespace foe {

AssetForm::AssetForm(Document& document, const AssetKey& key, const FormPart& part)
    : state_{.document = document,
             .key = key,
             .editable = document.isEditable(key),
             .stored = *document.project().folder().body(key),
             .focused = [this](const std::string& path) { emit fieldFocused(path); },
             .listsOutside = std::max(0, listsAround(part.path) - 1) - (part.isNarrow ? 2 : 0)},
      root_(makeRecordEditor(state_, **typeAt(*infoOf(key.kind).type, part.path), part.path,
                             part.keys)) {
    QVBoxLayout* column = makeColumn(this);
    column->setContentsMargins(0, 2, 6, 2);
    column->addWidget(root_);
    column->addStretch(1);
    refresh();
    connect(&document, &Document::edited, this, &AssetForm::refresh);
}

void AssetForm::refresh() {
    const Project& project = state_.document.project();
    const Value* stored = project.folder().body(state_.key);
    if (stored == nullptr || state_.document.selection() != state_.key) return;
    state_.stored = *stored;
    state_.effective = project.effective(state_.key);
    state_.inherited = project.inherited(state_.key);
    state_.problems = project.problemsOf(state_.key);
    if (valueAt(state_.effective, root_->path()) == nullptr) {
        emit outlived();
        return;
    }
    root_->refresh();
}

QWidget* AssetForm::focusField(const std::string& path) {
    ValueEditor* editor = root_->find(path);
    editor->setFocus(Qt::TabFocusReason);
    emit fieldFocused(editor->path());
    return editor;
}

}  // namespace foe
