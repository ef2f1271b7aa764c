#include "field/field_card.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

#include "field/field_view.h"

namespace foe {

FieldCard::FieldCard(const QString& heading, FieldView* view)
    : Card(heading),
      view_(view != nullptr ? view : new FieldView),
      line_(makeLabel({}, TextRole::Muted)),
      footer_(makeRow(nullptr, 4)) {
    constexpr double kZoom = 1.5;
    line_->setObjectName("fieldLine");
    line_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    footer_->addWidget(line_, 1);
    const auto addButton = [&](const char* icon, const char* tip, const char* name,
                               const auto& act) {
        QToolButton* button = makeIconButton(icon, tip, name);
        connect(button, &QToolButton::clicked, view_, act);
        footer_->addWidget(button);
    };
    addButton("subtract", "Zoom out", "zoomOut", [this] { view_->zoomBy(1 / kZoom); });
    addButton("add", "Zoom in", "zoomIn", [this] { view_->zoomBy(kZoom); });
    addButton("fit", "Fit it all in", "zoomToFit", [this] { view_->fit(); });
    body()->setSpacing(5);
    body()->addWidget(view_, 1);
    body()->addLayout(footer_);
    connect(view_, &FieldView::hovered, this,
            [this](const QString& text) { line_->setText(text.isEmpty() ? hint_ : text); });
}

void FieldCard::setHint(const QString& hint, TextRole role) {
    hint_ = hint;
    line_->setText(hint);
    setRole(line_, role);
}

}  // namespace foe
