#include "forms/field_row.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

#include "assets/path.h"
#include "base/text.h"
#include "document/document.h"
#include "look/widgets.h"
#include "project/own_rules.h"

namespace foe {
namespace {

/// Each list that a row lies within takes room, which its label gives up.
int labelWidthAt(const FormState& form, const std::string& path) {
    constexpr int kNarrowest = 76;
    constexpr int kPerList = 30;
    return std::max(kNarrowest, kLabelWidth - kPerList * (listsAround(path) - form.listsOutside));
}

/// A list of plain values within an entry sits beside its label, which keeps the entry short.
bool isInline(const Type& type, const std::string& path) {
    return type.element && type.element->kind < FieldKind::Scalar && listsAround(path) > 0;
}

}  // namespace

FieldRow::FieldRow(FormState& form, const Type& type, const std::string& path, Place place,
                   const Caption& caption)
    : form_(form),
      unitText_(qt(caption.unit)),
      zeroText_(qt(type.whenEmpty)),
      place_(place),
      isLines_(type.kind == FieldKind::List && type.element->kind == FieldKind::Text),
      isSection_(type.kind >= FieldKind::Record && !isInline(type, path)),
      editor_(makeEditor(form, type, path)),
      label_(makeParagraph(qt(caption.label), TextRole::Plain)),
      clear_(place != Place::Field
                 ? makeIconButton("remove", "Remove", qt("remove " + path))
                 : makeIconButton("reset", "Reset to the inherited or default value",
                                  qt("reset " + path))),
      problem_(makeParagraph()) {
    if (!caption.help.empty()) label_->setToolTip(tipOf(qt(caption.help)));
    editor_->setAccessibleName(qt(caption.label));
    problem_->setObjectName(qt("problem " + path));

    QVBoxLayout* column = makeColumn(this, 3);
    QHBoxLayout* row = makeRow(nullptr, 6);
    column->addLayout(row);
    row->addWidget(label_, isSection_ ? 1 : 0, Qt::AlignTop);
    if (caption.label.empty()) label_->hide();
    if (isSection_ && place == Place::Field) {
        const bool isNested = listsAround(path) > 0;
        setRole(label_, isNested ? TextRole::Muted : TextRole::Heading);
        label_->setProperty("subheading", isNested);
        column->setContentsMargins(0, 10, 0, 0);
        column->addWidget(editor_);
    } else {
        // Its editor fills the row, and leaves no room for the unit.
        if (type.kind == FieldKind::Scalar && !caption.unit.empty() && !caption.label.empty())
            label_->setText(qt(caption.label + " (" + caption.unit + ")"));
        label_->setFixedWidth(labelWidthAt(form, path));
        label_->setContentsMargins(0, 4, 0, 4);
        const bool fills = editor_->sizePolicy().horizontalPolicy() != QSizePolicy::Fixed;
        row->addWidget(editor_, fills ? 1 : 0);
        if (!fills) row->addWidget(unit_ = makeParagraph(), 1);
        if (!caption.label.empty()) problem_->setIndent(labelWidthAt(form, path) + 6);
    }
    row->addWidget(clear_, 0, Qt::AlignTop);
    column->addWidget(problem_);

    connect(clear_, &QToolButton::clicked, this,
            [this] { form_.document.setOnce(form_.key, editor_->path(), {}); });
}

void FieldRow::refresh() {
    editor_->refresh();
    const std::string& path = editor_->path();
    const Value* stored = valueAt(form_.stored, path);
    const Value* inherited = valueAt(form_.inherited, path);
    // Maps merge, so an entry that a base or a default gives would only come back. Lists replace.
    const bool comesBack = place_ == Place::MapEntry && inherited != nullptr;
    const bool isOwn = stored != nullptr && (!comesBack || *stored != *inherited);
    clear_->setVisible(form_.editable && (isOwn || place_ == Place::ListEntry));
    if (comesBack) {
        clear_->setIcon(iconOf("reset"));
        clear_->setToolTip("Reset to the inherited or default value");
    }
    if (!isSection_) setRole(label_, stored != nullptr ? TextRole::Plain : TextRole::Muted);

    if (unit_ != nullptr) {
        const Value* value = valueAt(form_.effective, path);
        const bool special = !zeroText_.isEmpty() && value != nullptr && *value == Value(0);
        unit_->setText(special ? "means " + zeroText_ : unitText_);
    }

    Problems own = form_.problems;
    std::erase_if(own, [&](const Problem& problem) {
        return problem.path != path && !(isLines_ && problem.path.starts_with(path + "."));
    });
    QStringList messages;
    for (const Problem& problem : own) messages << qt(problem.message);
    const std::string unfed =
        form_.key.kind == AssetKind::Profile
            ? whyUnfed(form_.document.project().assets().settings.ownRules, path)
            : "";
    if (!unfed.empty()) messages << qt(unfed);
    label_->setEnabled(unfed.empty());
    problem_->setText(messages.join('\n'));
    setRole(problem_, own.empty()      ? TextRole::Muted
                      : hasErrors(own) ? TextRole::Error
                                       : TextRole::Warning);
    problem_->setVisible(!messages.isEmpty());
}

}  // namespace foe
