#pragma once

#include <QWidget>

#include "arena/arena_editor.h"

class QLabel;
class QPushButton;
class QTreeWidget;
class QVBoxLayout;

namespace foe {

/// The fields of the arena editor's selected prop or combat area, and the area's check. With
/// nothing selected, it lists the combat areas.
class SelectionPage : public QWidget {
    Q_OBJECT

public:
    SelectionPage(Document& document, ArenaEditor& editor);

signals:
    void simulateRequested();

private:
    void refresh();
    void showForm(const std::string& path, std::vector<std::string> keys);
    void addRow(const QString& text, std::optional<std::size_t> prop,
                std::optional<std::size_t> area);

    Document& document_;
    ArenaEditor& editor_;
    QLabel* title_;
    QLabel* note_;
    QVBoxLayout* form_;
    /// The arena's id and the path of what the form shows.
    std::string shown_;
    QLabel* listTitle_;
    QTreeWidget* list_;
    /// What a click on each of its rows selects.
    std::vector<std::pair<std::optional<std::size_t>, std::optional<std::size_t>>> targets_;
    QPushButton* turn_;
    QPushButton* simulate_;
    QPushButton* remove_;
};

}  // namespace foe
