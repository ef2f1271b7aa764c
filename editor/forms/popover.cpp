#include "forms/popover.h"

#include <QApplication>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

#include "assets/path.h"
#include "document/document.h"
#include "look/widgets.h"
#include "project/editing.h"

namespace foe {
namespace {

constexpr int kWidth = 500;
/// What its margins, heading and help take.
constexpr int kFrameHeight = 98;
constexpr int kFrameWidth = 32;

}  // namespace

void Popover::open(Document& document, QWidget* owner, const QRect& anchor,
                   const Content& content) {
    for (QFrame* other : owner->window()->findChildren<QFrame*>("popover"))
        static_cast<Popover*>(other)->dismiss();
    auto* popover = new Popover(document, owner, anchor, content);
    popover->show();
    popover->place();
    popover->raise();
    popover->form_->focusField(content.focus);
}

Popover::Popover(Document& document, QWidget* owner, const QRect& anchor, const Content& content)
    : QFrame(owner->window()),
      anchor_(owner->mapTo(owner->window(), anchor.topLeft()), anchor.size()),
      owner_(owner),
      form_(new AssetForm(document, *document.selection(), content.part)),
      scroller_(makeScroller(form_)) {
    const AssetKey key = *document.selection();
    setObjectName("popover");
    setAttribute(Qt::WA_NoMousePropagation);
    scroller_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QHBoxLayout* top = makeRow();
    QLabel* title = makeLabel(content.title, TextRole::Heading);
    title->setMinimumWidth(1);
    top->addWidget(title, 1);
    if (content.reorders && document.isEditable(key)) addMovers(document, content.part.path, top);
    if (!content.removes.empty() && document.isEditable(key)) {
        QPushButton* remove = makeButton("Remove", "removePart", ButtonRole::Link);
        top->addWidget(remove);
        connect(remove, &QPushButton::clicked, this,
                [this, &document, key, path = content.removes] {
                    dismiss();
                    document.setOnce(key, path, {});
                });
    }
    QPushButton* done = makeButton("Done", "closePopover");
    top->addWidget(done);
    QLabel* help = makeParagraph();
    help->setProperty("small", true);
    help->setFixedHeight(30);
    help->setAlignment(Qt::AlignTop);
    QVBoxLayout* column = makeColumn(this, 6);
    column->setContentsMargins(12, 10, 12, 6);
    column->addLayout(top);
    column->addWidget(scroller_, 1);
    column->addWidget(help);

    connect(form_, &AssetForm::fieldFocused, this, [help, key](const std::string& path) {
        const Field* field = fieldAt(*infoOf(key.kind).type, path);
        help->setText(field != nullptr ? qt(field->help) : QString());
    });
    connect(done, &QPushButton::clicked, this, &Popover::dismiss);
    connect(form_, &AssetForm::outlived, this, &Popover::dismiss);
    connect(&document, &Document::selectionChanged, this, &Popover::dismiss);
    connect(owner, &QObject::destroyed, this, [this] {
        owner_ = nullptr;
        dismiss();
    });
    qApp->installEventFilter(this);
}

void Popover::addMovers(Document& document, const std::string& entry, QHBoxLayout* row) {
    const AssetKey key = *document.selection();
    const std::string list = entry.substr(0, entry.rfind('.'));
    const auto from = static_cast<std::size_t>(*parseNumber(splitPath(entry).back()));
    for (const std::size_t to : {from - 1, from + 1}) {
        if (to >= ownList(document.project(), key, list).items().size()) continue;
        QPushButton* move = makeButton(to < from ? "Earlier" : "Later",
                                       to < from ? "moveEarlier" : "moveLater", ButtonRole::Link);
        row->addWidget(move);
        connect(move, &QPushButton::clicked, this, [this, &document, key, list, from, to] {
            dismiss();
            document.setOnce(key, list,
                             withEntryMoved(ownList(document.project(), key, list), from, to));
        });
    }
}

// It opens on the side with more room and grows away from its anchor, which so stays in sight.
void Popover::place() {
    const QRect room = parentWidget()->rect().adjusted(kGap, kGap, -kGap, -kGap);
    const int above = anchor_.top() - room.top() - 4;
    const int below = room.bottom() - anchor_.bottom() - 4;
    const int wanted =
        std::max(form_->heightForWidth(kWidth - kFrameWidth), form_->minimumSizeHint().height());
    const int tall = std::min(wanted + kFrameHeight, std::max(above, below));
    setGeometry(std::max(room.left(), std::min(anchor_.left(), room.right() - kWidth)),
                below >= above ? anchor_.bottom() + 4 : anchor_.top() - 4 - tall, kWidth, tall);
}

void Popover::dismiss() {
    if (isHidden()) return;
    qApp->removeEventFilter(this);
    // Moving the focus first takes a number that is still being typed.
    if (owner_ != nullptr && isAncestorOf(QApplication::focusWidget())) owner_->setFocus();
    hide();
    deleteLater();
}

bool Popover::eventFilter(QObject* watched, QEvent* event) {
    const auto* widget = qobject_cast<QWidget*>(watched);
    const QEvent::Type type = event->type();
    if (widget == nullptr) return false;
    if (widget == form_ && type == QEvent::LayoutRequest)
        QMetaObject::invokeMethod(this, &Popover::place, Qt::QueuedConnection);
    const bool isElsewhere =
        widget != this && !isAncestorOf(widget) && widget->window() == window();
    if ((type == QEvent::MouseButtonPress && isElsewhere) ||
        (type == QEvent::Hide && widget == owner_) ||
        (type == QEvent::Resize && widget == window()))
        dismiss();
    return false;
}

void Popover::keyPressEvent(QKeyEvent* event) {
    const bool closes = event->key() == Qt::Key_Escape || event->key() == Qt::Key_Return ||
                        event->key() == Qt::Key_Enter;
    event->setAccepted(closes);
    if (closes) dismiss();
}

}  // namespace foe
