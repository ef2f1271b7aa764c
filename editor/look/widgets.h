#pragma once

#include <string_view>

#include <QFrame>
#include <QString>

#include "base/problem.h"

class QBoxLayout;
class QHBoxLayout;
class QLabel;
class QLayout;
class QPushButton;
class QScrollArea;
class QToolButton;
class QTreeWidget;
class QVBoxLayout;

/// The small parts that every page is made of. `studio.qss` styles them by their role.
namespace foe {

inline QString qt(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

enum class TextRole : std::uint8_t { Plain, Muted, Heading, Title, Figure, Warning, Error };
enum class ButtonRole : std::uint8_t { Plain, Primary, Link };

/// The gap between cards, in pixels.
inline constexpr int kGap = 8;

/// A label that never takes its text for markup, so that any name shows as typed.
QLabel* makeLabel(const QString& text = {}, TextRole role = TextRole::Plain);
/// The same, wrapping at its width.
QLabel* makeParagraph(const QString& text = {}, TextRole role = TextRole::Muted);
void setRole(QLabel* label, TextRole role);

/// `name` is its object name, by which tests and accessibility tools find it.
QPushButton* makeButton(const QString& text, const char* name, ButtonRole role = ButtonRole::Plain);
QToolButton* makeIconButton(const char* icon, const QString& tip, const QString& name);
QIcon iconOf(const char* name);
QIcon iconOf(Severity severity);

/// Text for a button or a menu, where & would otherwise mark a shortcut.
QString literally(QString text);
/// Text for a tooltip: wrapped, and never taken for markup.
QString tipOf(const QString& text);

/// A flat table with these column titles, or with one untitled column.
QTreeWidget* makeTable(const char* name, const QStringList& titles = {});
/// A frameless area that scrolls `page` up and down.
QScrollArea* makeScroller(QWidget* page);

/// Layouts with no margins. Given a widget, they become its layout.
QVBoxLayout* makeColumn(QWidget* owner = nullptr, int spacing = kGap);
QHBoxLayout* makeRow(QWidget* owner = nullptr, int spacing = kGap);
/// Removes and deletes all that a layout holds, safely even from within one of its widgets' slots.
void clearLayout(QLayout* layout);

/// A bordered panel with an optional heading.
class Card : public QFrame {
public:
    explicit Card(const QString& heading = {}, const QString& note = {});

    QVBoxLayout* body() const { return body_; }
    /// The heading's row, to which buttons can be added. Null without a heading.
    QHBoxLayout* header() const { return header_; }
    void setHeading(const QString& heading, const QString& note = {});

private:
    QVBoxLayout* body_;
    QHBoxLayout* header_ = nullptr;
    QLabel* heading_ = nullptr;
    QLabel* note_ = nullptr;
};

/// A card that fills a page with nothing on it yet, and says what to do next.
Card* makeEmptyState(const QString& title, const QString& advice, QPushButton* action = nullptr);

/// Shows problems in a message box, without blocking.
void showFailure(QWidget* parent, const QString& title, const Problems& problems);

}  // namespace foe
