#include "forms/asset_form.h"

#include <QBoxLayout>

#include "document/document.h"
#include "look/widgets.h"

namespace foe {

AssetForm::AssetForm(Document& document, const AssetKey& key)
    : state_{.document = document,
             .key = key,
             .editable = document.isEditable(key),
             .focused = [this](const std::string& path) { emit fieldFocused(path); }},
      root_(makeEditor(state_, *infoOf(key.kind).type, "")) {
    QVBoxLayout* column = makeColumn(this);
    column->setContentsMargins(0, 2, 6, 8);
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
    root_->refresh();
}

QWidget* AssetForm::focusField(const std::string& path) {
    ValueEditor* editor = root_->find(path);
    editor->setFocus();
    emit fieldFocused(editor->path());
    return editor;
}

}  // namespace foe
