#include "look/widgets.h"

#include <array>

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QMessageBox>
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

}  // namespace

void setRole(QLabel* label, TextRole role) {
    static constexpr std::array kNames{"plain",  "muted",   "heading", "title",
                                       "figure", "warning", "error"};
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
    if (role == ButtonRole::Primary) button->setProperty("role", "primary");
    if (role == ButtonRole::Link) {
        button->setProperty("role", "link");
        button->setCursor(Qt::PointingHandCursor);
    }
    return button;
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

QTreeWidget* makeTable(const char* name, const QStringList& titles) {
    auto* table = new QTreeWidget;
    table->setObjectName(name);
    table->setRootIsDecorated(false);
    table->setUniformRowHeights(true);
    table->setHeaderLabels(titles);
    table->setHeaderHidden(titles.isEmpty());
    table->header()->setSectionsMovable(false);
    return table;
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
    note_ = makeLabel(note, TextRole::Muted);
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
