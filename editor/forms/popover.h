#pragma once

#include <QFrame>

#include "forms/asset_form.h"

class QScrollArea;
class QHBoxLayout;

namespace foe {

/// A few fields of the selected asset, over the page and beside what was clicked. Edits apply at
/// once. It is no window of its own, so the studio's shortcuts work in it. A click elsewhere closes
/// it.
class Popover : public QFrame {
public:
    struct Content {
        QString title;
        FormPart part;
        /// The path that its Remove button resets or removes; it has none if this is empty.
        std::string removes;
        /// The field that takes the focus; by default the first.
        std::string focus;
        /// For an entry of a list whose order counts: it then has buttons that move it.
        bool reorders = false;
    };

    /// `anchor` is in the coordinates of `owner`, with which it also goes.
    static void open(Document& document, QWidget* owner, const QRect& anchor,
                     const Content& content);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    Popover(Document& document, QWidget* owner, const QRect& anchor, const Content& content);

    void addMovers(Document& document, const std::string& entry, QHBoxLayout* row);
    void place();
    void dismiss();

    QRect anchor_;
    QWidget* owner_;
    AssetForm* form_;
    QScrollArea* scroller_;
};

}  // namespace foe
