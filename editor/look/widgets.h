#pragma once

#include <string_view>

#include <QFrame>
#include <QString>

#include "base/problem.h"

class QAction;
class QBoxLayout;
class QDialog;
class QHBoxLayout;
class QLabel;
class QLayout;
class QMessageBox;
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

enum class TextRole : std::uint8_t { Plain, Muted, Heading, Title, Figure, Warning, Error, Good };
enum class ButtonRole : std::uint8_t { Plain, Primary, Link, Chip, FaintChip, QuietChip };

/// The gap between cards, in pixels.
inline constexpr int kGap = 8;
inline constexpr int kChipHeight = 22;
/// Of a form's labels.
inline constexpr int kLabelWidth = 160;

/// A label that never takes its text for markup, so that any name shows as typed.
QLabel* makeLabel(const QString& text = {}, TextRole role = TextRole::Plain);
/// The same, wrapping at its width.
QLabel* makeParagraph(const QString& text = {}, TextRole role = TextRole::Muted);
void setRole(QLabel* label, TextRole role);

/// `name` is its object name, by which tests and accessibility tools find it.
QPushButton* makeButton(const QString& text, const char* name, ButtonRole role = ButtonRole::Plain);
/// One that triggers an action, and has its text and its state.
QPushButton* makeButton(QAction* action, const char* name, ButtonRole role = ButtonRole::Plain);
/// A button that stays down.
QPushButton* makeToggle(const QString& text, const char* name, const QString& tip = {});
/// A part of a sentence that can be clicked. Long text is cut short.
QPushButton* makeChip(const QString& text, const QString& name, ButtonRole role);
QToolButton* makeIconButton(const char* icon, const QString& tip, const QString& name);
QIcon iconOf(const char* name);
QIcon iconOf(Severity severity);

/// Text for a button or a menu, where & would otherwise mark a shortcut.
QString literally(QString text);
/// Text for a tooltip: wrapped, and never taken for markup.
QString tipOf(const QString& text);

/// "12%", and "under 1%" for a share that is not quite none.
QString shareText(double share);
/// Some names, a line each, to follow a colon in a message. A long list is cut short.
QString indentedList(const QStringList& names);

/// A flat table with these column titles, or with one untitled column.
QTreeWidget* makeTable(const char* name, const QStringList& titles = {});
/// Unlike `clear`, it does not have the header measured and drawn again.
void removeRows(QTreeWidget* table);
/// Leaves out kerning and ligatures, which take a third of the time to draw a table. Scripts that
/// need shaping still get it.
void drawTextPlainly(QWidget* widget);
/// A frameless area that scrolls `page` up and down.
QScrollArea* makeScroller(QWidget* page);

/// Brings a widget into sight, if it lies within such an area.
void scrollTo(QWidget* widget);
/// An input with a label, that lines up with the rows of a form.
QLayout* makeFieldLike(const QString& label, QWidget* input);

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

/// Gives a dialog a column to fill, and makes it go when it is closed.
void prepareDialog(QDialog* dialog, const QString& title, const char* name);
QDialog* makeDialog(QWidget* parent, const QString& title, const char* name);
/// Ends that column with a button that closes it, and any other.
void addDialogButtons(QDialog* dialog, const QString& closing, QPushButton* other = nullptr);

/// A question that goes when it is answered. Add its answers, and then open it.
QMessageBox* makeQuestion(QWidget* parent, const QString& text);
QPushButton* addAnswer(QMessageBox* question, const QString& text, const char* name);

/// Shows problems in a message box, without blocking.
void showFailure(QWidget* parent, const QString& title, const Problems& problems);

}  // namespace foe
