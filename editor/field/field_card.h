#pragma once

#include "look/widgets.h"

namespace foe {

class FieldView;

/// A battlefield view in a card, with buttons that zoom and a line that says what is under the
/// mouse.
class FieldCard : public Card {
public:
    /// It owns `view`, and makes a plain one if that is null.
    explicit FieldCard(const QString& heading, FieldView* view = nullptr);

    FieldView* view() const { return view_; }
    /// The row under the view, to which more can be added.
    QHBoxLayout* footer() const { return footer_; }
    /// What the line says while the mouse is over nothing.
    void setHint(const QString& hint, TextRole role = TextRole::Muted);

private:
    FieldView* view_;
    QLabel* line_;
    QHBoxLayout* footer_;
    QString hint_;
};

}  // namespace foe
