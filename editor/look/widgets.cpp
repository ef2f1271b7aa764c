#include "look/widgets.h"

#include <array>

#include <QAction>
#include <QBoxLayout>
#include <QCoreApplication>
#include <QDialog>
#include <QHeaderView>
#include <QLabel>
#include <QMessageBox>
#include <QPainter>
#include <QPushButton>
#include <QScrollArea>
#include <QStyle>
#include <QToolButton>
#include <QTreeWidget>

namespace foe {
namespace {

template <class Layout>
Layout* makeLayout(QWidget* owner, int spacing) {
    auto* layout = owner != nullptr ? new Layout(owner) : new Layout;
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(spacing);
    return layout;
}

/// A line that ends in … where it is cut short.
class SideNote final : public QLabel {
protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setPen(palette().color(foregroundRole()));
        painter.drawText(rect(), Qt::AlignVCenter,
                         fontMetrics().elidedText(text(), Qt::ElideRight, width()));
    }
};

}  // namespace

void setRole(QLabel* label, TextRole role) {
    static constexpr std::array kNames{"plain",  "muted",   "heading", "title",
                                       "figure", "warning", "error",   "good"};
    const QString name = kNames[static_cast<std::size_t>(role)];
    const QVariant old = label->property("role");
    if (old == name) return;
    label->setProperty("role", name);
    if (old.isValid()) label->style()->polish(label);
}

QLabel* makeLabel(const QString& text, TextRole role) {
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    setRole(label, role);
    return label;
}

QLabel* makeParagraph(const QString& text, TextRole role) {
    QLabel* label = makeLabel(text, role);
    label->setWordWrap(true);
    // Without this, one long word would set the width of the whole window.
    label->setMinimumWidth(1);
    return label;
}

QPushButton* makeButton(const QString& text, const char* name, ButtonRole role) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    static constexpr std::array kRoles{"plain", "primary",   "link",
                                       "chip",  "faintChip", "quietChip"};
    button->setProperty("role", kRoles[static_cast<std::size_t>(role)]);
    if (role >= ButtonRole::Link) button->setCursor(Qt::PointingHandCursor);
    // In a dialog, Enter would otherwise press whichever button came first.
    button->setAutoDefault(false);
    return button;
}

QPushButton* makeButton(QAction* action, const char* name, ButtonRole role) {
    QPushButton* button = makeButton(QString(), name, role);
    const auto follow = [action, button] {
        const QString keys = action->shortcut().toString(QKeySequence::NativeText);
        button->setText(action->text().remove('&'));
        button->setEnabled(action->isEnabled());
        button->setToolTip(action->toolTip() + (keys.isEmpty() ? "" : " (" + keys + ")"));
    };
    follow();
    QObject::connect(action, &QAction::changed, button, follow);
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return button;
}

QPushButton* makeToggle(const QString& text, const char* name, const QString& tip) {
    QPushButton* button = makeButton(text, name);
    button->setCheckable(true);
    if (!tip.isEmpty()) button->setToolTip(tipOf(tip));
    return button;
}

QPushButton* makeChip(const QString& text, const QString& name, ButtonRole role) {
    constexpr int kWidest = 420;
    QPushButton* chip = makeButton(QString(), qPrintable(name), role);
    const QString shown = chip->fontMetrics().elidedText(text, Qt::ElideRight, kWidest);
    chip->setText(literally(shown));
    chip->setFixedHeight(kChipHeight);
    if (shown != text) chip->setToolTip(tipOf(text));
    return chip;
}

QToolButton* makeIconButton(const char* icon, const QString& tip, const QString& name) {
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setIcon(iconOf(icon));
    button->setIconSize({14, 14});
    button->setToolTip(tip);
    button->setAccessibleName(tip);
    QSizePolicy policy = button->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    button->setSizePolicy(policy);
    return button;
}

QIcon iconOf(const char* name) {
    return QIcon(QString(":/icons/%1.svg").arg(name));
}

QIcon iconOf(Severity severity) {
    return iconOf(severity == Severity::Error ? "error" : "warning");
}

QString literally(QString text) {
    return text.replace('&', "&&");
}

QString tipOf(const QString& text) {
    return "<p>" + text.toHtmlEscaped() + "</p>";
}

QString shareText(double share) {
    return share > 0 && share < 0.005 ? "under 1%" : QString("%1%").arg(qRound(share * 100));
}

QString indentedList(const QStringList& names) {
    constexpr qsizetype kMostListed = 12;
    QStringList shown = names.mid(0, kMostListed);
    if (names.size() > kMostListed) shown << QString("and %1 more").arg(names.size() - kMostListed);
    return "\n    " + shown.join("\n    ");
}

QTreeWidget* makeTable(const char* name, const QStringList& titles) {
    auto* table = new QTreeWidget;
    table->setObjectName(name);
    table->setRootIsDecorated(false);
    table->setUniformRowHeights(true);
    // Rows that are added before it is first shown would otherwise keep an unstyled height.
    table->ensurePolished();
    table->setHeaderLabels(titles);
    table->setHeaderHidden(titles.isEmpty());
    table->header()->setSectionsMovable(false);
    return table;
}

void removeRows(QTreeWidget* table) {
    qDeleteAll(table->invisibleRootItem()->takeChildren());
    table->scrollToTop();
}

void drawTextPlainly(QWidget* widget) {
    QFont font;
    font.setStyleStrategy(QFont::PreferNoShaping);
    widget->setFont(font);
}

QScrollArea* makeScroller(QWidget* page) {
    auto* area = new QScrollArea;
    page->setProperty("role", "page");
    area->viewport()->setProperty("role", "page");
    area->setWidgetResizable(true);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidget(page);
    return area;
}

void scrollTo(QWidget* widget) {
    // What has only just been added has no place until its layouts have run, from the inside out.
    for (QWidget* holder = widget->parentWidget(); holder != nullptr;
         holder = holder->parentWidget()) {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        if (auto* area = qobject_cast<QScrollArea*>(holder))
            area->ensureWidgetVisible(widget, 0, 50);
    }
}

QLayout* makeFieldLike(const QString& label, QWidget* input) {
    QLabel* caption = makeLabel(label);
    caption->setFixedWidth(kLabelWidth);
    input->setAccessibleName(label);
    QHBoxLayout* row = makeRow(nullptr, 6);
    row->setContentsMargins(0, 0, 33, 0);
    row->addWidget(caption);
    row->addWidget(input, 1);
    row->addStretch();
    return row;
}

QVBoxLayout* makeColumn(QWidget* owner, int spacing) {
    return makeLayout<QVBoxLayout>(owner, spacing);
}

QHBoxLayout* makeRow(QWidget* owner, int spacing) {
    return makeLayout<QHBoxLayout>(owner, spacing);
}

void clearLayout(QLayout* layout) {
    while (QLayoutItem* item = layout->takeAt(0)) {
        if (QWidget* widget = item->widget()) {
            widget->hide();
            widget->deleteLater();
        }
        if (item->layout() != nullptr) clearLayout(item->layout());
        delete item;
    }
}

Card::Card(const QString& heading, const QString& note) : body_(makeColumn(this)) {
    setProperty("role", "card");
    body_->setContentsMargins(12, 10, 12, 10);
    if (heading.isEmpty()) return;
    header_ = makeRow();
    heading_ = makeLabel(heading, TextRole::Heading);
    heading_->setMinimumWidth(1);
    note_ = new SideNote;
    note_->setTextFormat(Qt::PlainText);
    note_->setText(note);
    setRole(note_, TextRole::Muted);
    note_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    header_->addWidget(heading_);
    header_->addWidget(note_, 1);
    body_->addLayout(header_);
}

void Card::setHeading(const QString& heading, const QString& note) {
    heading_->setText(heading);
    note_->setText(note);
}

Card* makeEmptyState(const QString& title, const QString& advice, QPushButton* action) {
    auto* card = new Card;
    card->body()->addStretch(2);
    for (QLabel* label : {makeParagraph(title, TextRole::Title), makeParagraph(advice)}) {
        label->setAlignment(Qt::AlignCenter);
        card->body()->addWidget(label);
    }
    if (action != nullptr) card->body()->addWidget(action, 0, Qt::AlignCenter);
    card->body()->addStretch(3);
    return card;
}

void prepareDialog(QDialog* dialog, const QString& title, const char* name) {
    dialog->setObjectName(name);
    dialog->setWindowTitle(title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    makeColumn(dialog, 10)->setContentsMargins(14, 14, 14, 14);
}

QDialog* makeDialog(QWidget* parent, const QString& title, const char* name) {
    auto* dialog = new QDialog(parent);
    prepareDialog(dialog, title, name);
    return dialog;
}

void addDialogButtons(QDialog* dialog, const QString& closing, QPushButton* other) {
    QPushButton* close = makeButton(closing, "closeDialog");
    QObject::connect(close, &QPushButton::clicked, dialog, &QDialog::reject);
    QHBoxLayout* row = makeRow();
    row->addStretch();
    row->addWidget(close);
    if (other != nullptr) row->addWidget(other);
    static_cast<QVBoxLayout*>(dialog->layout())->addLayout(row);
}

QMessageBox* makeQuestion(QWidget* parent, const QString& text) {
    auto* box =
        new QMessageBox(QMessageBox::NoIcon, "Foecraft", text, QMessageBox::NoButton, parent);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    return box;
}

QPushButton* addAnswer(QMessageBox* question, const QString& text, const char* name) {
    QPushButton* answer = question->addButton(text, QMessageBox::AcceptRole);
    answer->setObjectName(name);
    return answer;
}

void showFailure(QWidget* parent, const QString& title, const Problems& problems) {
    constexpr std::size_t kMostShown = 6;
    const auto shown = static_cast<std::ptrdiff_t>(std::min(problems.size(), kMostShown));
    const QString text =
        title + "\n\n" + qt(describe({problems.begin(), problems.begin() + shown}));
    auto* box = new QMessageBox(QMessageBox::NoIcon, "Foecraft", text, QMessageBox::Ok, parent);
    box->setIconPixmap(iconOf("warning").pixmap(32));
    box->setTextFormat(Qt::PlainText);
    if (problems.size() > kMostShown) box->setDetailedText(qt(describe(problems)));
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

}  // namespace foe
